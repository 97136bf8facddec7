import shutil

import pytest
from support.files import MEDIUM, SEED, SMALL, cache_of
from support.hashgrove import Library


@pytest.fixture
def hg(build):
    """The library as it ships."""
    library = Library(build / "libhashgrove.so")
    yield library
    library.select("auto")


@pytest.fixture
def testing(build):
    """The library with its switches, and with the specification's preconditions checked."""
    library = Library(build / "testing" / "libhashgrove.so")
    yield library
    library.select("auto")
    for name in ("skip_sync", "skip_self_check", "faulty_byte", "faulty_part"):
        library.switch(name).value = 0


@pytest.fixture
def small(hg, tmp_path):
    """The path of a new key of height 4."""
    hg.create(tmp_path / "key", SMALL, SEED)
    return tmp_path / "key"


@pytest.fixture(scope="session")
def medium_original(build, tmp_path_factory):
    path = tmp_path_factory.mktemp("medium") / "key"
    Library(build / "libhashgrove.so").create(path, MEDIUM, SEED)
    return path


@pytest.fixture
def medium(medium_original, tmp_path):
    """The path of a new key of height 10."""
    shutil.copy(medium_original, tmp_path / "medium")
    shutil.copy(cache_of(medium_original), tmp_path / "medium.cache")
    return tmp_path / "medium"
