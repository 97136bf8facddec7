"""Cases for the verifier for boot loaders, and its definitions for a set."""

import collections
import functools
import json
import re
import struct
from pathlib import Path

from support import slh, stateful
from support.hashgrove import DETERMINISTIC

ROOT = Path(__file__).resolve().parents[2]
WARNINGS = ["-std=c11", "-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Wconversion", "-Werror"]
HOOK = [f"-I{ROOT}/tests/boot/hook", '-DHG_BOOT_HASH_HOOK="engine.h"']
KAT_FILES = ["slh-dsa", "lms", "hss", "xmss", "xmssmt", "tall/lms", "tall/xmssmt"]
OUTSIDE_FILES = ["slh-dsa-verify", "lms", "hss", "xmss", "xmssmt"]
# The last arcs of the pre-hashes' object identifiers count from 1.
ARCS = [f"SHA2-{bits}" for bits in ("256", "384", "512", "224", "512/224", "512/256")]
ARCS += [*(f"SHA3-{bits}" for bits in (224, 256, 384, 512)), "SHAKE-128", "SHAKE-256"]

Case = collections.namedtuple("Case", "key signature context message internal valid")


def levels(name):
    """The levels of an HSS set, each with its hash function."""
    found = []
    for level in name.removeprefix("HSS-").split("+"):
        found.append(level if level[0] == "S" else f"{found[-1].rsplit('_', 2)[0]}_{level}")
    return found


def is_offered(name):
    if name.startswith("HSS-"):
        return len({level.rsplit("_", 2)[0] for level in levels(name)}) == 1
    return name in slh.SETS or name in stateful.LISTED


def definitions(name):
    """The compiler's arguments for a set."""
    lower = levels(name)[1:] if name.startswith("HSS") else []
    return [
        f"-I{ROOT}/boot",
        "-DHG_BOOT_SET=" + re.sub("[-/]", "_", name.split("+")[0]),
        *(f"-DHG_BOOT_LEVEL_{k}=LMS_{level}" for k, level in enumerate(lower, 1)),
    ]


def case_of(given):
    """A pre-hash, which the verifier does not offer, goes through the internal interface."""
    key, signature, context, message = (
        bytes.fromhex(given.get(field, "")) for field in ("pk", "sig", "ctx", "msg")
    )
    internal = given.get("interface") == "internal"
    if "prehash" in given:
        oid = bytes.fromhex("06096086480165030402") + bytes([ARCS.index(given["prehash"]) + 1])
        message = bytes([1, len(context)]) + context + oid + slh.digest(given["prehash"], message)
        context, internal = b"", True
    return Case(key, signature, context, message, internal, given.get("valid", True))


def by_set(lists):
    """The cases with a signature. Those of LMS serve again for HSS of one level, and an HSS case
    that names no set goes to each set with the levels and types of its key."""
    found, nameless = collections.defaultdict(list), []
    for given in (given for cases in lists for given in cases if "sig" in given):
        name, case = stateful.name_of(given), case_of(given)
        if name == "HSS":
            nameless.append(case)
            continue
        if name.startswith("HSS"):
            top, *lower = levels(name)
            name = "HSS-" + "+".join([top, *(x.removeprefix(top.rsplit("H", 1)[0]) for x in lower)])
        found[name].append(case)
        if name.startswith("LMS"):
            counted = {"key": b"\0\0\0\1" + case.key, "signature": bytes(4) + case.signature}
            found["HSS" + name[3:]].append(case._replace(**counted))
    for cases in found.values():
        types = {case.key[:12] for case in cases}
        cases += [case for case in nameless if case.key[:12] in types]
    return {name: cases for name, cases in found.items() if is_offered(name)}


@functools.cache
def known_answers():
    return by_set(json.loads((ROOT / "kat" / f"{file}.json").read_text()) for file in KAT_FILES)


def known(name):
    return known_answers().get(name, [])


def valid_case(hg, name, given):
    """One of the given cases, or else a signature by the library."""
    for case in given:
        if case.valid and not case.internal:
            return case
    key = hg.from_seed(name, bytes(range(hg.c.hg_alg_seed_bytes(hg.alg(name)))))
    if name in slh.SETS:
        context, chosen = bytes(range(255)), {"context": bytes(range(255))}
    else:
        context, chosen = b"", {"index": stateful.indices(name) * 2 // 3}
    signature = key.sign(b"image" * 99, flags=DETERMINISTIC, **chosen)
    return Case(key.public(), signature, context, b"image" * 99, False, True)


def packed(cases):
    """What cases.h reads."""
    parts = []
    for case in cases:
        parts += [bytes([case.internal]), *(struct.pack("<I", len(x)) + x for x in case[:4])]
    return b"".join(parts) + b"\2"


def expected(cases):
    return "".join("01"[case.valid] for case in cases)
