"""The collections that are measured, and the reference code beside them."""

import functools
import importlib
import os
import sys
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DATA = Path(os.environ.get("HEATPRINT_DATA", ROOT.parent / "shared" / "data"))
REFERENCE = DATA.parent / "reference"
BIN = ROOT / "build" / "bin"
CLI = BIN / "heatprint-cli"

if not (REFERENCE / "oracle.py").exists():
    sys.exit(f"The benchmarks need the data in {DATA} and oracle.py in {REFERENCE}; set HEATPRINT_DATA.")
sys.dont_write_bytecode = True
sys.path.insert(0, str(REFERENCE))
oracle = importlib.import_module("oracle")
scratch = tempfile.TemporaryDirectory()


class Workload:
    def __init__(self, name: str) -> None:
        self.name = name
        places = (DATA / "tu" / name, DATA / "tu" / f"{name}.zip", DATA / "karateclub" / name)
        self.path = next(place for place in places if place.exists())

    @functools.cached_property
    def folder(self) -> Path:
        if self.path.is_dir():
            return self.path
        with zipfile.ZipFile(self.path) as archive:
            archive.extractall(scratch.name)
        return Path(scratch.name) / self.name

    @functools.cached_property
    def graphs(self) -> list:
        """Sparse adjacency matrices, read by the oracle."""
        if lists := list(self.folder.glob("*.json")):
            return oracle.read_karateclub(lists[0], next(self.folder.glob("*.csv")))[0]
        return oracle.read_tu(self.folder)[0]
