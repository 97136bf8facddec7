#!/bin/sh
# Packs the last commit as FOLDER/NAME.tar.gz. Times, modes, owners and order come from the commit.
# usage: dist.sh NAME FOLDER
set -eu
name=$1
folder=$2

# Without this, git would pack whichever repository surrounds an unpacked tarball.
if [ ! -e .git ]; then
    echo "make dist: this is no git checkout; run it in a clone" >&2
    exit 2
fi
if [ -n "$(git status --porcelain --untracked-files=no)" ]; then
    echo "make dist: warning: changes that are not committed are left out" >&2
fi

mkdir -p "$folder"
draft=$folder/$name.$$.tar
trap 'rm -f "$draft" "$draft.gz"' EXIT

# The user's settings must not reach the bytes.
unset GZIP
GIT_ATTR_NOSYSTEM=1 git -c tar.umask=022 -c core.autocrlf=false -c core.eol=lf \
    -c core.attributesFile=/dev/null archive --format=tar --prefix="$name/" -o "$draft" HEAD
gzip -n "$draft"
mv -f "$draft.gz" "$folder/$name.tar.gz"
echo "$folder/$name.tar.gz"
