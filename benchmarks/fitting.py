"""Fits the points in `assets/search/signals.js` to the tuning queries, and prints them."""

from __future__ import annotations

import json
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import softmax

from benchmarks.harness import Bench
from benchmarks.search import QUERIES, opened, read_queries

# The chance given to a label being wrong, so that a question which no points can answer does not pull on them.
DOUBT = 0.02
_MEASURE = """async (queries) => {
  const { SIGNALS } = await import("./assets/search/signals.js");
  const searcher = await (await import("./assets/search/hits.js")).loadSearcher();
  const weighed = queries.map(([words, game]) => searcher.weigh(words, game).answers);
  const hits = weighed.map((answers) => answers.map(({ page, measures }) => [page.address, measures]));
  return JSON.stringify([Object.keys(SIGNALS), hits]);
}"""


def fit(measures: NDArray[np.float64], right: NDArray[np.bool_]) -> NDArray[np.float64]:
    """The points that make the right hits likeliest. Both arrays go by question, and then by hit."""
    spread = (measures - measures.mean(1, keepdims=True)).std((0, 1))
    scaled = measures / spread

    def loss(points: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        chances = softmax(scaled @ points, 1)
        answered = (chances * right).sum(1, keepdims=True)
        slopes = chances * (answered - right) / (answered + DOUBT)
        return points @ points - np.log(answered + DOUBT).sum(), 2 * points + np.tensordot(slopes, scaled)

    points = minimize(loss, np.eye(len(spread))[0], jac=True, method="L-BFGS-B").x / spread
    return points / points[0]


def main() -> None:
    with TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch))
        site = bench.site(bench.real)
        queries = read_queries(QUERIES / "tuning.tsv", site)
        with opened(site) as page:
            names, weighed = json.loads(page.evaluate(_MEASURE, [query[:2] for query in queries]))
    # A name is not weighed, and the few questions with fewer hits than the rest are left out.
    most = max(map(len, weighed))
    questions = [(query, hits) for query, hits in zip(queries, weighed, strict=True) if len(hits) == most]
    measures = np.array([[measured for _, measured in hits] for _, hits in questions], float)
    right = np.array(
        [[address.strip("/") in query.right for address, _ in hits] for query, hits in questions]
    )
    for name, points in zip(names, fit(measures, right), strict=True):
        print(f"{name}: {points:.3g}")


if __name__ == "__main__":
    main()
