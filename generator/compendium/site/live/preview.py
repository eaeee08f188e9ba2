"""The site as `serve` shows it: a save checks the games that it touched, and a file is made when it is asked for."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from pathlib import Path

from compendium.checks import check_rules
from compendium.loading.folders import Folders
from compendium.model.problems import Problem, ProblemsFound, errors
from compendium.model.rulesets import Compendium
from compendium.site.generate import generate
from compendium.site.making.pages import Content, File
from compendium.site.output.theming import Theme


class Preview:
    """Gives the files of a full build of the last rules that passed the check, but for the offline pack."""

    def __init__(self, folders: Folders) -> None:
        self.folders = folders
        self._compendium = Compendium([])
        self.theme = Theme(folders, self._compendium)
        self._unchecked: set[Path] = set()
        self._start_over()

    def _start_over(self) -> None:
        self._listed: dict[str, Content] = {}
        self._unlisted: Iterator[File] = generate(self._compendium, self.folders)

    def _games_touched(self) -> set[str]:
        """None of them if a change reaches further than the entries of games that are already loaded."""
        games = {self.folders.rules / id for id in self._compendium.rulesets}
        touched = {path.parent.parent for path in self._unchecked}
        if self.folders.house in touched and (housed := self._compendium.housed):
            touched = touched - {self.folders.house} | {self.folders.rules / housed.id}
        return (
            {game.name for game in touched} if touched <= games and all(map(Path.is_dir, touched)) else set()
        )

    def update(self, changed: Collection[Path] = ()) -> list[Problem]:
        """Takes in these saved files, and gives the warnings. After an error the site stays as it was."""
        self._unchecked.update(changed)
        # The games never mix, so a change to one cannot break another.
        touched = self._games_touched()
        if not touched:  # A schema may have changed.
            self.folders.sound_files = {}
        reports = [check_rules(self.folders, id) for id in sorted(touched)] or [check_rules(self.folders)]
        problems = [problem for report in reports for problem in report.problems]
        if errors(problems):
            raise ProblemsFound(problems)
        games = dict(self._compendium.rulesets) if touched else {}
        for report in reports:
            games |= report.compendium.rulesets
        compendium = Compendium(list(games.values()))
        self.theme = self.theme if touched else Theme(self.folders, compendium)
        self._compendium = compendium
        self._unchecked.clear()
        self._start_over()
        return problems

    def file(self, path: str) -> bytes | None:
        """The file at a path such as `tg/index.html`. The site is generated only as far as that file."""
        try:
            while path not in self._listed and (file := next(self._unlisted, None)):
                self._listed[file[0]] = file[1]
        except Exception:
            self._start_over()  # A generator ends when it raises, and the rest would seem not to exist.
            raise
        if path not in self._listed:
            return None
        finished = self._listed[path] = self.theme.finish(self._listed[path])
        return finished
