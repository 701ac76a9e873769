"""The other programs, each as a function from sparse adjacency matrices to a piece of work to time."""

import importlib
import importlib.util
import sys
import types
from collections.abc import Callable

import netlsd
import networkx
import numpy as np
from workloads import oracle

Work = Callable[[], object]


def karate_club_class(module: str, name: str) -> type:
    """Imports one embedding without the package's __init__, which needs libraries that it does not."""
    spec = importlib.util.find_spec("karateclub") if "karateclub" not in sys.modules else None
    if spec is not None and spec.submodule_search_locations:
        folder = spec.submodule_search_locations[0]
        for package, path in (("karateclub", folder), ("karateclub.graph_embedding", f"{folder}/graph_embedding")):
            sys.modules[package] = types.ModuleType(package)
            sys.modules[package].__path__ = [path]
    return getattr(importlib.import_module(f"karateclub.graph_embedding.{module}"), name)


def karate_club(fingerprint: str, graphs: list) -> Work | None:
    classes = {
        "heat": ("netlsd", "NetLSD"),
        "feather": ("feathergraph", "FeatherGraph"),
        "scattering": ("geoscattering", "GeoScattering"),
        "fgsd": ("fgsd", "FGSD"),
        "sf": ("sf", "SF"),
    }
    if fingerprint not in classes:
        return None
    model = karate_club_class(*classes[fingerprint])
    # Its scattering needs connected graphs, so it gets the largest components, which is less work.
    networks = [networkx.from_scipy_sparse_array(a) for a in graphs]
    if fingerprint == "scattering":
        largest = (own.subgraph(max(networkx.connected_components(own), key=len)) for own in networks)
        networks = [networkx.convert_node_labels_to_integers(own) for own in largest]
    return lambda: model().fit(networks)


def netlsd_package(fingerprint: str, graphs: list) -> Work | None:
    if fingerprint not in ("heat", "wave"):
        return None
    dense = [a.toarray() for a in graphs]
    return lambda: [getattr(netlsd, fingerprint)(a, eigenvalues="full") for a in dense]


def numpy_oracle(fingerprint: str, graphs: list) -> Work | None:
    if not hasattr(oracle, fingerprint):
        return None
    dense = [a.toarray() for a in graphs]
    if fingerprint in ("heat", "wave"):
        return lambda: [getattr(oracle, f"{fingerprint}_trace")(a) for a in dense]
    return lambda: [np.mean(getattr(oracle, fingerprint)(a), 0) for a in dense]


def numpy_histograms(graphs: list) -> Work:
    dense = [a.toarray() for a in graphs]
    return lambda: [oracle.uniform_histogram(oracle.feather(a), "gaussian", -1, 1, 0.25) for a in dense]
