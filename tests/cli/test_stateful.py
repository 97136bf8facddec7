"""The command with XMSS, XMSS^MT, LMS and HSS."""

from pathlib import Path

import pytest
from support.files import flipped, key_file, key_id, names
from support.stateful import indices, seed_of, signature_bytes

MT = "XMSSMT-SHA2_20/4_192"
LMS, ONE_LEVEL = "LMS-SHA256_M24_H5_W4", "HSS-SHA256_M24_H5_W4"
HSS, OPEN_HSS = "HSS-SHA256_M24_H5_W4+H5_W2", "HSS-SHA256_M24_H5_W4+ANY"


@pytest.fixture
def make(bare):
    """Makes NAME, NAME.pub and NAME.raw, and signs the file a into NAME.sig."""
    Path("a").write_text("file a\n")

    def made(alg, name="key"):
        bare.ok("keygen", name, "--alg", alg.lower(), "--seed-file", "-", input=seed_of(alg))
        bare.ok("export", name, "--format", "raw", "-o", f"{name}.raw")
        bare.ok("sign", name, "a", "-o", f"{name}.sig", "--index", 21)

    return made


@pytest.mark.parametrize("alg", ["XMSS-SHA2_10_192", MT, LMS, ONE_LEVEL, HSS])
def test_from_keygen_to_the_last_signature(bare, make, alg):
    make(alg)
    assert len(Path("key.sig").read_bytes()) == signature_bytes(alg)
    family = alg.split("-")[0].lower()
    for key in ("key.pub", "key.raw"):
        for given in (["--alg", alg], ["--alg", family], *[[]] * (key == "key.pub")):
            line = bare.ok("verify", key, "a", "--sig", "key.sig", *given).decode()
            assert f"valid signature ({alg}, index 21, " in line
    private, public = bare.json("info", "key"), bare.json("info", "key.pub")
    signature = bare.json("info", "key.sig", "--pub", "key.pub")
    assert (private["next"], private["end"]) == ("22", str(indices(alg)))
    assert (private["algorithm"], private["status"]) == (alg, "standard")
    assert (signature["algorithm"], signature["index"]) == (alg, "21")
    assert public["algorithm"] == (OPEN_HSS if alg == HSS else alg)
    assert private["fingerprint"] == public["fingerprint"] == signature["fingerprint"]
    assert bare.ok("export", "key", "--format", "pem") == Path("key.pub").read_bytes()

    bare.ok("advance", "key", "--to", indices(alg) - 1)
    (last,) = bare.json("sign", "key", "a")
    assert (last["index"], last["signatures_left"]) == (str(indices(alg) - 1), "0")
    bare.ok("verify", "key.pub", "a")
    assert "make a new key" in bare.refuses("sign", "key", "a")
    Path("a").write_text("file A\n")
    assert "has changed" in bare.fails("verify", "key.pub", "a", code=1)


def test_signatures_of_lms_and_hss_name_their_algorithm(bare, make):
    for alg, name in ((LMS, "lms"), (HSS, "hss"), (MT, "mt")):
        make(alg, name)
    assert [bare.json("info", f"{name}.sig")["algorithm"] for name in ("lms", "hss")] == [LMS, HSS]
    assert "name its key with --pub" in bare.fails("info", "mt.sig")


def test_lms_and_hss_mixed_up(bare, make):
    make(LMS, "lms")
    make(ONE_LEVEL, "hss")
    for ours, theirs, alg in (("lms", "hss", ONE_LEVEL), ("hss", "lms", LMS)):
        own = ["a", "--sig", f"{ours}.sig"]
        for key in (f"{ours}.pub", f"{ours}.raw"):
            for given in (theirs, alg):
                line = bare.fails("verify", key, *own, "--alg", given)
                assert "LMS is the bare form" in line and f"give --alg {ours.upper()}" in line
        line = bare.fails("verify", f"{theirs}.pub", *own, code=1)
        assert "LMS is the bare form" in line
        assert line == bare.fails("info", f"{ours}.sig", "--pub", f"{theirs}.pub", code=1)


