"""Reading what a build wrote."""

import re
from html import unescape
from pathlib import Path


def contents(folder: Path) -> dict[str, bytes]:
    return {
        file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()
    }


def html_of(folder: Path) -> dict[str, str]:
    """Each page by its address."""
    return {
        file.relative_to(folder).as_posix().removesuffix("index.html"): file.read_text("utf-8")
        for file in folder.rglob("*.html")
    }


def words(html: str) -> str:
    """The text that a reader sees, with a space wherever a tag stood."""
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def section(html: str, id: str) -> str:
    return html.split(f'<section id="{id}">')[1].split("</section>")[0]


def addresses(html: str) -> list[str]:
    return [unescape(address) for address in re.findall(r' (?:href|src|action)="([^"]*)"', html)]
