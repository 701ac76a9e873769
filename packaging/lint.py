"""Checks formatting and runs clang-tidy, ruff and mypy. Started by ./run lint, after a build.

A file that passed clang-tidy is not checked again until it, a header of ours that it includes,
its flags or the configuration changes.
"""

import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUILD = ROOT / "build"
PASSED = Path(os.environ["HEATPRINT_CACHE"]) / "tidy"


def sources(*patterns: str) -> list[str]:
    folders = ("engine", "widgets", "app", "tests", "packaging")
    return [str(path) for folder in folders for pattern in patterns for path in (ROOT / folder).rglob(pattern)]


def our_dependencies() -> dict[Path, list[Path]]:
    """For each object file, the files of this project that went into it."""
    found: dict[Path, list[Path]] = {}
    current: list[Path] = []
    for line in subprocess.check_output(["ninja", "-C", BUILD, "-t", "deps"], text=True).splitlines():
        if not line.startswith(" "):
            current = found.setdefault(BUILD / line.split(":")[0], [])
        elif (path := Path(os.path.normpath(BUILD / line.strip()))).is_relative_to(ROOT) and BUILD not in path.parents:
            current.append(path)
    return found


def clang_flags(command: str) -> list[str]:
    """The compiler's flags, less those for GCC's precompiled headers, which Clang cannot read."""
    words = shlex.split(command)
    flags = [word for word in words[1 : words.index("-o")] if word not in ("-Winvalid-pch", "-include", "-Werror")]
    toolchain = Path(words[0]).parents[1]
    sysroot = next(toolchain.glob("*/sysroot"))
    return [
        *(flag for flag in flags if "cmake_pch" not in flag and flag != "-mno-direct-extern-access"),
        f"--gcc-toolchain={toolchain}",
        f"--target={sysroot.parent.name}",
        f"--sysroot={sysroot}",
        f"-isystem{toolchain}/include",
    ]


def tidy(entry: dict[str, str], dependencies: list[Path]) -> bool:
    flags = clang_flags(entry["command"])
    digest = hashlib.sha256(" ".join(flags).replace(str(ROOT), "").encode())
    for path in [ROOT / ".clang-tidy", Path(entry["file"]), *sorted(dependencies)]:
        digest.update(path.read_bytes())
    stamp = PASSED / digest.hexdigest()
    if stamp.exists():
        return True
    result = subprocess.run(["clang-tidy", "--quiet", entry["file"], "--", *flags], capture_output=True, text=True)
    if result.returncode == 0:
        stamp.touch()
    else:
        print(result.stdout or result.stderr, flush=True)
    return result.returncode == 0


def main() -> int:
    python = sources("*.py")
    checks = [
        ["clang-format", "--dry-run", "--Werror", *sources("*.h", "*.cpp")],
        [sys.executable, "packaging/layers.py"],
        [sys.executable, "packaging/translations.py", "--check"],
        ["ruff", "check", *python],
        ["ruff", "format", "--check", *python],
        ["mypy", "--disallow-untyped-defs", "--ignore-missing-imports", f"--cache-dir={BUILD}/mypy", *python],
    ]
    results = [subprocess.run(check, cwd=ROOT).returncode == 0 for check in checks]

    PASSED.mkdir(parents=True, exist_ok=True)
    ours = set(sources("*.cpp"))
    entries = [entry for entry in json.loads((BUILD / "compile_commands.json").read_text()) if entry["file"] in ours]
    dependencies = our_dependencies()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        tidied = list(pool.map(lambda entry: tidy(entry, dependencies[BUILD / entry["output"]]), entries))
    print(f"clang-tidy: {sum(tidied)} of {len(tidied)} files are clean")
    return 0 if tidied and all(results + tidied) else 1


if __name__ == "__main__":
    sys.exit(main())
