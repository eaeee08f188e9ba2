import re
from html import escape

from built_pages import section, words


def test_each_index_lists_its_entries_and_each_book_holds_them(compendium, read):
    for game in compendium.rulesets.values():
        book = read(f"{game.id}/book")
        for folder in {entry.folder for entry in game.entries}:
            entries = game.of_kind(game.kinds[folder].name)
            listed = re.findall(
                r'<th scope="row"><a[^>]* href="(?:\.\./)+(.*?)/"', read(f"{game.id}/{folder}")
            )
            assert sorted(listed) == sorted(entry.id for entry in entries if not entry.get("editorial"))
            assert all(f'<article id="{folder}.{entry.slug}">' in book for entry in entries)


def test_the_trees_draw_every_technique_and_every_prerequisite(tg, read):
    above, drawn, edges = [], set(), set()
    for piece in re.finditer(
        r'<li>\s*<(?:a|span) class="node[^"]*"(?: href="[./]*(.*?)/")?|</li>', read("tg/trees/techniques")
    ):
        if piece[0] == "</li>":
            above = above[:-1]
        else:
            edges.add((above[-1] if above else None, piece[1]))
            above.append(piece[1])
            drawn.add(piece[1])
    techniques = tg.of_kind("technique")
    links = [(link.target, each) for each in techniques for link in each.links if link.role == "requirements"]
    assert {each.id for each in techniques} <= drawn
    assert {(a.id, b.id) for a, b in links if a.kind == "technique"} == {
        edge for edge in edges if "/techniques/" in (edge[0] or "")
    }


def test_all_rulings_come_on_one_page_with_open_ones_first(compendium, read):
    page = read("rulings")
    assert page.index('<section id="open">') < page.index('<section id="settled">') < page.index('id="notes"')
    for ruling in (entry for entry in compendium.entries if entry.kind == "ruling"):
        heading = "notes" if ruling.get("editorial") else ruling["status"]
        assert f'href="../{ruling.id}/" data-no-preview>Go to' in section(page, heading)


def test_each_game_has_a_page_of_its_own_rulings_in_full(compendium, read):
    for game in compendium.rulesets.values():
        shown = re.findall(r'href="\.\./\.\./([^"]+)/" data-no-preview>Go to', read(f"rulings/{game.id}"))
        assert sorted(shown) == sorted(ruling.id for ruling in game.of_kind("ruling"))


def test_a_games_front_page_gives_its_credit_notice_and_what_it_lacks(compendium, read):
    for game in compendium.rulesets.values():
        page = read(game.id)
        assert f"<h1>{escape(game.name)}</h1>" in page
        for field in {"credit", "notice", "lacks"} & game.fields.keys():
            assert " ".join(game[field].split()[:3]) in words(page.split(f'id="{field}"')[1])
