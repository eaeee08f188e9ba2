"""Where the tests find things. Behaviour is tested on the frozen rules, so that no edit to `rules/` fails a test."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SHIPPED = ROOT / "rules"
FROZEN = ROOT / "tests/frozen/rules"
