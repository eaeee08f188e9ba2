"""What every family of pages works with: the compendium, the templates, and the making of one page."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from markupsafe import Markup

from compendium.engine.registry import procedures_of
from compendium.loading.filenames import is_scratch
from compendium.loading.folders import Folders, icon_file
from compendium.model.entries import Entry, Record
from compendium.model.names import slug
from compendium.model.prose import filled, show_value
from compendium.model.rulesets import Compendium, Kind, Ruleset
from compendium.site.making.addresses import edit_url, new_url, rooted, url
from compendium.site.making.graph import Graph
from compendium.site.making.prose import render_prose
from compendium.site.making.templates import explaining_templates, page_templates

if TYPE_CHECKING:
    from compendium.model.entries import FieldPath


class Page(NamedTuple):
    """A page before the theme wraps it. `body` renders it, so a page that nobody asks for costs little."""

    address: str
    meta: dict[str, str | list[str]]
    body: Callable[[], str]

    @property
    def source(self) -> str:
        """Its path in a project of Markdown files."""
        return f"{self.address}index.md"


class Apart(NamedTuple):
    """Text that a build leaves to another core. `make`, a module's function, yields it from the plain data `given`."""

    make: Callable[[Any], Iterable[str]]
    given: Callable[[], Any]

    def __call__(self) -> str:
        return "".join(self.make(self.given()))


# A function stands for text that is costly, and that a preview makes only if it is asked for.
Content = str | bytes | Page | Apart | Callable[[], str]
# A path under the site's root, and what the file holds.
File = tuple[str, Content]
Made = TypeVar("Made")


def _meta(values: dict[str, str | list[str]]) -> dict[str, str | list[str]]:
    """Each value is escaped here, since a theme prints it as it stands."""

    def as_html(text: str) -> str:
        return escape(text).encode("ascii", "xmlcharrefreplace").decode()

    return {k: as_html(v) if isinstance(v, str) else list(map(as_html, v)) for k, v in values.items() if v}


def _html_block(html: str) -> str:
    """One block of raw HTML, which Markdown hands on unchanged."""
    html = "\n".join(filter(None, map(str.strip, html.replace("\t", " ").split("\n"))))
    # Python-Markdown looks for code fences even inside HTML.
    return html.replace("\n`", "\n&#96;").replace("\n~", "\n&#126;")


def kinds_in_use(game: Ruleset) -> list[Kind]:
    """The kinds that have entries, in the order that a reader first meets them."""
    folders = dict.fromkeys(entry.folder for _, entries in game.reading_order() for entry in entries)
    return [game.kinds[folder] for folder in folders]


def walkthroughs(game: Ruleset) -> list[Entry]:
    """Where a newcomer should start."""
    return [entry for entry in game.entries if entry.get("walkthrough")]


def kinds_with_cards(game: Ruleset) -> list[Kind]:
    return [kind for kind in game.once(kinds_in_use) if kind.schema.get("x-cards")]


