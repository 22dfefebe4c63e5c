"""A theme for many nights, retold as a game of one: its place, voice and names carry over, and no rules."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from narrator.rules.effects import Ability
from narrator.rules.roles import Move
from narrator.rules.rulebook import Rulebook
from narrator.story.loading.layers import Layer
from narrator.story.story import Noun, Nouns, Story, Wording

_SETTING = ("language", "voice", "colours", "words", "respell", "cast", "choose_parts", "music", "plain")
# These tell of the place, and say nothing of how the game is played.
_SCENES = (
    *("game.welcome", "game.rematch", "night.falls", "together.falls", "day.breaks", "clock.up"),
    *("vote.out", "vote.all_out", "answer.secret", "recap.opens", "end.farewell"),
)


def setting_of(layer: Layer) -> Layer:
    return replace(layer, fields={key: node for key, node in layer.fields.items() if key in _SETTING})


class Retelling:
    """Whatever the story's `own` layers say stands over the theme."""

    def __init__(self, theme: Story, rulebook: Rulebook, own: Sequence[Layer]) -> None:
        self._theme, self._own_files = theme, {layer.root.file for layer in own}
        old = theme.rulebook
        checkers = [r.name for r in old.roles.values() if r.team == old.town and r.can(Ability.CHECK)]
        seers = [r.name for r in rulebook.roles.values() if r.team == rulebook.town and r.move is Move.LOOK]
        # Both are from the new name to the theme's.
        self._teams = {rulebook.town: old.town, rulebook.gang.team: old.gang.team}
        self._roles = {name: name for name in rulebook.roles if name in old.roles}
        self._roles |= dict(zip(seers, checkers[:1], strict=False))
        self._roles |= {rulebook.plain: old.plain, rulebook.gang.member: old.gang.member}
        self._sides = {"town": rulebook.town, "gang": rulebook.gang.team}

    def nouns(self, nouns: Nouns) -> Nouns:
        old = self._theme.nouns
        roles, teams = dict(nouns.roles), dict(nouns.teams)
        for new, theirs, names in ((roles, old.roles, self._roles), (teams, old.teams, self._teams)):
            new |= {name: self._renamed(new[name], theirs[names[name]]) for name in names}
        sides = {side: teams[team] for side, team in self._sides.items()}
        # The theme's lines may speak of roles that this game lacks.
        return Nouns(roles, teams, nouns.words, {**old.everywhere, **nouns.everywhere, **roles, **sides})

    def lines(self, lines: Mapping[str, Wording]) -> dict[str, Wording]:
        keys = {cue: cue for cue in _SCENES}
        keys |= {f"end.win.{team}": f"end.win.{old}" for team, old in self._teams.items()}
        found = {key: wording for key, old in keys.items() if (wording := self._theme.lines.get(old))}
        return {**lines} | {
            key: replace(wording, key=key)
            for key, wording in found.items()
            if wording.priority > 0 >= lines.get(key, lines[wording.cue.name]).priority
        }

    def pictures(self) -> dict[str, str | Path]:
        keys = {"place": "place", "night": "night", "day": "day", **self._roles}
        return {key: self._theme.pictures[old] for key, old in keys.items() if old in self._theme.pictures}

    def _renamed(self, noun: Noun, theirs: Noun) -> Noun:
        """It keeps its playing card, since the theme's may stand for another role here."""
        if noun.node and noun.node.file in self._own_files:
            return noun
        return replace(theirs, card=noun.card, say=tuple(form for form in noun.say if form in noun.card))
