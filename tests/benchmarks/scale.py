"""Growth with graphs and threads, memory on many graphs, and starting up."""

import json
import os
import time
from collections.abc import Iterable
from pathlib import Path

from timing import output_of, seconds, seconds_and_megabytes, table
from workloads import BIN, CLI, Workload, scratch


def copies_of_reddit(copies: int) -> Path:
    """reddit10k many times over, in Karate Club's format."""
    folder = Path(scratch.name) / f"reddit{copies}"
    if not folder.exists():
        source = Workload("reddit10k").path
        graphs = [json.dumps(edges) for edges in json.loads((source / "graphs.json").read_text()).values()]
        targets = [row.split(",")[1] for row in (source / "target.csv").read_text().split()[1:]]
        folder.mkdir()
        (folder / "graphs.json").write_text("{" + ", ".join(f'"{i}": {g}' for i, g in enumerate(graphs * copies)) + "}")
        (folder / "target.csv").write_text(
            "id,target\n" + "".join(f"{i},{y}\n" for i, y in enumerate(targets * copies))
        )
    return folder


def growth_rows() -> Iterable[list[str]]:
    output = ("-o", str(Path(scratch.name) / "out.npy"))
    commands = {
        "Open": ("info",),
        "Pooled heat": ("embed", "--fingerprint", "heat", *output),
        "Pooled scattering": ("embed", "--fingerprint", "scattering", *output),
        "An epoch of GIN": ("train", "--method", "GIN", "--folds", "2", "--epochs", "1"),
    }
    for name, words in commands.items():

        def taken(copies: int, threads: int, words: tuple[str, ...] = words) -> float:
            return seconds(lambda: output_of(CLI, *words, copies_of_reddit(copies), "--threads", str(threads)))

        few, many, alone = taken(2, 2), taken(20, 2), taken(20, 1)
        yield [name, f"{few:.2f}", f"{many:.2f} ({many / few:.1f}×)", f"{alone:.2f} ({alone / many:.2f}×)"]


def growth() -> None:
    table("Start to exit, seconds", ("Work", "20,000 graphs", "200,000", "200,000 on one thread"), growth_rows())


def thread_rows() -> Iterable[list[str]]:
    cores = len(os.sched_getaffinity(0))
    path = Workload("NCI1").path
    first: dict[str, float] = {}
    for threads in sorted({min(2**power, cores) for power in range(10)}):
        times = json.loads(output_of(BIN / "engine_bench", path, str(threads)))
        options = ("--method", "FEATHER-G", "--epochs", "1", "--folds", "4", "--threads", str(threads), "--json")
        times["training"] = json.loads(output_of(CLI, "train", path, *options))["seconds"]
        first = first or times
        stages = ("pooled heat", "pooled feather", "pooled scattering", "histograms feather", "training")
        yield [str(threads), *(f"{first[stage] / times[stage]:.2f}" for stage in stages)]


def threads() -> None:
    table("Speed-up on NCI1", ("Threads", "Heat", "FEATHER", "Scattering", "Histograms", "Training"), thread_rows())


def memory_rows() -> Iterable[list[str]]:
    for name, copies in (("20,000 graphs, all cached", 2), ("200,000 graphs", 20)):
        options = ("--method", "FEATHER-G", "--folds", "2", "--epochs", "1", "--memory", "2G")
        taken, peak = seconds_and_megabytes(CLI, "train", copies_of_reddit(copies), *options)
        yield [name, f"{0.9 * copies * 10_000 / taken:,.0f}", f"{peak:,.0f}"]
    window = json.loads(output_of(BIN / "window_bench", "--many", copies_of_reddit(20)))
    yield ["200,000, explored in the window", f"{window['graphs_per_second']:,.0f}", f"{window['peak_mb']:,.0f}"]


def memory() -> None:
    table("An epoch of FEATHER-G in two folds, within 2G", ("Collection", "Graphs a second", "Peak MB"), memory_rows())


def starting() -> None:
    def first_frame() -> float:
        start = time.time()
        return float(json.loads(output_of(BIN / "window_bench", "--start", "-"))["time"]) - start

    times = {
        "--help": seconds(lambda: output_of(CLI, "--help"), 9),
        "First frame": min(first_frame() for _ in range(3)),
    }
    table("From the start", ("Until", "ms"), ([name, f"{1e3 * taken:.0f}"] for name, taken in times.items()))