class Site:
    """`repository` is where the editor proposes a change; without one it only downloads."""

    def __init__(self, compendium: Compendium, folders: Folders, repository: str = "") -> None:
        self.compendium = compendium
        self.games = sorted(compendium.rulesets.values(), key=lambda game: not game.house)
        self.playable = [game for game in self.games if procedures_of(game.id)]
        self.graph = Graph(compendium)
        self.folders = folders
        self.repository = repository.rstrip("/")
        self.templates = page_templates(folders)
        self.templates.globals.update(
            site=self, url=url, edit_url=edit_url, new_url=new_url, kinds_in_use=kinds_in_use
        )
        self.templates.globals.update(show_value=show_value, house_difference=lambda entry: None)
        self.templates.globals.update(walkthroughs=walkthroughs, kinds_with_cards=kinds_with_cards)
        self._made: dict[Hashable, Any] = {}
        # For search: the address, title, description, game and keywords of each page so far.
        self.listed: list[tuple[str, str, str, Ruleset | None, Sequence[str]]] = []

    def once(self, make: Callable[..., Made], *args: Hashable) -> Made:
        """`make(site, *args)`, worked out once however many pages need it."""
        key = (make, *args)
        if key not in self._made:
            self._made[key] = make(self, *args)
        made: Made = self._made[key]
        return made

    def forget(self) -> None:
        self._made.clear()

    def game_of(self, record: Record) -> Ruleset:
        if isinstance(record, Entry):
            return self.compendium.rulesets[record.ruleset]
        assert isinstance(record, Ruleset)
        return record

    def color(self, game: Ruleset) -> str:
        """The CSS class that gives a game its color."""
        return f"game-{self.games.index(game) % 6 + 1}"

    def icon(self, entry: Entry) -> str:
        """The icon that an entry names, as a condition may, or else its kind's."""
        own = slug(str(entry.get("icon", "")))
        return own if own and icon_file(own).is_file() else self.game_of(entry).kinds[entry.folder].icon

    def name(self, entry: Entry, kinds: Sequence[str] = ()) -> str:
        """Its name in a list of these kinds or of any, with its kind if another entry there could be meant."""
        rivals = self.game_of(entry).kinds_named_like(entry) - {entry.kind}
        return f"{entry.name} ({entry.kind})" if rivals.intersection(kinds or rivals) else entry.name

    def prose(self, record: Record, *path: str | int) -> Markup:
        """A prose field of an entry or a game, as HTML; empty if it has no such field."""
        return self.once(_prose, record, path) if path[0] in record.fields else Markup()

    def plain(self, record: Record, *path: str | int) -> str:
        """A prose field as one line of text, not yet escaped; empty if there is no such field."""
        return self.prose(record, *path).striptags()

    def markdown(self, text: str, game: Ruleset) -> Markup:
        """Prose that `fill` has given, such as an example's story, as HTML."""
        return render_prose(text, game)

    def template_files(self, folder: str) -> Iterator[tuple[str, Path]]:
        """The files under one folder of the templates, by name. Where two have a name, the nearer wins."""
        found: dict[str, Path] = {}
        for root in (each / folder for each in reversed(self.folders.templates)):
            files = (file for file in root.rglob("*") if file.is_file() and not is_scratch(file.name))
            found |= {file.relative_to(root).as_posix(): file for file in files}
        return iter(sorted(found.items()))

    def template_for(self, family: str, game: Ruleset, folder: str, otherwise: str) -> str:
        """A kind's own template, if `pages/<family>/` has one for this game or for all games."""
        own = [f"{family}/{game.id}/{folder}.html", f"{family}/{folder}.html"]
        return str(self.templates.select_template([*own, otherwise]).name)

    def render(self, template: str, /, **context: Any) -> Markup:
        """A template under `pages/`, as HTML."""
        return Markup(self.templates.get_template(template).render(context))

    def page(
        self,
        address: str,
        template: str,
        /,
        *,
        title: str,
        description: str = "",
        game: Ruleset | None = None,
        wide: bool = False,
        engine: bool = False,
        scripts: Sequence[str] = (),
        styles: Sequence[str] = (),
        keywords: Sequence[str] = (),
        redirect: str = "",
        costly: Callable[[], dict[str, Any]] = dict,
        **context: Any,
    ) -> File:
        """The page at `address`, such as `tg/spells/`.

        `template` gives what stands inside `<main>`. `scripts` (modules), `styles` and `redirect` are paths
        from the site's root. A `wide` page is not held to the width of a column of text. Search finds any
        page that has a `description`, also by its `keywords`. `costly` gives more of the template's context, and
        is called only when the page is rendered. With `engine`, a link into the page starts its game's engine at once.
        """
        self.listed.append((address, title, description, game, keywords))

        def body() -> str:
            # Each step takes the place of the last, since a book is megabytes long.
            with explaining_templates():
                html = self.templates.get_template(template).render(
                    title=title, game=game, **context, **costly()
                )
                html = html.join(self.once(_layout, game, wide))
            html = rooted(html, address)
            return _html_block(html)

        meta = _meta(
            {
                "title": f"{title} · {game.short_name}" if game and title != game.name else title,
                "description": description,
                "game": game.id if game else "",
                "redirect": redirect,
                "engine": "early" if engine else "",
                "scripts": list(scripts),
                "styles": list(styles),
            }
        )
        return f"{address}index.html", Page(address, meta, body)


def _prose(site: Site, record: Record, path: FieldPath) -> Markup:
    game = site.game_of(record)
    return site.markdown(filled(record, path, game), game)


def _layout(site: Site, game: Ruleset | None, wide: bool) -> list[str]:
    """What stands before and after a page's content."""
    menu, slot = site.render("parts/menu.html", game=game), "<!-- content -->"
    return str(site.render("layout.html", content=Markup(slot), menu=menu, game=game, wide=wide)).split(slot)
