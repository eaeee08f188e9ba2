"""The book and the rulings as Chromium prints them, read back from the PDF."""

import re
from collections import Counter

import pytest

from browser.printing import printed, size_of, squeezed, text_in
from built_pages import words
from compendium import load
from compendium.loading.folders import Folders
from compendium.site.build import build_site
from compendium.site.making.pages import Site
from compendium.site.making.views import view_of
from fifth_game import write_fifth_game
from places import FROZEN

MARGIN, SIDE = 15, 13
NUMBER = r"\d+\.\d+"


class Book:
    """`parts` has the text under each running head, and `sections` that under each numbered heading."""

    def __init__(self, sheets):
        self.sheets, self.parts, self.sections, self.heads = sheets, {}, {}, []
        number = "0.0"
        for sheet in sheets:
            head = text_in(sheet, left=80, bottom=MARGIN)
            body = text_in(sheet, top=MARGIN, bottom=size_of(sheet)[1] - MARGIN)
            self.parts[head] = f"{self.parts.get(head, '')}{body}\n"
            on_it = []
            for line in body.splitlines() if re.search(NUMBER, head) else ():
                chapter, place = map(int, number.split("."))
                if line.startswith((f"{chapter}.{place + 1} ", f"{chapter + 1}.1 ")):
                    number, _, line = line.partition(" ")
                if not head.startswith(f"{line} ·"):
                    self.sections[number] = self.sections.get(number, "") + squeezed(line)
                    on_it.append(number)
            self.heads.append((head, on_it))

    def look_up(self, part, words):
        """The sections that the contents or the index gives for these words."""
        return re.findall(rf"{re.escape(squeezed(words))}\D{{0,70}}({NUMBER})", self._lines(part))

    def _lines(self, part):
        ended = re.sub(rf"({NUMBER})\s*\n", r"\1|", self.parts[part])
        return squeezed(ended)


@pytest.fixture(scope="module", params=[("tg", "A4"), ("lozas", "Letter")], ids="-".join)
def game_and_book(request, browser, site_url, compendium):
    game, paper = request.param
    with browser.new_page() as page:
        page.goto(f"{site_url}{game}/book/")
        return compendium.rulesets[game], Book(printed(page, paper))


@pytest.fixture(scope="module")
def site(compendium):
    return Site(compendium, Folders(FROZEN))


@pytest.fixture(scope="module")
def numbers(game_and_book):
    """Each entry's section, found by its heading alone."""
    game, book = game_and_book
    order = [entry for _, entries in game.reading_order() for entry in entries]
    order.sort(key=lambda entry: entry.get("editorial", False))
    found = dict(zip(order, book.sections, strict=True))
    assert [e.name for e, n in found.items() if not book.sections[n].startswith(squeezed(e.name))] == []
    return found


def test_the_contents_give_each_entrys_section(game_and_book, numbers):
    _, book = game_and_book
    assert [e.name for e, number in numbers.items() if number not in book.look_up("Contents", e.name)] == []


def test_the_index_leads_to_each_name_alias_and_part(game_and_book, numbers):
    _, book = game_and_book
    for entry, number in numbers.items():
        parts = [part.name for part in entry.parts() if entry.kind != "ruling"]
        for name in (entry.name, *entry.get("aliases", []), *parts):
            assert number in book.look_up("Index", re.sub("^(The|An?) ", "", name)), name
        assert all(squeezed(name) in book.sections[number] for name in parts)
    letters = re.findall(r"^([A-Z])\r?$", book.parts["Index"], re.MULTILINE)
    assert len(letters) > 5 and letters == sorted(set(letters))


def test_each_link_and_ruling_prints_as_the_number_of_its_section(game_and_book, numbers, site):
    _, book = game_and_book
    for entry, number in numbers.items():
        named = [link.target for link in entry.links if link.path[0] in ("text", "requires", "why", "about")]
        rulings = [each for each in site.graph.rulings[entry] if not each.get("editorial")]
        given = re.findall(rf"\[(?:open)?(?:ruling)?({NUMBER})\]", book.sections[number])
        assert {numbers[each] for each in named + rulings} - {number} <= set(given), entry.name
        assert set(given) <= set(book.sections)
        marks = re.findall(r'class="ruling-mark[^>]*href="~/([^"]+)/"', view_of(site, entry).body)
        marked = re.findall(rf"ruling({NUMBER})\]", book.sections[number])
        assert Counter(numbers[site.compendium[id]] for id in marks) <= Counter(marked), entry.name


