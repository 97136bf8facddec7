#!/bin/sh
# Generates again all that comes from the specification, and fails if the committed files differ.
# kat/tall takes minutes, and is left to `make test-slow`.
# usage: drift.sh [CHECKOUT]
set -eu

checkout=${1:-.}
fresh=$(mktemp -d)
trap 'rm -rf "$fresh"' EXIT

run() {
    package=$1
    shift
    "${CARGO:-cargo}" run --locked --quiet --release -p "$package" -- "$@"
}

run hashgrove-kat all "$fresh/kat"
run hashgrove-extract c spec/hacspec/src "$fresh/extracted-c"
run hashgrove-extract easycrypt spec/hacspec/src "$fresh/proofs/easycrypt"

status=0
for generated in kat extracted-c proofs/easycrypt/Spec.ec; do
    diff -rq -x tall "$checkout/$generated" "$fresh/$generated" || status=1
done
[ "$status" -eq 0 ] || echo "Generated files differ from the specification: run make extract kat." >&2
exit "$status"
