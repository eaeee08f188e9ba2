"""A fight that a test plays by its fighters' names."""

import json
from copy import deepcopy

from compendium.engine.tg.fight.commands import EMPTY, play
from compendium.engine.tg.fight.offers import consider


class Fight:
    """It starts in the order given. A name is a ready-made hero or a monster, and a mapping is a character."""

    def __init__(self, game, *fighters):
        self.game, self.state, self.log = game, EMPTY, []
        heroes = [hero.name for hero in game.of_kind("hero")]
        for each in fighters:
            self.do(
                "add",
                **{"character" if isinstance(each, dict) else "hero" if each in heroes else "monster": each},
            )
        if fighters:
            self.do("start", as_listed=True)

    def id(self, name):
        return next(id for id, each in self.state["fighters"].items() if each["name"] == name)

    def __getitem__(self, name):
        return self.state["fighters"][self.id(name)]

    def marks(self, name):
        return [mark["name"] for mark in self[name]["marks"]]

    @property
    def order(self):
        return [self.state["fighters"][id]["name"] for id in self.state["order"]]

    @property
    def turn(self):
        return self.state["round"], self.state["fighters"][self.state["turn"]]["name"]

    def do(self, what, seed=1, **fields):
        """As the page does, it keeps only what JSON can hold."""
        before = deepcopy(self.state)
        answer = json.loads(json.dumps(play(self.game, self.state, {"do": what, **fields}, seed)))
        assert self.state == before
        self.state = answer["state"]
        self.log.append(answer["entry"])
        return answer["entry"]

    def _choice(self, who, act, targets, more):
        return {"who": self.id(who), "act": act, "targets": [self.id(each) for each in targets], **more}

    def act(self, who, act, *targets, dice=(), **more):
        """`dice` are the actor's, and then each target's."""
        typed = dict(zip(["attack", *map(self.id, targets)], dice, strict=False))
        return self.do("act", **self._choice(who, act, targets, more), dice=typed)

    def consider(self, who, act="", *targets, **more):
        return json.loads(json.dumps(consider(self.game, self.state, self._choice(who, act, targets, more))))

    def set(self, who, field, **how):
        return self.do("set", who=self.id(who), field=field, **how)

    def mark(self, who, name):
        return self.do("mark", who=self.id(who), name=name)

    def end_turn(self, times=1):
        for _ in range(times):
            entry = self.do("end turn")
        return entry
