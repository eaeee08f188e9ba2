import re
from urllib.parse import unquote, urljoin, urlsplit

from built_pages import addresses, words

BASE = "https://site.test/sub/"


def test_no_link_or_anchor_is_broken(built):
    pages = {file: file.read_text("utf-8") for file in built.rglob("index.html")}
    ids = {file: re.findall(r' id="([^"]*)"', html) for file, html in pages.items()}
    broken = set()
    for file, html in pages.items():
        for address in {each for each in addresses(html) if not each.startswith("https://")}:
            target = urlsplit(urljoin(BASE + file.relative_to(built).as_posix(), address))
            path = built / unquote(target.path).removeprefix("/sub/")
            path = path / "index.html" if target.path.endswith("/") else path
            # A fragment with "=" in it is no anchor, but the state of a calculator.
            has_anchor = "=" in target.fragment or target.fragment in ["", *ids.get(path, ())]
            if not (target.path.startswith("/sub/") and path.is_file() and has_anchor):
                broken.add((file.parent.name, address))
    assert len(pages) > 400
    assert not broken
    assert [file for file in pages if len(ids[file]) != len(set(ids[file]))] == []


def test_every_entry_has_a_page_that_names_its_game_and_leads_to_the_editor(compendium, built, read):
    for entry in compendium.entries:
        game = compendium.rulesets[entry.ruleset]
        assert f'<a class="badge game" href="../../../{game.id}/">{game.short_name}</a>' in read(entry.id)
        assert f'/{game.id}/edit/#entry={entry.folder}/{entry.slug}">Edit this entry' in read(entry.id)


def test_no_placeholder_or_link_is_left_unfilled(compendium, read):
    assert [
        entry.id for entry in compendium.entries if re.search(r"\[\[\w|\{[\w.]+\}", words(read(entry.id)))
    ] == []


def test_following_next_reads_each_game_once_in_order(compendium, read):
    for game in compendium.rulesets.values():
        order = [entry.id for _, entries in game.reading_order() for entry in entries]
        following = [re.findall(r'rel="next" href="(?:\.\./)+(.*?)/"', read(id)) for id in order]
        assert following == [[id] for id in order[1:]] + [[]]
