#!/bin/sh
# Makes a throw-away key, signs FILE, verifies it, and shows that a changed copy is rejected.
# usage: demo.sh HASHGROVE FILE
set -eu

command=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
file=$(basename "$2")
cp "$2" "$work/$file"
cd "$work"

hashgrove() {
    printf '\n$ hashgrove %s\n' "$*"
    "$command" "$@"
}

hashgrove keygen demo.key --alg K2SN-OPEN-10
hashgrove sign demo.key "$file"
hashgrove verify demo.key.pub "$file"

printf 'x' | cat "$file" - >changed
status=0
hashgrove verify demo.key.pub changed --sig "$file.sig" || status=$?
if [ "$status" -ne 1 ]; then
    echo "The changed copy gave exit status $status, and should have given 1." >&2
    exit 1
fi
printf '\nThe changed copy was rejected, as it must be.\n'
