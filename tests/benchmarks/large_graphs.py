"""Estimated spectra and graphs of up to a million nodes."""

import functools
import gzip
import json
import multiprocessing
import time
from collections.abc import Callable, Iterable
from pathlib import Path

import netlsd
import numpy as np
import scipy.sparse as sp
from scipy.special import ive
from timing import output_of, seconds_and_megabytes, table
from workloads import BIN, CLI, DATA, scratch

TIMES = np.logspace(-2, 2, 250)
PATIENCE = 120
OUTPUT = Path(scratch.name) / "large.npy"


class Network:
    def __init__(self, name: str, edges: np.ndarray, spectrum: np.ndarray | None = None) -> None:
        self.name = name
        edges = np.unique(edges[edges[:, 0] != edges[:, 1]], return_inverse=True)[1].reshape(-1, 2)
        size = edges.max() + 1
        directed = sp.csr_array((np.ones(len(edges)), edges.T), shape=(size, size))
        self.adjacency = ((directed + directed.T) > 0).astype(float)
        self.spectrum = spectrum
        self.path = Path(scratch.name) / f"{name}.edges"
        self.path.write_text("".join(f"{u} {v}\n" for u, v in edges.tolist()))

    def embed(self, *options: str) -> tuple[np.ndarray, float]:
        taken, _ = seconds_and_megabytes(CLI, "embed", self.path, "--fingerprint", "heat", *options, "-o", OUTPUT)
        return np.load(OUTPUT)[0] * self.adjacency.shape[0], taken

    @functools.cached_property
    def exact(self) -> np.ndarray:
        if self.spectrum is None:
            return self.embed("--spectrum", "exact")[0]
        return np.array([np.exp(-t * self.spectrum).sum() for t in TIMES])

    def errors(self, trace: np.ndarray) -> list[str]:
        norm = np.linalg.norm(trace - self.exact) / np.linalg.norm(self.exact)
        return [f"{norm:.1e}", f"{100 * np.abs(trace / self.exact - 1).max():.2g}%"]


def torus(side: int) -> Network:
    """A grid without borders, whose eigenvalues are 1 - (cos a + cos b) / 2."""
    nodes = np.arange(side * side).reshape(side, side)
    edges = np.vstack([np.column_stack([nodes.ravel(), np.roll(nodes, 1, axis).ravel()]) for axis in (0, 1)])
    waves = np.cos(2 * np.pi * np.arange(side) / side)
    return Network(f"grid of {side * side:,}", edges, 1 - np.add.outer(waves, waves).ravel() / 2)


def rings() -> Network:
    sizes = [*range(3, 300), 4000, 30_000]
    starts = np.cumsum([0, *sizes])
    edges = [np.column_stack([np.arange(n), np.roll(np.arange(n), 1)]) + s for n, s in zip(sizes, starts, strict=False)]
    spectrum = np.concatenate([1 - np.cos(2 * np.pi * np.arange(n) / n) for n in sizes])
    return Network(f"{len(sizes)} rings", np.vstack(edges), spectrum)


def real_networks() -> Iterable[Network]:
    for name, file, delimiter in (("Facebook pages", "facebook*", ","), ("Email-Enron", "Email*", None)):
        with gzip.open(next((DATA / "large").glob(file)), "rt") as lines:
            yield Network(name, np.loadtxt([line for line in lines if line[0].isdigit()], int, delimiter=delimiter))


def heavy_tailed(size: int) -> Network:
    """Each node joins five earlier ones, with the odds that preferential attachment gives them."""
    later = np.repeat(np.arange(1, size), 5)
    earlier = (later * np.random.default_rng(0).random(len(later)) ** 2).astype(int)
    return Network(f"heavy-tailed, {size:,}", np.random.default_rng(1).permutation(size)[np.c_[later, earlier]])


