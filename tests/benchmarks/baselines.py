"""The graph kernels against GraKeL, and GIN against PyTorch Geometric."""

import json
import sys
import time
from pathlib import Path

import grakel
import numpy as np
import torch
from timing import output_of, seconds, table
from torch_geometric.data import Data
from torch_geometric.loader import DataLoader
from torch_geometric.nn import GINConv, global_add_pool
from workloads import CLI, Workload, oracle, scratch

TOLERANCE = 1e-5
WIDTH = 64
KERNELS = {
    "ShortestPath": grakel.ShortestPath,
    "WL": grakel.WeisfeilerLehman,
    "WL-OA": grakel.WeisfeilerLehmanOptimalAssignment,
}


def labelled_graphs(folder: Path) -> tuple[list, list, np.ndarray]:
    """Adjacency matrices, their node labels from 0, and their classes."""
    graphs, classes, labels = oracle.read_tu(folder)
    least = min(own.min() for own in labels)
    return graphs, [own - least for own in labels], np.unique(classes, return_inverse=True)[1]


def kernel_row(name: str, method: str, most: int | None = None) -> list[str]:
    folder = Workload(name).folder
    if most is not None:
        part = Path(scratch.name) / f"{name}-{most}"
        output_of(CLI, "convert", folder, "--graphs", ",".join(map(str, range(most))), "-o", part)
        folder, name = part, f"{name}, first {most:,}"
    graphs, labels, _ = labelled_graphs(folder)
    output = Path(scratch.name) / "gram.npy"
    ours = seconds(lambda: output_of(CLI, "kernel", folder, "--method", method, "-o", output), 3)
    inputs = [[a.toarray(), dict(enumerate(own))] for a, own in zip(graphs, labels, strict=True)]
    start = time.perf_counter()
    expected = KERNELS[method](normalize=True).fit_transform(inputs)
    theirs = time.perf_counter() - start
    error = np.abs(np.load(output) - np.nan_to_num(expected)).max()
    if not error < TOLERANCE:
        sys.exit(f"{method} differs from GraKeL's by {error} on {name}.")
    return [name, method, f"{ours:.3f}", f"{theirs:.1f} ({theirs / ours:.0f}×)", f"{error:.0e}"]


def kernels() -> None:
    # GraKeL's WL-OA keeps its features dense, which on all of NCI1 takes gigabytes and grows with the cube.
    rows = (
        kernel_row(name, method, 1000 if (name, method) == ("NCI1", "WL-OA") else None)
        for name in ("MUTAG", "NCI1")
        for method in KERNELS
    )
    table("Gram matrices, seconds", ("Collection", "Kernel", "Heatprint", "GraKeL", "Largest difference"), rows)


class Gin(torch.nn.Module):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        widths = [inputs] + 4 * [WIDTH]

        def half(width: int) -> list[torch.nn.Module]:
            return [torch.nn.Linear(width, WIDTH, bias=False), torch.nn.BatchNorm1d(WIDTH), torch.nn.ReLU()]

        self.layers = torch.nn.ModuleList(GINConv(torch.nn.Sequential(*half(own), *half(WIDTH))) for own in widths[:-1])
        self.heads = torch.nn.ModuleList(torch.nn.Linear(own, outputs) for own in widths)

    def forward(self, batch: Data) -> torch.Tensor:
        states = [batch.x]
        for layer in self.layers:
            states.append(layer(states[-1], batch.edge_index))
        scores = [head(global_add_pool(x, batch.batch)) for head, x in zip(self.heads, states, strict=True)]
        return torch.nn.functional.dropout(torch.stack(scores), 0.5).sum(0)


def geometric_rate(workload: Workload) -> float:
    """Graphs a second in the best epoch, at the best number of threads."""
    graphs, labels, classes = labelled_graphs(workload.folder)
    codes = torch.eye(1 + max(own.max() for own in labels))
    data = [
        Data(x=codes[own], edge_index=torch.tensor(np.array(a.nonzero()), dtype=torch.long), y=torch.tensor([y]))
        for a, own, y in zip(graphs, labels, classes, strict=True)
    ]
    model = Gin(len(codes), 1 + classes.max())
    optimiser = torch.optim.Adam(model.parameters(), 0.01, fused=True)

    def epoch() -> None:
        for batch in DataLoader(data, 32, shuffle=True):
            optimiser.zero_grad()
            torch.nn.functional.cross_entropy(model(batch), batch.y).backward()
            optimiser.step()

    times = []
    for threads in (1, torch.get_num_threads()):
        torch.set_num_threads(threads)
        times.append(seconds(epoch, 3))
    return len(data) / min(times)


def gin() -> None:
    def row(name: str, epochs: int) -> list[str]:
        workload = Workload(name)
        options = ("--method", "GIN", "--epochs", str(epochs), "--group", "none", "--device", "cpu", "--json")
        ours = json.loads(output_of(CLI, "train", workload.path, *options))["graphs_per_second"]
        theirs = geometric_rate(workload)
        return [name, f"{ours:,.0f}", f"{theirs:,.0f} ({ours / theirs:.1f}×)"]

    cases = (("MUTAG", 20), ("PROTEINS", 8), ("NCI1", 3))
    table("GIN, graphs a second", ("Collection", "Heatprint", "PyTorch Geometric"), (row(*case) for case in cases))
