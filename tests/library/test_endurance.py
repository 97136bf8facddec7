"""Every flipped bit, and many racing signers that are killed."""

import itertools
import os
import random
import signal
import threading
import time

import pytest
from support.files import SEED, SLOT_BYTES, SLOTS, cache_of
from support.hashgrove import DETERMINISTIC, Error, Failure

LMS = "LMS-SHA256_M24_H5_W1"
HSS = "HSS-SHA256_M24_H5_W4+H5_W1"
RACED = "HSS-SHA256_M24_H10_W2+H5_W2"


def flips(path, data):
    """Writes `data` with each bit flipped in turn, and gives the place of that."""
    with open(path, "r+b", buffering=0) as file:
        for offset, byte in enumerate(data):
            for bit in range(8):
                os.pwrite(file.fileno(), bytes([byte ^ 1 << bit]), offset)
                yield offset, bit
            os.pwrite(file.fileno(), bytes([byte]), offset)


def overwrite(path, data):
    with open(path, "r+b") as file:
        file.write(data)


def used_key(hg, path, name, **chosen):
    """Makes a key that has signed, and gives its next signature without keeping that."""
    hg.create(path, name, SEED[:40], **chosen).sign(b"", index=6)
    key, cache = path.read_bytes(), cache_of(path).read_bytes()
    signature = hg.open(path).sign(b"m", flags=DETERMINISTIC)
    assert hg.verify(name, hg.open(path).public(), signature, b"m")
    assert hg.index(name, signature) == 7
    overwrite(path, key)
    overwrite(cache_of(path), cache)
    return key, cache, signature


@pytest.mark.endurance
def test_every_flipped_bit_of_a_key(hg, quick_folder):
    path = quick_folder / "key"
    data, _, wanted = used_key(hg, path, LMS)
    for offset, bit in flips(path, data):
        try:
            key = hg.open(path)
        except Failure as failure:
            assert offset < SLOTS[0]
            assert failure.error in (Error.NOT_A_KEY, Error.KEY_VERSION, Error.KEY_DAMAGED)
            continue
        assert offset >= SLOTS[0] and key.range() == (7, 32)
        # The rest of a slot's sector is never read, so one bit of each of its bytes signs.
        if offset % 4096 < SLOT_BYTES or bit == 7:
            assert key.sign(b"m", flags=DETERMINISTIC) == wanted
            overwrite(path, data)


@pytest.mark.parametrize(
    "name",
    [pytest.param(LMS, marks=pytest.mark.endurance), pytest.param(HSS, marks=pytest.mark.slow)],
)
def test_every_flipped_bit_of_a_cache(hg, quick_folder, name):
    path = quick_folder / "key"
    key, cache, wanted = used_key(hg, path, name)
    for _ in flips(cache_of(path), cache):
        assert hg.open(path).sign(b"m", flags=DETERMINISTIC, threads=1) == wanted
        overwrite(path, key)
        overwrite(cache_of(path), cache)


def sign_into(log, key, chance, doomed):
    """Writes each message and its signature. A doomed signer never stops."""
    reserve = chance.choice([0, 0, 3, 8])
    with open(log, "wb", buffering=0) as file:
        for _ in itertools.count() if doomed else range(20):
            message = chance.randbytes(16)
            file.write(message + key.sign(message, reserve=reserve, threads=1))


def start_signer(hg, inherited, paths, logs, number, doomed):
    """A process with two threads, which share an inherited handle or open their own."""
    if child := os.fork():
        return child
    try:
        threading.excepthook = lambda _: os._exit(1)
        keys = [inherited if number % 2 else hg.open(path) for path in paths]
        chances = [random.Random(f"{number} {k}") for k in range(2)]
        threads = [
            threading.Thread(target=sign_into, args=(log, key, chance, doomed))
            for log, key, chance in zip(logs, keys, chances, strict=True)
        ]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
        for key in keys:
            key.release()
        os._exit(0)
    finally:
        os._exit(1)


@pytest.mark.endurance
@pytest.mark.parametrize("witness", [False, True])
def test_ten_thousand_signatures_from_signers_that_are_killed(hg, quick_folder, witness):
    path, link = quick_folder / "key", quick_folder / "link"
    key = hg.create(path, RACED, SEED[:40], witness=quick_folder / "witness" if witness else None)
    os.link(path, link)
    size = 16 + hg.c.hg_alg_signature_bytes(hg.alg(RACED))
    chance, records, number = random.Random(5), [], 0
    while len(records) < 10000:
        # Most children inherit a run that is not their own.
        records.append(bytes(16) + key.sign(bytes(16), reserve=5))
        logs = [[quick_folder / f"log{k}-{j}" for j in range(2)] for k in range(3)]
        children = [
            start_signer(hg, key, (path, link), pair, number + k, doomed=k == 0)
            for k, pair in enumerate(logs)
        ]
        time.sleep(chance.uniform(0, 0.03))
        os.kill(children[0], signal.SIGKILL)
        codes = [os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) for child in children]
        assert codes == [-signal.SIGKILL, 0, 0]
        for log in quick_folder.glob("log*"):
            data = log.read_bytes()
            log.unlink()
            # The kill may have cut the last record short.
            records += [data[k : k + size] for k in range(0, len(data) - size + 1, size)]
        number += 3
    pk = key.public()
    assert len({hg.index(RACED, record[16:]) for record in records}) == len(records)
    assert all(hg.verify(RACED, pk, record[16:], record[:16]) for record in records)
