"""Times one job of a peer, on one thread. Usage: peers.py JOB JSON_ARGUMENTS. Prints JSON."""

import json
import sys
import time


def best_of(repeats, job):
    """The least time in milliseconds, and the last result."""
    times = []
    for _ in range(repeats):
        result = None  # Freeing the last result is not part of the job.
        start = time.perf_counter()
        result = job()
        times.append(1000 * (time.perf_counter() - start))
    return min(times), result


def graph_in(path, nodes):
    import igraph
    import numpy

    return igraph.Graph(n=nodes, edges=numpy.fromfile(path, dtype="<u4").reshape(-1, 2))


def grow(nodes, m, networks):
    import networkit

    networkit.setNumberOfThreads(1)
    generate = networkit.generators.BarabasiAlbertGenerator
    return best_of(3 if networks == 1 else 30, lambda: [generate(m, nodes).generate() for _ in range(networks)])[0] / networks


def spread(path, nodes, probability, runs):
    """Keeps each link with the probability, searches from a random source, and sums reach and time by group."""
    import numpy

    graph, random = graph_in(path, nodes), numpy.random.default_rng(1)
    groups = numpy.fromfile(f"{path}.groups", dtype="u1")

    def job():
        informed, steps = numpy.zeros((2, 2)), numpy.zeros((2, 2))
        for source in random.integers(nodes, size=runs).tolist():
            kept = numpy.flatnonzero(random.random(graph.ecount()) < probability).tolist()
            order, starts, _ = graph.subgraph_edges(kept, delete_vertices=False).bfs(source)
            reached, step = groups[order][1:], numpy.repeat(numpy.arange(len(starts) - 1), numpy.diff(starts))[1:]
            informed[groups[source]] += numpy.bincount(reached, minlength=2)
            steps[groups[source]] += numpy.bincount(reached, step, minlength=2)

    return best_of(2, job)[0]


def rank(path, nodes, ranking):
    import numpy

    milliseconds, scores = best_of(2, getattr(graph_in(path, nodes), ranking))
    numpy.array(scores, dtype="<f8").tofile(f"{path}.scores")
    return milliseconds


def read(path):
    import igraph

    milliseconds, graph = best_of(3, lambda: igraph.Graph.Read_Ncol(path, directed=False))
    return {"milliseconds": milliseconds, "nodes": graph.vcount(), "links": graph.simplify().ecount()}


def netin(nodes):
    from netin.models import PAHModel

    return best_of(3, lambda: PAHModel(n=nodes, k=2, f_m=0.2, h_MM=0.8, h_mm=0.8, seed=1).simulate())[0]


print(json.dumps(globals()[sys.argv[1]](**json.loads(sys.argv[2]))))
