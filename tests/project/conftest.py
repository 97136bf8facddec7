"""A repository and an installation of their own, outside the checkout."""

import pytest
from support.project import git, make


@pytest.fixture(scope="session")
def repository(root, tmp_path_factory):
    """The checkout's files as they are now, as the one commit of a bare repository."""
    folder = tmp_path_factory.mktemp("repository")
    git("init", "-q", "--bare", folder)
    where = [f"--git-dir={folder}", f"--work-tree={root}", "-C", root]
    git(*where, "add", "--all")
    git(*where, "-c", "user.name=test", "-c", "user.email=", "commit", "-q", "-m", "Snapshot")
    return folder


@pytest.fixture(scope="session")
def tarball(repository, tmp_path_factory):
    clone = tmp_path_factory.mktemp("clone")
    git("clone", "-q", repository.as_uri(), clone)
    return clone / make(clone, "dist").strip()
