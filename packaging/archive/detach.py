"""detach.py TREE ENVIRONMENT: frees a bundled tree from the conda environment that it was copied from.

Libraries are stripped and made to look for fonts, keymaps and certificates where the host keeps them.
The licence of each package that gave a file is added.
"""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

# Where the host keeps what a library would look for under the environment. The first match counts.
HOST_PATHS = {
    "/ssl/cacert.pem": "/etc/ssl/certs/ca-certificates.crt",
    "/etc": "/etc",
    "/var": "/var",
    "/usr": "/usr",
    "": "/usr",
}
# Packages of headers, whose code is in Heatprint's own files.
COMPILED_IN = {"cli11", "eigen", "indicators", "libboost-headers", "nlohmann_json"}
# Packages without a licence file, and those that have it for them.
LICENSED_BY = {"libfreetype6": "freetype"}


def is_elf(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def point_at_host(path: Path, environment: Path) -> None:
    """Rewrites the C strings that name the environment, keeping their length, as conda does to install."""
    prefix = bytes(environment)

    def rewrite(match: re.Match[bytes]) -> bytes:
        text = match[0]
        for inside, outside in HOST_PATHS.items():
            text = text.replace(prefix + inside.encode(), outside.encode())
        if len(text) > len(match[0]):
            sys.exit(f"{environment} is too short a path to be replaced in {path.name}")
        return text.ljust(len(match[0]), b"\0")

    content, count = re.subn(re.escape(prefix) + rb"[^\0]*", rewrite, path.read_bytes())
    if count:
        path.write_bytes(content)


def licence_files(package: dict[str, Any], environment: Path) -> list[Path]:
    installed = [environment / file for file in package["files"] if file.startswith("share/licenses/")]
    return installed + list(Path(package["link"]["source"]).glob("info/licenses/*"))


def add_licences(tree: Path, environment: Path, bundled: set[str]) -> None:
    records = [json.loads(path.read_text()) for path in (environment / "conda-meta").glob("*.json")]
    packages = {record["name"]: record for record in records}
    names = COMPILED_IN | {name for name, package in packages.items() if bundled.intersection(package["files"])}
    folder = tree / "share/doc/heatprint/licences"
    rows = []
    for name in sorted(names):
        package = packages[name]
        files = licence_files(packages[LICENSED_BY.get(name, name)], environment)
        if not files:
            sys.exit(f"No licence of {name} was found. If conda's package cache was cleaned, delete {environment}.")
        (folder / name).mkdir(parents=True)
        for file in files:
            (shutil.copytree if file.is_dir() else shutil.copy)(file, folder / name / file.name)
        rows.append(f"| {name} | {package['version']} | {package['build']} | {package['license']} |\n")
    (folder / "README.md").write_text(
        "# What this archive bundles\n\n"
        "QCustomPlot (GPL-3.0-or-later, as in ../LICENSE) is compiled in. The rest is from these conda-forge\n"
        "packages, whose recipes name their sources.\n\n"
        "| Package | Version | Build | Licence |\n|---|---|---|---|\n" + "".join(rows)
    )


def main(tree: Path, environment: Path) -> None:
    files = [path for path in tree.rglob("*") if path.is_file() and not path.is_symlink()]
    for path in filter(is_elf, files):
        # MKL's licence allows no changes, and it needs none.
        if path.name.startswith("libmkl"):
            continue
        subprocess.run(["strip", "--strip-unneeded", path], check=True)
        if "heatprint" in path.name:
            # Unlike RUNPATH, RPATH comes before LD_LIBRARY_PATH.
            subprocess.run(["patchelf", "--force-rpath", "--set-rpath", "$ORIGIN/../lib", path], check=True)
        point_at_host(path, environment)
    add_licences(tree, environment, {str(path.relative_to(tree)) for path in files})


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
