"""The tools that the project uses, the versions that fit, and the packages that supply them."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Bundle:
    """Debian packages, each written SUITE/NAME, that are unpacked into one folder.

    The C and C++ run times, the libraries that apt itself needs, and what comes with gcc are
    taken from the machine.
    """

    name: str
    packages: tuple[str, ...]
    # Packages fetched only if the machine cannot load the shared library that is their key.
    # Security updates displace these from the mirror, so their pins are the first to go stale.
    libraries: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # Where the executables are, inside the packages.
    bin_folder: str = "usr/bin"
    # Variables through which the executables find their own folders, inside the packages.
    environment: Mapping[str, str] = field(default_factory=dict)
    # Whether it brings a newer C library, whose loader then starts the executables.
    own_loader: bool = False
    # Where the shared libraries are, inside the packages.
    library_folders: tuple[str, ...] = ("usr/lib/x86_64-linux-gnu",)


@dataclass(frozen=True)
class Tool:
    """An executable. One without a bundle is only looked for on PATH."""

    name: str
    needed_for: str
    # The leading parts of a version that fits; with `or_later`, the lowest that does.
    version: str = ""
    or_later: bool = False
    version_arguments: tuple[str, ...] = ("--version",)
    # Its first group is the version, in what the tool prints.
    version_pattern: str = r"(\d+(?:\.\d+)+)"
    aliases: tuple[str, ...] = ()
    # Programs that the tool starts by name. Its bundle holds them too.
    companions: tuple[str, ...] = ()
    bundle: Bundle | None = None
    install_page: str = ""
    # Whether `make test` needs it, so that `doctor` fails without it.
    essential: bool = False

    @property
    def wanted(self) -> str:
        """The versions that fit, in words."""
        if not self.version:
            return "any version"
        return f"{self.version} or later" if self.or_later else self.version

    def fits(self, version: str) -> bool:
        """Whether the project can use this version of the tool."""
        found, wanted = _numbers(version), _numbers(self.version)
        return found >= wanted if self.or_later else found[: len(wanted)] == wanted


def _numbers(version: str) -> list[int]:
    return [int(part) for part in version.removeprefix("r").split(".") if part]


CRYPTOL = Bundle("cryptol", ("bullseye/cryptol", "bullseye/libffi7", "bookworm/z3"))
Z3 = Bundle("z3", ("bookworm/z3",))
SPIN = Bundle("spin", ("bookworm/spin",))
SHELLCHECK = Bundle("shellcheck", ("bookworm/shellcheck",))

# They read what `make install` writes.
PKGCONF = Bundle("pkgconf", ("bookworm/pkgconf-bin", "bookworm/libpkgconf3"))
FISH = Bundle(
    "fish",
    ("bookworm/fish", "bookworm/fish-common"),
    libraries={"libpcre2-32.so.0": ("bookworm/libpcre2-32-0",)},
)

# Memcheck needs the debug symbols of a program's loader, and those fit one build of the C library
# only. So that build comes too, for the programs under test.
VALGRIND = Bundle(
    "valgrind",
    ("bookworm/valgrind", "bookworm/libc6", "bookworm/libc6-dbg"),
    environment={"VALGRIND_LIB": "usr/libexec/valgrind"},
)

# 14 is bookworm's own LLVM. Its later ones are backports, which point releases replace.
LLVM = Bundle(
    "llvm",
    (
        "bookworm/clang-14",
        "bookworm/clang-format-14",
        "bookworm/clang-tidy-14",
        "bookworm/libclang-common-14-dev",
        "bookworm/libclang-cpp14",
        "bookworm/libclang-rt-14-dev",
        "bookworm/libllvm14",
        "bookworm/libz3-4",
    ),
    libraries={
        "libedit.so.2": ("bookworm/libedit2", "bookworm/libbsd0"),
        "libxml2.so.2": ("bookworm/libxml2", "bookworm/libicu72"),
    },
    bin_folder="usr/lib/llvm-14/bin",
)

# Other implementations of the standards. They are in trixie, and need its C library.
_TRIXIE_OPENSSL = ("trixie/libc6", "trixie/libssl3t64", "trixie/libzstd1")
OPENSSL = Bundle(
    "openssl",
    ("trixie/openssl", *_TRIXIE_OPENSSL),
    environment={"OPENSSL_CONF": "etc/ssl/openssl.cnf"},
    own_loader=True,
)
BOTAN = Bundle(
    "botan",
    (
        "trixie/botan",
        "trixie/libbotan-3-7",
        "trixie/libsqlite3-0",
        "trixie/libstdc++6",
        "trixie/libtspi1",
        *_TRIXIE_OPENSSL,
    ),
    own_loader=True,
)
CBMC = Bundle(
    "cbmc",
    ("trixie/cbmc", "trixie/libc6", "trixie/libstdc++6", "trixie/minisat"),
    library_folders=("usr/lib/x86_64-linux-gnu", "usr/lib"),
    own_loader=True,
)
QEMU = Bundle("qemu", ("trixie/qemu-user",))


def _cross(triple: str, architecture: str) -> Bundle:
    """What Clang needs to link a static program for another processor."""
    libraries = ("libc6-dev", "libgcc-12-dev", "linux-libc-dev")
    packages = (f"binutils-{triple}", *(f"{name}-{architecture}-cross" for name in libraries))
    return Bundle(triple, tuple(f"bookworm/{name}" for name in packages))


# Bundles that are used for their files, and never looked for on the machine.
FILES: Mapping[str, Bundle] = {
    bundle.name: bundle
    for bundle in (
        Bundle("mbedtls", ("trixie/libmbedtls-dev",)),
        Bundle("mandoc", ("bookworm/mandoc",)),
        Bundle("zsh", ("bookworm/zsh", "bookworm/zsh-common")),
        _cross("aarch64-linux-gnu", "arm64"),
        _cross("arm-linux-gnueabihf", "armhf"),
        _cross("s390x-linux-gnu", "s390x"),
    )
}


def _qemu(processor: str) -> Tool:
    name = f"qemu-{processor}"
    return Tool(
        name, "make test-slow", "7", or_later=True, aliases=(f"{name}-static",), bundle=QEMU
    )


def _llvm(name: str, needed_for: str) -> Tool:
    return Tool(name, needed_for, "14", aliases=(f"{name}-14",), bundle=LLVM)


def _jasmin(name: str, needed_for: str, version_flag: str) -> Tool:
    return Tool(
        name,
        needed_for,
        "2026.03.2",
        version_arguments=(version_flag,),
        install_page="https://github.com/jasmin-lang/jasmin/wiki/Installation-instructions",
    )


TOOLS: Mapping[str, Tool] = {
    tool.name: tool
    for tool in (
        Tool("cc", "every build", essential=True),
        Tool("make", "every build", essential=True),
        Tool("python3", "make test, make prove, make lint", "3.11", or_later=True, essential=True),
        Tool(
            "cargo",
            "make test, make prove, make kat, make extract",
            install_page="https://www.rust-lang.org/tools/install",
            essential=True,
        ),
        Tool("valgrind", "make prove", "3.19", or_later=True, bundle=VALGRIND),
        Tool("cryptol", "the Cryptol tests and proofs", "2.8", companions=("z3",), bundle=CRYPTOL),
        Tool("z3", "make prove, the Cryptol tests", "4.8.12", or_later=True, bundle=Z3),
        Tool("spin", "make prove", "6.5", version_arguments=("-V",), bundle=SPIN),
        Tool("cbmc", "make prove", "6.6", bundle=CBMC),
        Tool("shellcheck", "make lint", "0.9", bundle=SHELLCHECK),
        Tool("pkgconf", "make test-install", "1.8", or_later=True, bundle=PKGCONF),
        Tool("fish", "make test-install", "3.6", or_later=True, bundle=FISH),
        Tool(
            "openssl",
            "make test",
            "3.5",
            or_later=True,
            version_arguments=("version",),
            version_pattern=r"OpenSSL (\d+(?:\.\d+)+)",
            bundle=OPENSSL,
        ),
        Tool("botan", "make test-slow", "3.7", or_later=True, bundle=BOTAN),
        *(_qemu(processor) for processor in ("aarch64", "arm", "s390x")),
        Tool("arm-none-eabi-gcc", "make test-boot", "10", or_later=True),
        Tool("qemu-system-arm", "make test-boot", "6", or_later=True),
        _llvm("clang", "the checks under a second C compiler"),
        _llvm("clang-format", "make lint"),
        _llvm("clang-tidy", "make lint"),
        _jasmin("jasminc", "make asm, make prove-full", "-version"),
        _jasmin("jasmin-ct", "make prove-full", "--version"),
        _jasmin("jasmin2ec", "make prove-full", "--version"),
        Tool(
            "easycrypt",
            "make prove-full, make prove-schemes",
            "r2026.07",
            version_arguments=("config",),
            version_pattern=r"git-hash: *(r?\d+(?:\.\d+)+)",
            install_page="https://github.com/EasyCrypt/easycrypt/blob/main/INSTALL.md",
        ),
    )
}


def all_packages() -> list[str]:
    """Every package that the lock must pin."""
    packages: set[str] = set()
    for bundle in (*(tool.bundle for tool in TOOLS.values()), *FILES.values()):
        if bundle:
            packages.update(bundle.packages, *bundle.libraries.values())
    return sorted(packages)
