"""Running the hashgrove command in a folder."""

import json
import os
import pty
import subprocess

from support.files import names

PATIENCE = 600  # seconds, after which a command has hung


class Command:
    def __init__(self, program, folder):
        self.program, self.folder = program, folder

    def start(self, *words, before=(), env=None, **streams):
        """`before` is a command that runs this one."""
        pipe = subprocess.PIPE
        return subprocess.Popen(
            [*before, self.program, *map(str, words)],
            cwd=self.folder,
            env={**os.environ, **(env or {})},
            **{"stdin": pipe, "stdout": pipe, "stderr": pipe, **streams},
        )

    def run(self, *words, input=None, **how):
        with self.start(*words, **how) as process:
            try:
                out, err = process.communicate(input, timeout=PATIENCE)
            finally:
                process.kill()
        return subprocess.CompletedProcess(words, process.returncode, out, err)

    def ok(self, *words, **how):
        result = self.run(*words, **how)
        assert result.returncode == 0, result.stderr
        return result.stdout

    def json(self, *words, **how):
        return json.loads(self.ok(*words, "--json", **how))

    def fails(self, *words, code=2, **how):
        """The one line that a failure prints, which has a cause and a remedy."""
        result = self.run(*words, **how)
        line = result.stderr.decode()
        assert result.returncode == code, line
        assert line.startswith("hashgrove: ") and line.count("\n") == 1 and "; " in line, line
        return line

    def refuses(self, *words, **how):
        """The same for a failure that changes no file, and so spends no index."""
        before = self.snapshot()
        line = self.fails(*words, **how)
        assert self.snapshot() == before
        return line

    def snapshot(self):
        paths = (self.folder / name for name in names(self.folder))
        return {p.name: p.is_file() and os.access(p, os.R_OK) and p.read_bytes() for p in paths}

    def next_index(self, key="key"):
        return int(self.json("info", key)["next"])

    def on_terminal(self, *words, until=None, then=None):
        """Gives the exit code and all output. `then(process)` runs once `until` has appeared."""
        ours, theirs = pty.openpty()
        with self.start(*words, stdout=theirs, stderr=theirs) as process:
            os.close(theirs)
            text = b""
            while piece := read_terminal(ours):
                text += piece
                if until is not None and until in text:
                    then(process)
                    until = None
        os.close(ours)
        return process.returncode, text.decode()


def numbered(calls):
    """Each call's name, with its number among those of that name."""
    plain = [call.split()[0] for call in calls]
    return [(name, plain[: k + 1].count(name)) for k, name in enumerate(plain)]


def read_terminal(fd):
    try:
        return os.read(fd, 4096)
    except OSError:  # Linux's way to say that the other end is closed
        return b""
