import pytest

from fifth_game import write_fifth_game


@pytest.fixture
def read(built):
    """What stands inside `<main>` on the page at an address."""
    return lambda address: (
        (built / address / "index.html").read_text("utf-8").split("<main")[1].split("</main>")[0]
    )


@pytest.fixture
def marsh(tmp_path):
    """The rules folder of one small game, which builds in a moment."""
    return write_fifth_game(tmp_path)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "site"


@pytest.fixture
def build(command, marsh, out):
    return lambda: command("build", "--rules", marsh, "--out", out)