def test_malformed_signatures_exit_1(bare, make):
    make(HSS)
    good = Path("key.sig").read_bytes()
    for bad in (b"", good[:3], good[:-1], good + b"\n", flipped(good, 3), flipped(good, 7, 6)):
        given = ["key.pub", "a", "--sig", "-"]
        assert f"the form of {OPEN_HSS}" in bare.fails("verify", *given, input=bad, code=1)
        assert "not a well-formed" in bare.fails("info", "-", "--pub", "key.pub", input=bad, code=1)
    other = ["key.pub", "a", "--sig", "key.sig", "--alg", f"{ONE_LEVEL}+H5_W8"]
    assert "bytes of HSS" in bare.fails("verify", *other, code=1)


def test_a_key_of_another_algorithm_is_refused(bare, make):
    make(MT)
    given = ["a", "--sig", "key.sig"]
    for alg in ("XMSS", "HSS", "XMSSMT-SHA2_20/2_192"):
        assert f"is a key of {MT}, not of {alg}" in bare.fails(
            "verify", "key.pub", *given, "--alg", alg
        )
        assert "not a valid public key" in bare.fails("verify", "key.raw", *given, "--alg", alg)
    assert "its own --alg" in bare.fails("verify", "key.raw", *given)


@pytest.mark.parametrize(
    ("alg", "cause"),
    [
        ("xmss", "is a family"),
        (OPEN_HSS, "name every level"),
        (f"{LMS}+H5_W4", "only HSS has levels"),
        (ONE_LEVEL + "+H5_W4" * 8, "at most 8"),
        ("LMS-SHA256_M24_H6_W4", "unknown algorithm"),
    ],
)
def test_names_that_make_no_key(bare, alg, cause):
    assert cause in bare.fails("keygen", "key", "--alg", alg)
    assert cause in bare.fails("speed", alg)
    assert names(".") == []


def test_a_plus_within_a_name_starts_no_level(bare):
    assert "levels" not in bare.fails("keygen", "key", "--alg", "SPHINCS+-SHA2-129s")


def test_what_does_not_apply_is_refused(bare, make):
    make(HSS)
    assert "no use for --context" in bare.refuses("sign", "key", "a", "--context", "c")
    assert "stateful" in bare.refuses("export", "key", "--format", "pem", "--private")
    assert "from 22 to 1024" in bare.refuses("advance", "key", "--to", 1025)
    seeded = ["keygen", "other", "--alg", HSS, "--seed-file", "a"]
    assert "exactly 40 raw bytes" in bare.refuses(*seeded)


def test_a_failed_self_check_does_not_advise_a_rebuild(bare, make):
    make(HSS)
    fields = [HSS.encode(), flipped(Path("key.raw").read_bytes(), 40), seed_of(HSS), b"", b""]
    Path("key").write_bytes(key_file(key_id("key"), fields, 22, 1024))
    assert "make a new key" in bare.fails("sign", "key", "a")
    assert not Path("a.sig").exists()


def test_deterministic_signing(bare):
    Path("a").write_text("file a\n")
    signatures = []
    for name, flags in enumerate([["--deterministic"], ["--deterministic"], [], []]):
        bare.ok("keygen", name, "--alg", HSS, "--seed-file", "-", input=seed_of(HSS))
        signatures.append(bare.ok("sign", name, "a", "-o", "-", *flags))
    assert signatures[0] == signatures[1] and len(set(signatures)) == 3


def test_speed_names_the_back_end_of_each_hash(bare, backend):
    rows = bare.json("speed", ONE_LEVEL, "LMS-SHAKE_M24_H5_W1", "--backend", backend)
    assert [row["backend"] for row in rows] == [backend, backend.replace("shani", "avx2")]
