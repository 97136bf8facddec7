#!/bin/sh
# Signs with a stateful key in a CI job whose workspace is thrown away.
#
# Every job starts from the same copy of KEY, so the next index is kept on a branch of the git
# repository REMOTE instead. A job claims its indices by a push that only one job can win, and signs
# only afterwards. A job that dies loses its indices and repeats none. The branch must be protected
# against force pushes and deletion, and KEY must be used in no other way: never split it either.
#
# usage: ci-sign.sh init REMOTE KEY            once, before KEY is stored in the CI system
#        ci-sign.sh sign REMOTE KEY FILE...    in each job
#
# HASHGROVE names the command, and PASSPHRASE_FILE the passphrase of an encrypted KEY.
set -eu

hashgrove=${HASHGROVE:-hashgrove}

fail() {
    echo "ci-sign.sh: $1" >&2
    exit 2
}

case ${1:-}:$# in
init:3) ;;
sign:[0-3] | init:*) fail "wrong number of arguments; see the top of this script" ;;
sign:*) ;;
*) fail "unknown action; give init or sign" ;;
esac
action=$1 remote=$2 key=$3
shift 3

facts=$("$hashgrove" info "$key")
fact() {
    printf '%s\n' "$facts" | awk -v name="$1" '$1 == name { print $2 }'
}
[ -n "$(fact end)" ] || fail "$key is no stateful key; sign with it as it is"
# Keys that were split from one another share a fingerprint, and differ in their end.
family=refs/heads/hashgrove/$(fact fingerprint | cut -c 1-16)
branch=$family-$(fact end)

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
git init --quiet --bare "$work/counter"
counter() {
    git --git-dir="$work/counter" -c user.name=ci-sign -c user.email=ci-sign@invalid "$@"
}

# The next index is the subject of the branch's last commit. Without the random body, two jobs could
# make the very same commit, and both pushes would succeed.
# usage: record NEXT [-p PARENT]
record() {
    subject=$1
    shift
    nonce=$(od -An -N16 -tx1 /dev/urandom) &&
        tree=$(counter mktree </dev/null) &&
        commit=$(counter commit-tree "$tree" "$@" -m "$subject" -m "$nonce") &&
        counter push --quiet "$remote" "$commit:$branch"
}

# Indices may be too large for a shell's arithmetic.
below() {
    [ "$1" != "$2" ] && [ "$(printf '%s\n' "$1" "$2" | sort -n | head -n 1)" = "$1" ]
}

if [ "$action" = init ]; then
    counter fetch --quiet "$remote" "+$family-*:$family-*" || fail "cannot read $remote; check REMOTE"
    for other in $(counter for-each-ref --format='%(refname)'); do
        start=$(counter log --max-parents=0 --format=%s "$other")
        if below "$start" "$(fact end)" && below "$(fact next)" "${other##*-}"; then
            fail "$other already counts indices of $key; use a key that no job has had"
        fi
    done
    record "$(fact next)" || fail "cannot start $branch; if it exists, leave it as it is"
    exit 0
fi

for attempt in 1 2 3 4 5 6 7 8 9 10; do
    # A missing branch is never taken for a new key: it may have been deleted.
    counter fetch --quiet "$remote" "$branch" || fail "cannot read $branch; check REMOTE, and that $key is as init saw it"
    last=$(counter rev-parse FETCH_HEAD)
    first=$(counter log -1 --format=%s "$last")
    case $first in
    '' | *[!0-9]* | 0?* | ???????????????????*) fail "$branch holds no index that a shell can add to; check it" ;;
    esac
    if record "$((first + $#))" -p "$last"; then
        "$hashgrove" sign ${PASSPHRASE_FILE:+--passphrase-file "$PASSPHRASE_FILE"} \
            --index "$first" -- "$key" "$@"
        exit 0
    fi
    echo "ci-sign.sh: attempt $attempt to claim index $first failed" >&2
done
fail "cannot claim an index; check the right to push to $branch"
