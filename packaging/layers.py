"""Fails if a file includes one from a layer above its own, or a library outside the folder that may see it."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]

# From the bottom up.
LAYERS = (
    "engine/support",
    "engine/graph",
    "engine/spectral",
    "engine/numerics",
    "engine/io",
    "engine/features",
    "engine/methods",
    "engine/methods/neural",
    "engine/evaluation",
    "engine/analysis",
    "engine/benchmark",
    "engine/storage",
    "engine/api",
    "widgets",
    "app",
)
NEURAL = "engine/methods/neural"
TORCH_FOLDERS = ("ATen/", "c10/", "torch/")
INCLUDE = re.compile(r'^\s*#\s*include\s*(["<])(.+)[">]', re.MULTILINE)


def layer_of(path: str) -> str | None:
    holders = [layer for layer in LAYERS if path.startswith(layer + "/")]
    return max(holders, key=len, default=None)


def fault_of(layer: str, included: str, is_quoted: bool) -> str | None:
    if included.startswith(TORCH_FOLDERS) and layer != NEURAL:
        return f"only {NEURAL} may see LibTorch"

    other = layer_of(included)
    if other is None:
        is_unrooted = is_quoted and not included.endswith(".moc")
        return "name it from the project's root" if is_unrooted else None
    if other == NEURAL and layer != NEURAL:
        return "the neural module is loaded at run time, through methods/network.h"
    if LAYERS.index(other) > LAYERS.index(layer):
        return f"{other} lies above {layer}"
    return None


def faults_in(file: Path, root: Path) -> list[str]:
    name = file.relative_to(root).as_posix()
    layer = layer_of(name)
    if layer is None:
        return [f"{name}: its folder is no layer"]

    found = []
    for bracket, included in INCLUDE.findall(file.read_text()):
        if fault := fault_of(layer, included, bracket == '"'):
            found.append(f"{name}: includes {included}: {fault}")
    return found


def faults(root: Path) -> list[str]:
    folders = (root / name for name in ("engine", "widgets", "app"))
    files = sorted(file for folder in folders for kind in ("h", "cpp") for file in folder.rglob(f"*.{kind}"))
    return [fault for file in files for fault in faults_in(file, root)]


if __name__ == "__main__":
    if problems := faults(ROOT):
        sys.exit("\n".join(problems))
