#!/bin/sh
# Makes a throw-away key, signs FILE, verifies it, and shows that a changed copy is rejected:
# first with the default, SLH-DSA-SHA2-128s, and then with K2SN-OPEN-10.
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

printf 'x' | cat "$file" - >changed

# usage: show KEY [OPTION...]
show() {
    hashgrove keygen "$@"
    hashgrove sign "$1" "$file"
    hashgrove verify "$1.pub" "$file"
    status=0
    hashgrove verify "$1.pub" changed --sig "$file.sig" || status=$?
    if [ "$status" -ne 1 ]; then
        echo "The changed copy gave exit status $status, and should have given 1." >&2
        exit 1
    fi
    printf '\nThe changed copy was rejected, as it must be.\n'
}

show demo.key
show k2sn.key --alg K2SN-OPEN-10
