"""`python -m benchmarks [TOPIC…]` prints a Markdown table for each topic."""

import argparse
import compileall
import tempfile
from importlib import import_module
from pathlib import Path

from benchmarks.harness import ROOT, Bench, Row

TOPICS = sorted(
    path.stem for path in Path(__file__).parent.glob("*.py") if "\ndef rows(" in path.read_text("utf-8")
)


def _figure(value: float, unit: str) -> str:
    return (f"{value:,.0f} {unit}" if value >= 20 else f"{value:.2g} {unit}").replace(" %", "%")


def _line(row: Row) -> str:
    peer = "" if row.peer_value is None else f"{row.peer}: {_figure(row.peer_value, row.unit)}"
    ratio = ""
    if row.peer_value and row.value and row.unit != "%":
        gain = row.peer_value / row.value
        ratio = f"1/{gain:,.{int(gain < 20)}f}" if gain >= 1.05 else f"{1 / gain:.1f}×"
    verdict = "" if row.met is None else "met" if row.met else "**missed**"
    return f"| {row.work} | {_figure(row.value, row.unit)} | {peer} | {ratio} | {row.target} | {verdict} |"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("topics", nargs="*", help=f"any of {', '.join(TOPICS)} (default: all)")
    topics = parser.parse_args().topics or TOPICS
    if unknown := set(topics) - set(TOPICS):
        parser.error(f"no such topic: {', '.join(sorted(unknown))}")
    compileall.compile_dir(ROOT / "generator", quiet=1)  # As pip has done for the peers.
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch))
        for topic in topics:
            print(f"\n### {topic.capitalize()}\n\n| work | ours | beside | ours ÷ that | target | |")
            print("|---|---|---|---|---|---|")
            for row in import_module(f"benchmarks.{topic}").rows(bench):
                print(_line(row), flush=True)


main()