def test_each_running_head_fits_its_page_and_each_chapter_starts_one(game_and_book):
    game, book = game_and_book
    heads = [head for head, _ in book.heads]
    assert (heads[0], heads[1], heads[-1]) == ("", "Contents", "Index")
    titles = [title for title, _ in game.reading_order()] + ["Notes on the text"]
    for head, on_it in book.heads:
        if head not in ("", "Contents", "Index"):
            chapter, title, span = re.fullmatch(r"(\d+)\. (.+) · (.+)", head).groups()
            own = [number for number in book.sections if number.startswith(f"{chapter}.")]
            assert on_it and set(on_it) <= set(own)
            assert (title, span.split("–")[-1]) == (titles[int(chapter) - 1], own[-1])
            assert book.parts[head].startswith(f"{chapter}. {title}")


def test_nothing_runs_into_a_side_margin(game_and_book):
    sheets = game_and_book[1].sheets
    assert [text_in(sheet, left=size_of(sheet)[0] - SIDE).strip() for sheet in sheets] == [""] * len(sheets)


@pytest.mark.parametrize("game_and_book", [("tg", "A4")], indirect=True, ids="-".join)
def test_the_book_has_the_tables_and_creatures_that_a_gm_needs(game_and_book, numbers):
    game, book = game_and_book

    def section(name):
        return book.sections[numbers[game.find(name)]]

    # Two dice both show 3 or more in 4 rolls of 9.
    assert "2(3)0%44.4%" in section("Difficulty") and "9dice" in section("Difficulty")
    assert numbers[game.find("Difficulty")] in book.look_up("Index", "Odds")
    assert "minimal2k23k34k3" in section("Threat and Accuracy")
    assert "defense4k3" in section("Keese")
    assert "hearts" in section("Tavin")


def test_printing_the_rulings_gives_each_one_whole(page, compendium, site):
    page.goto("rulings/")
    sheets = printed(page)
    text = squeezed("".join(text_in(each, bottom=size_of(each)[1] - MARGIN) for each in sheets))
    text = re.sub(r"\[our[^]]*\]", "", text)
    for ruling in (entry for entry in compendium.entries if entry.kind == "ruling"):
        options = [("options", place, "text") for place, _ in enumerate(ruling.get("options", []))]
        for path in (("summary",), ("problem",), ("reading",), ("why",), *options):
            for block in re.split("<(?:li|p)>", site.prose(ruling, *path)):
                assert squeezed(words(block)) in text, (ruling.name, path)


def test_a_games_heading_stands_across_both_columns_of_its_rulings(page):
    page.goto("tg/rulings/")
    page.get_by_role("link", name="Print the rulings in full").click()
    page.wait_for_url("**/rulings/tg/")
    page.emulate_media(media="print")
    heading, columns = (page.locator(each).first.bounding_box() for each in (".of-game", ".in-columns"))
    assert heading["width"] == columns["width"]


def test_an_entrys_page_prints_its_folded_examples_whole(page, tg, site):
    page.goto("tg/spells/freeze/")
    text = squeezed("".join(map(text_in, printed(page))))
    examples = view_of(site, tg.find("Freeze")).examples
    assert [text.count(squeezed(each.title)) for each in examples] == [1, 1]
    assert text.count(squeezed("Freeze costs 2 MP")) == 2


def test_a_houses_book_refers_once_a_paragraph_and_shows_what_the_house_changed(new_page, serve, tmp_path):
    rules, house = write_fifth_game(tmp_path), tmp_path / "house"
    files = {
        "rules/marsh/rules/wading": "name: Wading\ntext: |\n  A [[Newt]], a [[Newt]], [[Wading]].\n\n"
        "  A [[Newt]], a [[Bog Drake]] and [a map](https://example.org/map).\n",
        "house/house": "title: 'Fri\"}</style>\\'\nextends: marsh\nremove: [Bog Drake]\n",
        "house/beasts/newt": "bite: 1/2\n",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / f"{name}.yaml").write_text(text, "utf-8")
    build_site(load(rules, house=house), Folders(rules, house=house), tmp_path / "site")
    page = new_page(base_url=serve(tmp_path / "site"))
    page.goto("marsh/book/")
    book = Book(printed(page))
    (newt,), (wading,) = book.look_up("Contents", "Newt"), book.look_up("Contents", "Wading")
    wanted = f"A Newt [{newt}], a Newt, Wading. A Newt [{newt}], a Bog Drake [H] and a map [https://example.org/map]."
    assert squeezed(wanted) in book.sections[wading]
    change = squeezed("Bite: 1/2 heart (originally: 1/4 heart)")
    assert change in book.sections[newt] and change in squeezed(book.parts["H. House rules"])
    assert "removedbogdrake" in squeezed(book.parts["H. House rules"])
    assert "bogdrakeremovedbythehouseh" in squeezed(book.parts["Index"])
    assert text_in(book.sheets[-1], right=80, bottom=MARGIN).strip() == 'Marsh · Fri"}</style>\\'
