"""Brings translations/*.ts up to date with the source, or with --check fails unless they are complete."""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[1]
LITERALS = r'((?:"(?:[^"\\]|\\.)*"\s*)+)'


def sources(*folders: str) -> list[Path]:
    return sorted(file for folder in folders for kind in ("cpp", "h") for file in (ROOT / folder).rglob(f"*.{kind}"))


def engine_patterns() -> str:
    """The engine has no Qt, so its message() patterns are shown to lupdate in a form that it knows."""
    files = [
        file
        for file in sources("engine", "widgets", "app/gui")
        if not file.name.startswith(("figure_options", "figure_program"))
    ]
    patterns = (found for file in files for found in re.findall(rf"\bmessage\(\s*{LITERALS}", file.read_text()))
    return "".join(f'QT_TRANSLATE_NOOP("engine", {pattern});\n' for pattern in patterns)


def update(catalogues: list[Path], folder: Path) -> None:
    (folder / "engine.cpp").write_text(engine_patterns())
    lupdate = Path(os.environ["CONDA_PREFIX"]) / "lib" / "qt6" / "bin" / "lupdate"
    options = ("-silent", "-no-obsolete", "-locations", "none", "-disable-heuristic", "similartext", "-I", ROOT)
    files = (folder / "engine.cpp", *sources("widgets", "app/gui"))
    # It only warns of a text that it files under the wrong class, where the program would never find it.
    if warnings := subprocess.run(
        [lupdate, *options, *files, "-ts", *catalogues], check=True, capture_output=True, text=True
    ).stderr:
        sys.exit(warnings)


def faults(catalogue: Path) -> list[str]:
    found = []
    for entry in ElementTree.parse(catalogue).iter("message"):
        source, text = entry.findtext("source", ""), entry.findtext("translation", "")
        if entry.find("translation[@type]") is not None or not text:
            found.append(f"{catalogue.name}: not translated: {source}")
        elif any(set(re.findall(part, source)) != set(re.findall(part, text)) for part in (r"%\d", r"\(\*[.\w]*\)")):
            found.append(f"{catalogue.name}: its arguments differ from the source's: {text}")
    return found


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    is_check = parser.parse_args().check
    with tempfile.TemporaryDirectory() as scratch:
        files = [
            Path(shutil.copy(file, scratch)) if is_check else file
            for file in sorted((ROOT / "translations").glob("*.ts"))
        ]
        update(files, Path(scratch))
        if problems := [fault for file in files for fault in faults(file)]:
            sys.exit("\n".join(problems))
