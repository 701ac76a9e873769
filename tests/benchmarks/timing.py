"""Running, timing and reporting, for all parts of the benchmark."""

import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path


def table(title: str, header: Iterable[str], rows: Iterable[Iterable[str]]) -> None:
    header = list(header)
    print(f"\n## {title}\n\n| " + " | ".join(header) + " |\n" + "|---" * len(header) + "|")
    for row in rows:
        print("| " + " | ".join(row) + " |", flush=True)


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def seconds(work: Callable[[], object], tries: int = 2) -> float:
    times = []
    for _ in range(tries):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def seconds_and_megabytes(*command: str | Path) -> tuple[float, float]:
    # Started by a small process of its own, since a child's peak includes its parent's memory.
    probe = "import resource as r, subprocess as s, sys; s.run(sys.argv[1:], check=True, stdout=s.DEVNULL)\n"
    start = time.perf_counter()
    peak = output_of(sys.executable, "-Sc", probe + "print(r.getrusage(-1).ru_maxrss)", *command)
    return time.perf_counter() - start, int(peak) / 1e3