def communities(size: int) -> Network:
    """Ten blocks, with one edge in twenty between them."""
    random = np.random.default_rng(0)
    first = np.repeat(np.arange(size), 5)
    block = np.where(random.random(len(first)) < 0.05, random.integers(10, size=len(first)), first % 10)
    return Network(
        f"ten communities, {size:,}", np.c_[first, 10 * random.integers(size // 10, size=len(first)) + block]
    )


def slaq(adjacency: sp.csr_array, probes: int = 100, steps: int = 10) -> np.ndarray:
    """Stochastic Lanczos quadrature in single precision. SLaQ also reorthogonalises, which is slower."""
    scale = sp.diags_array(adjacency.sum(1) ** -0.5)
    laplacian = (sp.eye_array(adjacency.shape[0]) - scale @ adjacency @ scale).tocsr().astype(np.float32)
    now = np.random.default_rng(0).standard_normal((adjacency.shape[0], probes), np.float32)
    now /= np.linalg.norm(now, axis=0)
    before, length = np.zeros_like(now), np.zeros(probes, np.float32)
    tridiagonal = np.zeros((probes, steps + 1, steps + 1))
    for step in range(steps):
        image = laplacian @ now - length * before
        tridiagonal[:, step, step] = along = np.einsum("ij,ij->j", image, now)
        image -= along * now
        tridiagonal[:, step + 1, step] = length = np.sqrt(np.einsum("ij,ij->j", image, image))
        before, now = now, image / length
    nodes, vectors = np.linalg.eigh(tridiagonal[:, :steps, :steps])
    return adjacency.shape[0] * np.array([(np.exp(-t * nodes) * vectors[:, 0] ** 2).sum(1).mean() for t in TIMES])


def timed(work: Callable[[], np.ndarray]) -> tuple[np.ndarray, float]:
    start = time.perf_counter()
    return work(), time.perf_counter() - start


def netlsd_package(adjacency: sp.csr_array) -> np.ndarray:
    """In a process of its own, since its eigensolver may never finish."""
    with multiprocessing.Pool(1) as pool:
        return pool.apply_async(netlsd.heat, (sp.csr_matrix(adjacency),), {"normalization": "none"}).get(PATIENCE)


def spectrum_rows() -> Iterable[list[str]]:
    for network in (torus(70), torus(300), torus(1000), rings()):
        for method, (trace, taken) in (
            ("auto", network.embed()),
            ("SLaQ", timed(functools.partial(slaq, network.adjacency))),
        ):
            yield [network.name, method, f"{taken:.2f}", *network.errors(trace)]
    for network in real_networks():
        results = {
            spectrum: network.embed("--spectrum", spectrum) for spectrum in ("exact", "auto", "taylor", "interpolate")
        }
        network.exact = results["exact"][0]
        for name, peer in (("netlsd", netlsd_package), ("SLaQ", slaq)):
            try:
                results[name] = timed(functools.partial(peer, network.adjacency))
            except multiprocessing.TimeoutError:
                yield [network.name, name, f"stopped at {PATIENCE}", "", ""]
        for method, (trace, taken) in results.items():
            yield [network.name, method, f"{taken:.2f}", *network.errors(trace)]


def exact_heat(adjacency: sp.csr_array, nodes: np.ndarray, times: np.ndarray) -> np.ndarray:
    """Heat retained at a few nodes, by 100 Chebyshev moments and the series of the exponential in Bessel functions."""
    scale = sp.diags_array(adjacency.sum(1) ** -0.5)
    matrix = (scale @ adjacency @ scale).tocsr()
    before = np.zeros((adjacency.shape[0], len(nodes)))
    before[nodes, np.arange(len(nodes))] = 1
    now = matrix @ before
    moments = [np.ones(len(nodes)), np.zeros(len(nodes))]
    while len(moments) < 100:
        before, now = now, 2 * (matrix @ now) - before
        moments += [2 * np.einsum("ij,ij->j", before, before) - 1, 2 * np.einsum("ij,ij->j", before, now)]
    return 2 * np.array(moments).T @ ive(np.arange(100)[:, None], times) - ive(0, times)


def node_rows() -> Iterable[list[str]]:
    times = np.logspace(-1, 2, 31)
    for network in (*real_networks(), torus(300), communities(1_000_000)):
        options = ("--fingerprint", "heat", "--times", ",".join(map(str, times)), "-o", OUTPUT)
        taken, _ = seconds_and_megabytes(CLI, "nodes", network.path, *options)
        nodes = np.random.default_rng(0).choice(network.adjacency.shape[0], 96, replace=False)
        errors = np.abs(np.load(OUTPUT)[nodes, 0] / exact_heat(network.adjacency, nodes, times) - 1)
        yield [network.name, f"{taken:.1f}", f"{100 * np.median(errors, 0).max():.1f}%"]


def spectra() -> None:
    table("Heat traces, start to exit", ("Graph", "Method", "Seconds", "L2 error", "Worst point"), spectrum_rows())
    table("Heat at each node", ("Graph", "Seconds", "Median error of 96 nodes, at the worst t"), node_rows())


def scale_rows(networks: list[Network]) -> Iterable[list[str]]:
    jobs = {
        "Open": ("info",),
        "Heat trace": ("embed", "--fingerprint", "heat", "-o", OUTPUT),
        "Wave trace": ("embed", "--fingerprint", "wave", "-o", OUTPUT),
        "FEATHER-G histogram": ("histogram", "--method", "FEATHER-G", "-o", OUTPUT),
        "GeoScattering-G histogram": ("histogram", "--method", "GeoScattering-G", "-o", OUTPUT),
    }
    for job, arguments in jobs.items():
        figures = (seconds_and_megabytes(CLI, *arguments, network.path) for network in networks)
        yield [job, *(f"{taken:.2f} s, {peak:,.0f} MB" for taken, peak in figures)]
    yield ["SLaQ, computing alone", *(f"{timed(functools.partial(slaq, own.adjacency))[1]:.1f} s" for own in networks)]
    # Through a shell, since a child's peak includes its parent's memory.
    windows = [
        json.loads(output_of("sh", "-c", '"$@"; exit', "sh", BIN / "window_bench", "--large", network.path))
        for network in networks
    ]
    for step in windows[0]:
        yield [f"Window: {step}", *(f"{own[step]:,.1f}" for own in windows)]


def classifying_row(networks: list[Network], method: str) -> list[str]:
    folder = Path(scratch.name) / method
    for label, network in enumerate(networks):
        (folder / str(label)).mkdir(parents=True)
        for copy in range(4):
            (folder / str(label) / f"{copy}.edges").hardlink_to(network.path)
    # Each class is copies of one graph, which would otherwise share a fold.
    options = ("--method", method, "--folds", "2", "--epochs", "3", "--group", "none")
    taken, peak = seconds_and_megabytes(CLI, "train", folder, *options)
    return [method, f"{taken:.0f}", f"{peak:,.0f}"]


def large() -> None:
    networks = [heavy_tailed(100_000), heavy_tailed(1_000_000), communities(1_000_000)]
    table("Five edges for each node, start to exit", ("Work", *(own.name for own in networks)), scale_rows(networks))
    table(
        "Classifying eight graphs of a million nodes",
        ("Method", "Seconds", "Peak MB"),
        [classifying_row(networks[1:], "FEATHER-G")],
    )
