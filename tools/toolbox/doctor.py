"""Reports on every tool, and changes nothing."""

from . import install, locate
from .catalogue import TOOLS


def doctor() -> bool:
    """Prints the report. True if all is there that `make test` cannot set up by itself."""
    healthy = True
    print(_row("tool", "state", "version", "needed for"))
    for tool in TOOLS.values():
        found = locate.find(tool)
        if found and not found.fault:
            print(_row(tool.name, "ok", found.version, f"{tool.needed_for} [{found.path}]"))
            continue
        if tool.bundle and install.supported():
            state, advice = "on demand", f"{tool.version} is unpacked into .tools/ at its first use"
        else:
            state, advice = "unfit" if found else "missing", locate.remedy(tool)
            healthy = healthy and not tool.essential
        print(_row(tool.name, state, found.version if found else "", tool.needed_for))
        if found:
            print(f"    {found.path} {found.fault}")
        print(f"    {advice}")
    return healthy


def _row(name: str, state: str, version: str, rest: str) -> str:
    return f"{name:<19}{state:<11}{version or '-':<11}{rest}"
