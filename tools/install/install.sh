#!/bin/sh
# Installs or removes each file. tools/install.mk sets the variables.
# usage: install.sh install|uninstall
set -eu
umask 022
action=$1

fail() {
    echo "make $action: $1" >&2
    exit 2
}

for folder in "$PREFIX/" "$BINDIR" "$LIBDIR" "$INCLUDEDIR" "$DATADIR" "$MANDIR"; do
    case $folder in
    *[\"\'\\\$\#\;]*) fail "pkg-config or CMake would misread $folder; leave out \" ' \\ \$ # and ;" ;;
    /*) ;;
    *) fail "$folder is not absolute; give a path that starts with /" ;;
    esac
done

# usage: place PATH COMMAND...   The command gets the file's name as its last argument.
# An old file is unlinked and not overwritten, since a running program may have it mapped.
place() {
    path=$DESTDIR$1
    shift
    echo "$action $path"
    rm -f "$path"
    if [ "$action" = install ]; then
        mkdir -p "$(dirname "$path")"
        "$@" "$path"
    fi
}

data() {
    cat "$1" >"$2"
}

program() {
    cat "$1" >"$2"
    chmod 755 "$2"
}

# Replaces each @NAME@ with that variable.
template() {
    awk '{
        for (rest = $0; match(rest, /@[A-Z_]+@/); rest = substr(rest, RSTART + RLENGTH))
            printf "%s%s", substr(rest, 1, RSTART - 1), ENVIRON[substr(rest, RSTART + 1, RLENGTH - 2)]
        print rest
    }' "tools/install/$1.in" >"$2"
}

# A folder as pkg-config spells it.
pc_path() {
    case $1 in
    "$PREFIX"/*) printf '%s\n' "\${prefix}${1#"$PREFIX"}" ;;
    *) printf '%s\n' "$1" ;;
    esac | sed 's/ /\\ /g'
}
PC_PREFIX=$(pc_path "$PREFIX")
PC_LIBDIR=$(pc_path "$LIBDIR")
PC_INCLUDEDIR=$(pc_path "$INCLUDEDIR")
export PC_PREFIX PC_LIBDIR PC_INCLUDEDIR

place "$BINDIR/hashgrove" program "$BUILD/hashgrove"
place "$INCLUDEDIR/hashgrove.h" data lib/include/hashgrove.h
place "$LIBDIR/libhashgrove.a" data "$BUILD/libhashgrove.a"
place "$LIBDIR/$SHARED" program "$BUILD/$SHARED"
place "$LIBDIR/$SONAME" ln -s "$SHARED"
place "$LIBDIR/$LINK_NAME" ln -s "$SONAME"
place "$LIBDIR/pkgconfig/hashgrove.pc" template hashgrove.pc
for name in hashgrove-config.cmake hashgrove-config-version.cmake; do
    place "$LIBDIR/cmake/hashgrove/$name" template "$name"
done
place "$MANDIR/man1/hashgrove.1" data "$BUILD/hashgrove.1"
place "$DATADIR/bash-completion/completions/hashgrove" data "$BUILD/hashgrove.bash"
place "$DATADIR/zsh/site-functions/_hashgrove" data "$BUILD/hashgrove.zsh"
place "$DATADIR/fish/vendor_completions.d/hashgrove.fish" data "$BUILD/hashgrove.fish"
for page in LICENSE docs/*.*; do
    place "$DATADIR/doc/hashgrove/${page#docs/}" data "$page"
done

if [ "$action" = uninstall ]; then
    # These stay if someone has put other files in them.
    rmdir "$DESTDIR$LIBDIR/cmake/hashgrove" "$DESTDIR$DATADIR/doc/hashgrove" 2>/dev/null || true
fi
