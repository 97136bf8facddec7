#!/bin/sh
# Signs an image, builds a loader that holds the public key, and sees it refuse a changed image.
# usage: run.sh HASHGROVE
set -eu

hashgrove=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

"$hashgrove" keygen firmware.key --alg LMS-SHA256_M32_H10_W4
"$hashgrove" export firmware.key.pub --format c -o public_key.h
cp "$here"/../../boot/hashgrove_boot* "$here/loader.c" .
"${CC:-cc}" -std=c11 -Os -DHG_BOOT_SET=LMS_SHA256_M32_H10_W4 loader.c hashgrove_boot.c -o loader

cp loader image.bin
"$hashgrove" sign firmware.key image.bin
./loader image.bin image.bin.sig

{ cat image.bin && echo; } >changed.bin
status=0
./loader changed.bin image.bin.sig || status=$?
[ "$status" -eq 1 ]
