"""Compares the command line's arrays with the NumPy oracle, on real collections."""

import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from workloads import CLI, Workload, oracle

TOLERANCE = 1e-4


def cli_array(*arguments: str | Path) -> np.ndarray:
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder) / "out.npy"
        subprocess.run([CLI, *arguments, "-o", output], check=True, capture_output=True)
        return np.load(output)


def worst_error(ours: np.ndarray, expected: np.ndarray) -> float:
    """Relative to the value, or absolute below 1."""
    assert ours.shape == expected.shape, (ours.shape, expected.shape)
    return float((abs(ours - expected) / np.maximum(1, abs(expected))).max())


def errors(workload: Workload) -> Iterator[tuple[str, float]]:
    path = workload.path
    dense = [a.toarray() for a in workload.graphs]
    nodes = {}
    for name in ("heat", "wave", "feather", "scattering"):
        nodes[name] = [getattr(oracle, name)(a) for a in dense]
        ours = cli_array("nodes", path, "--fingerprint", name)
        yield f"nodes {name}", worst_error(ours, np.concatenate(nodes[name]))
        pool = np.sum if name == "scattering" else np.mean
        pooled = np.array([pool(values, 0).ravel() for values in nodes[name]])
        yield f"embed {name}", worst_error(cli_array("embed", path, "--fingerprint", name), pooled)
    for name in ("heat", "wave"):
        divisor = getattr(oracle, f"complete_{name}_divisor")
        traces = np.array([values.sum(0)[0] / divisor(len(values)) for values in nodes[name]])
        ours = cli_array("embed", path, "--fingerprint", name, "--normalization", "complete")
        yield f"embed {name}, complete", worst_error(ours, traces)

    for method, name, kernel, low, width, scaling in (
        ("FEATHER-G", "feather", "gaussian", -1, 0.25, "counts"),
        ("FEATHER-S", "feather", "silverman", -1, 0.5, "log"),
        ("NetLSD-G", "heat", "gaussian", 0, 0.5, "unit"),
        ("NetLSD-S", "heat", "silverman", 0, 1.0, "counts"),
    ):
        counts = [oracle.uniform_histogram(v, kernel, low, 1, width) for v in nodes[name]]
        expected = np.array([oracle.scaled(own, scaling) for own in counts])
        ours = cli_array("histogram", path, "--method", method, "--scaling", scaling)
        yield f"histogram {method}, {scaling}", worst_error(ours, expected)

    # Columns with a value on a bin's very edge may differ, and are left out.
    ours = cli_array("histogram", path, "--method", "FEATHER-R")
    expected = np.array([oracle.rectangular_histogram(v, -1, 1) for v in nodes["feather"]])
    edges = np.linspace(-1, 1, 17)[1:-1]
    clear = np.array([(abs(v[..., None] - edges) > 1e-6).all((0, 3)) for v in nodes["feather"]])[:, :, None]
    yield "histogram FEATHER-R", worst_error(ours * clear, expected * clear)
