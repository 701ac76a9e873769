"""Times Heatprint beside its peers, in one run, and prints Markdown tables. Started by ./run bench."""

import os

# Settings that pin BLAS to an older processor would slow the peers.
for variable in ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE"):
    os.environ.pop(variable, None)

import argparse
import json
import random
import sys
import tempfile
import warnings
from collections.abc import Iterable
from pathlib import Path

import accuracy
import baselines
import large_graphs
import peers
import scale
from scipy.sparse.csgraph import connected_components
from timing import output_of, seconds, seconds_and_megabytes, table
from workloads import BIN, CLI, DATA, REFERENCE, Workload, oracle, scratch

FINGERPRINTS = ("heat", "wave", "feather", "scattering")
PEER_SAMPLE = 300
HEAVY_SAMPLE = 30


def beside(ours: float, work: peers.Work | None, graphs: int, tries: int = 2) -> str:
    if work is None:
        return ""
    rate = graphs / seconds(work, tries)
    return f"{rate:,.0f} ({ours / rate:,.{int(ours < 10 * rate)}f}×)"


def fingerprint_rows(name: str) -> Iterable[list[str]]:
    workload = Workload(name)
    count = len(workload.graphs)
    # Karate Club fails on graphs that are tiny or not connected.
    usable = [a for a in workload.graphs if a.shape[0] > 3 and connected_components(a)[0] == 1]
    sample = random.Random(0).sample(usable, min(PEER_SAMPLE, len(usable)))
    engine = json.loads(output_of(BIN / "engine_bench", workload.path))

    def whole_process(*arguments: str) -> str:
        command: tuple[str | Path, ...] = (CLI, *arguments, workload.path, "-o", Path(scratch.name) / "out.npy")
        return f"{count / seconds(lambda: output_of(*command), 3):,.0f}"

    yield [name, "open", f"{count / engine['open']:,.0f}", "", "", "", ""]
    for fingerprint in FINGERPRINTS:
        ours = count / engine[f"pooled {fingerprint}"]
        others = (peers.karate_club, peers.netlsd_package, peers.numpy_oracle)
        cells = [beside(ours, peer(fingerprint, sample), len(sample)) for peer in others]
        yield [
            name,
            f"pooled {fingerprint}",
            f"{ours:,.0f}",
            whole_process("embed", "--fingerprint", fingerprint),
            *cells,
        ]
    ours = count / engine["histograms feather"]
    numpy = beside(ours, peers.numpy_histograms(sample), len(sample))
    yield [name, "FEATHER-G histograms", f"{ours:,.0f}", whole_process("histogram"), "", "", numpy]


def fingerprints() -> None:
    header = ("Collection", "Stage", "Engine", "Command line", "Karate Club", "netlsd", "NumPy")
    rows = (row for name in ("MUTAG", "NCI1", "PROTEINS", "reddit10k") for row in fingerprint_rows(name))
    table("Fingerprints, graphs a second (and the engine's lead)", header, rows)


def heavy_rows(name: str) -> Iterable[list[str]]:
    """All programs get the same random graphs, since their sizes vary widely."""
    source = DATA / "gin" / f"{name}.txt.xz"
    count = json.loads(output_of(CLI, "info", source, "--json"))["graphs"]
    folder = Path(scratch.name) / name
    output_of(
        CLI,
        "convert",
        source,
        "--graphs",
        ",".join(map(str, random.Random(1).sample(range(count), HEAVY_SAMPLE))),
        "-o",
        folder,
    )
    graphs = oracle.read_tu(folder)[0]
    engine = json.loads(output_of(BIN / "engine_bench", folder))
    for fingerprint in (*FINGERPRINTS, "fgsd", "sf"):
        ours = len(graphs) / engine[f"pooled {fingerprint}"]
        others = (peers.karate_club, peers.netlsd_package, peers.numpy_oracle)
        yield [
            name,
            fingerprint,
            f"{ours:,.0f}",
            *(beside(ours, peer(fingerprint, graphs), len(graphs), 1) for peer in others),
        ]


def heavy_fingerprints() -> None:
    rows = (row for name in ("COLLAB", "DD", "REDDIT-BINARY") for row in heavy_rows(name))
    table(
        "Dense and large graphs, a second", ("Collection", "Pooled", "Engine", "Karate Club", "netlsd", "NumPy"), rows
    )


