#!/bin/sh
# Compiles the kernels: `tools/asm.sh write` updates jasmin/asm, and `tools/asm.sh check` fails if it
# is stale. Without jasminc, checking can only compare the digests that the last `write` recorded.
set -eu
export LC_ALL=C

VERSION=2026.03.2
RECORD=jasmin/asm/SHA256SUMS

have_jasmin() {
    jasminc -version 2>/dev/null | grep -qF "$VERSION"
}

# Writes the tables and the assembly of the sources in jasmin/ to the same places under $1.
compile() {
    mkdir -p "$1/jasmin/asm"
    cp jasmin/*.jazz jasmin/*.jinc "$1/jasmin"
    python3 -m tools.swifft_tables "$1/jasmin"
    for source in jasmin/*.jazz; do
        name=$(basename "$source" .jazz)
        # A frame is cleared in the widest words that its kernel has.
        case $name in *_shani) size=u128 ;; *_x1) size=u64 ;; *) size=u256 ;; esac
        jasminc -system linux -stack-zero unrolled -stack-zero-size $size "$1/$source" -o "$1/$name.s"
        echo "/* Generated from $source by jasminc $VERSION through \`make asm\`. Do not edit. */" |
            cat - "$1/$name.s" >"$1/jasmin/asm/$name.s"
    done
}

digests() {
    sha256sum tools/asm.sh tools/swifft_tables.py jasmin/*.jazz jasmin/*.jinc jasmin/asm/*.s
}

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

case ${1-} in
write)
    have_jasmin || { echo "make asm needs jasminc $VERSION on PATH; see make doctor" >&2; exit 2; }
    compile "$work"
    rm -f jasmin/asm/*.s
    cp "$work"/jasmin/*_tables.jinc jasmin
    cp "$work"/jasmin/asm/*.s jasmin/asm
    digests >"$RECORD"
    ;;
check)
    digests | diff "$RECORD" - || { echo "jasmin/ has changed since the last make asm" >&2; exit 1; }
    if have_jasmin; then
        compile "$work"
        diff -r -x SHA256SUMS jasmin "$work/jasmin"
    else
        echo "SKIPPED: compiling the kernels again, as jasminc $VERSION is absent; the digests agree"
    fi
    ;;
*)
    echo "usage: tools/asm.sh write|check" >&2
    exit 2
    ;;
esac
