"""Slips and sound edits to rule files, made as a person's typing would make them, and what `check` says of each."""

import re
from pathlib import Path
from random import Random

from compendium.checks import check_rules
from compendium.loading.folders import Folders

SCRAPS = [*":#|>[]{},&*!?'\"\t\\•’\u00a0é😀", ": ", "[[", "]]", "\n- ", "\n---\n", "<b>", "{xp}", " or ", "٣"]


def _swapped(pattern, make):
    """An edit that replaces one of the places that a pattern finds."""

    def edit(text, random, names):
        found = list(re.finditer(pattern, text.partition("\n")[2], re.MULTILINE))
        if not found:
            return text
        start, stop = (at + text.index("\n") + 1 for at in random.choice(found).span())
        return text[:start] + make(text[start:stop], random, names) + text[stop:]

    return edit


def _of_line(make):
    return _swapped(r"^.+\n", lambda line, *_: make(line))


def _new_name(old, random, names):
    return f"name: Fresh Start\nformer_names: [{old.removeprefix('name: ')}]"


EDITS = {
    "number": _swapped(
        r"(?<=[:\[,] )\d+|(?<=\[)\d", lambda n, random, _: str(int(n) + random.choice((-1, 1, 2)))
    ),
    "value": _swapped(
        r"(?<=^[a-z]{2}: )\d|(?<=^[a-z]{4}: )\d|(?<=^[a-z]{6}: )\d", lambda n, *_: str(int(n) + 1)
    ),
    "wording": _swapped(r"(?<=[a-z])\.$", lambda _, random, names: f", as with [[{random.choice(names)}]]."),
    "comment": _of_line(lambda line: f"# Why so?\n{line}"),
    "other name": _swapped(
        r"(?<=[\[,:] )[A-Z]\w+( [A-Z]\w+)*|(?<=\[)[A-Z][\w ]+", lambda _, r, names: r.choice(names)
    ),
    "rename": _swapped(r"^name: .+", _new_name),
    "careless rename": _swapped(
        r"^name: .+", lambda _, r, names: f"name: {r.choice(['Fresh Start', *names[:1]])}"
    ),
    "alias": _swapped(r"^name: .+", lambda line, random, names: f"{line}\naliases: {random.choice(names)}"),
    "typo in a key": _swapped(r"\w\w(?=\w: )", lambda pair, *_: pair[::-1]),
    "typo in a name": _swapped(r"(?<=[\[{ ][A-Z])[a-z]{2}|(?<={)[a-z]{2}", lambda pair, *_: pair[::-1]),
    "lost line": _of_line(lambda line: ""),
    "doubled line": _of_line(lambda line: line * 2),
    "indent": _of_line(lambda line: line[2:] if line.startswith("  ") else f" {line}"),
    "lost sign": _swapped(r"[:|\[\]{}]", lambda *_: ""),
    "scrap": _swapped(r"\b", lambda _, random, __: random.choice(SCRAPS)),
}


def seeded_drafts(game, count, seed=0):
    """Each is a text by its file's key. One in ten is a new entry, and one in ten changes two files."""
    random, names = Random(f"{game.id} {seed}"), [entry.name for entry in game.entries]
    texts = {f"{each.folder}/{each.slug}": each.source.text for each in game.entries} | {
        "ruleset": game.source.text
    }
    for number in range(count):
        drafts = {}
        while len(drafts) < 1 + (number % 10 == 4):
            key = "ruleset" if number % 100 == 12 and not drafts else random.choice(list(texts))
            edited = EDITS[random.choice(list(EDITS))](texts[key], random, random.sample(names, 3))
            if number % 10 == 9 and key != "ruleset":
                key, edited = f"{key.partition('/')[0]}/+1", re.sub("(?m)^name: ", "name: Second ", edited)
            if edited != texts.get(key):
                drafts[key] = edited
        yield drafts


def checked(rules, game, drafts, files):
    """The problems that `check` finds once each draft is saved in its file. `rules` is then put back."""
    olds = [rules / game / f"{key}.yaml" for key in drafts if "+" not in key]
    news = {rules.parent / files[key]: text for key, text in drafts.items()}
    before = {path: path.read_bytes() for path in olds}
    for path in olds:
        path.unlink()
    for path, text in news.items():
        assert not path.exists(), "a draft would overwrite another entry"
        path.write_text(text, "utf-8")
    problems = check_rules(Folders(Path(rules)), game).problems
    for path in news:
        path.unlink()
    for path, data in before.items():
        path.write_bytes(data)
    return [
        each.to_json()
        | {
            "message": each.message.replace(f"{rules.parent}/", ""),
            "file": each.file.removeprefix(f"{rules.parent}/"),
        }
        for each in problems
    ]