def opening_rows(copies: int) -> Iterable[list[str]]:
    """reddit10k many times over, as Karate Club's JSON and as a TUDataset."""
    lists = scale.copies_of_reddit(copies) / "graphs.json"
    with tempfile.TemporaryDirectory() as folder:
        tu = Path(folder) / "TU"
        output_of(CLI, "convert", lists, "-o", tu)
        for name, files in (("JSON", [lists]), ("TUDataset", list(tu.glob("TU_[Ag]*")))):
            megabytes = sum(file.stat().st_size for file in files) / 1e6
            taken, peak = seconds_and_megabytes(CLI, "info", files[0])
            yield [
                f"{10_000 * copies:,}",
                name,
                f"{taken:.2f}",
                f"{megabytes / taken:.0f}",
                f"{peak:,.0f}",
            ]


def opening() -> None:
    rows = (row for copies in (20, 200) for row in opening_rows(copies))
    table(
        "Opening, start to exit of heatprint-cli info", ("Graphs", "Format", "Seconds", "MB a second", "Peak MB"), rows
    )


def training_row(name: str, method: str, epochs: int) -> list[str]:
    folder = Workload(name).folder
    options = ("--method", method, "--epochs", str(epochs), "--group", "none", "--json")
    ours = json.loads(output_of(CLI, "train", folder, *options))
    flags = ["--learnable"] if method.endswith("-L") else []
    padded = float(output_of(sys.executable, "-B", REFERENCE / "padded_training.py", folder, *flags))
    rate = ours["graphs_per_second"]
    return [name, method, ours["device"], f"{rate:,.0f}", f"{padded:,.0f} ({rate / padded:.1f}×)"]


def training() -> None:
    cases = [
        (name, method, epochs)
        for name, epochs in (("MUTAG", 10), ("NCI1", 2))
        for method in ("FEATHER-G", "FEATHER-G-L")
    ]
    header = ("Collection", "Method", "Device", "Heatprint", "Padded loop")
    table("Ten folds of training, graphs a second", header, (training_row(*case) for case in cases))


def window() -> None:
    times = json.loads(output_of(BIN / "window_bench", Workload("NCI1").path))
    table(
        "The window", ("Step", "ms"), ([step.replace("collection", "NCI1"), f"{ms:.1f}"] for step, ms in times.items())
    )


def oracle_agreement() -> None:
    errors = {name: dict(accuracy.errors(Workload(name))) for name in ("MUTAG", "ENZYMES", "IMDB-MULTI")}
    rows = ([what, *(f"{own[what]:.0e}" for own in errors.values())] for what in errors["MUTAG"])
    table("Largest error against the NumPy oracle", ("Output", *errors), rows)
    if not all(error <= accuracy.TOLERANCE for own in errors.values() for error in own.values()):
        sys.exit("Some values differ from the oracle's by more than the tolerance.")


def nearest_neighbours() -> None:
    paths = {name: Workload(name).path for name in ("MUTAG", "PROTEINS", "ENZYMES")}
    paths |= {"COLLAB": DATA / "gin" / "COLLAB.txt.xz", "IMDB-M": Workload("IMDB-MULTI").path}

    def cell(path: Path, method: str) -> str:
        options = ("--method", method, "--protocol", "1nn", "--group", "none", "--json")
        result = json.loads(output_of(CLI, "train", path, *options))
        return f"{100 * result['accuracy']['mean']:.2f}"

    methods = ("heat", "wave", "fgsd", "netsimile", "sf")
    rows = ([method, *(cell(path, method) for path in paths.values())] for method in methods)
    table("1-NN accuracy", ("Method", *paths), rows)


PARTS = {
    "opening": opening,
    "fingerprints": fingerprints,
    "training": training,
    "heavy": heavy_fingerprints,
    "kernels": baselines.kernels,
    "gin": baselines.gin,
    "growth": scale.growth,
    "threads": scale.threads,
    "memory": scale.memory,
    "starting": scale.starting,
    "window": window,
    "oracle": oracle_agreement,
    "1nn": nearest_neighbours,
    "spectra": large_graphs.spectra,
    "large": large_graphs.large,
}

if __name__ == "__main__":
    warnings.simplefilter("ignore")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", choices=list(PARTS), help="default: all")
    for part in parser.parse_args().parts or PARTS:
        PARTS[part]()
