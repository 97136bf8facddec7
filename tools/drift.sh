#!/bin/sh
# Generates again all that comes from the specification, and fails if the committed files differ.
# kat/tall takes minutes, and is left to `make test-slow`.
# usage: drift.sh [CHECKOUT [PRODUCT...]]
# The one product `extracted` stands for all but kat.
set -eu

checkout=${1:-.}
if [ $# -gt 1 ] && [ "$2" != extracted ]; then
    shift
else
    if [ $# -gt 1 ]; then set --; else set -- kat; fi
    set -- "$@" extracted-c proofs/easycrypt/Spec.ec \
        proofs/schemes/Schemes.ec proofs/schemes/K2snBatch.ec proofs/schemes/Laned.ec \
        boot/hashgrove_boot_sets.h boot/hashgrove_boot_spec.h
fi
fresh=$(mktemp -d)
trap 'rm -rf "$fresh"' EXIT

run() {
    package=$1
    shift
    "${CARGO:-cargo}" run --locked --quiet --release -p "$package" -- "$@"
}

case " $* " in *" kat "*) run hashgrove-kat all "$fresh/kat" ;; esac
run hashgrove-extract c spec/hacspec/src "$fresh/extracted-c"
run hashgrove-extract boot spec/hacspec/src "$fresh/boot"
run hashgrove-kat boot "$fresh/boot"
run hashgrove-extract easycrypt spec/hacspec/src "$fresh/proofs/easycrypt"
run hashgrove-extract schemes spec/hacspec/src "$fresh/proofs/schemes"

status=0
for generated in "$@"; do
    diff -rq -x tall "$checkout/$generated" "$fresh/$generated" || status=1
done
[ "$status" -eq 0 ] || echo "Generated files differ from the specification: run make extract kat." >&2
exit "$status"
