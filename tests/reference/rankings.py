"""Writes rankings.json: igraph's scores for small graphs of every kind. Run it with python-igraph 1.0."""

import json
import math
import random
import warnings
from pathlib import Path

from igraph import Graph

warnings.simplefilter("ignore")  # igraph warns of eigenvectors on graphs that are not connected.
random.seed(1)

GRAPHS = {
    "karate club": Graph.Famous("Zachary"),
    "preferential attachment": Graph.Barabasi(90, 2),
    "pieces and isolated nodes": Graph.Barabasi(20, 2) + Graph.Ring(5) + Graph.Star(4) + Graph.Full(2) + Graph(2),
    "bipartite": Graph.Random_Bipartite(9, 16, m=50),
    "tree": Graph.Tree(31, 2),
    "lattice": Graph.Lattice([5, 7], circular=False),
    "path": Graph.Ring(40, circular=False),
    "ring": Graph.Ring(12),
    "no links": Graph(3),
    "directed": Graph.Erdos_Renyi(30, m=150, directed=True),
    "directed, with dead ends and pieces": Graph.Erdos_Renyi(70, m=110, directed=True),
    "directed cycle with tails": Graph([(0, 1), (1, 2), (2, 3), (3, 0), (4, 0), (2, 5), (5, 6)], directed=True),
    "acyclic": Graph.Barabasi(25, 2, directed=True) + Graph(1, directed=True),
}


def rounded(scores):
    return [0 if math.isnan(score) else float(f"{score:.10g}") for score in scores]


def case(name, graph):
    restarts = list(range(0, graph.vcount(), 4))
    return {
        "name": name,
        "nodes": graph.vcount(),
        "directed": graph.is_directed(),
        "links": graph.get_edgelist(),
        "restarts": restarts,
        "restarted": rounded(graph.personalized_pagerank(reset_vertices=restarts)),
        "degree": graph.degree(mode="in"),
        "pagerank": rounded(graph.pagerank()),
        "betweenness": rounded(graph.betweenness()),
        "closeness": rounded(graph.closeness(mode="in")),
        "eigenvector": rounded(graph.eigenvector_centrality()),
    }


lines = [json.dumps(case(*item), separators=(",", ":")) for item in GRAPHS.items()]
Path(__file__).with_suffix(".json").write_text("[\n" + ",\n".join(lines) + "\n]\n")
