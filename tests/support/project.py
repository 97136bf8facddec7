"""Running git and make as a user would, apart from the make that runs the tests."""

import os
import re
import subprocess

from support.compiler import ROOT

VERSION = re.search(r'HG_VERSION "(.*)"', (ROOT / "lib/include/hashgrove.h").read_text())[1]


def run(*command, cwd=None, umask=-1, **variables):
    kept = {name: os.environ[name] for name in ("PATH", "HOME", "TMPDIR") if name in os.environ}
    environment = {**kept, "GIT_CONFIG_GLOBAL": os.devnull}
    environment |= {name: str(value) for name, value in variables.items()}
    return subprocess.check_output(command, cwd=cwd, umask=umask, env=environment, text=True)


def git(*words, **how):
    return run("git", *words, **how)


def make(folder, *words, **how):
    return run("make", "-s", "-j2", *words, cwd=folder, **how)
