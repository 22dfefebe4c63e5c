"""The evening's score: the games that each side has won, and each player who has a name."""

from collections import Counter
from dataclasses import dataclass

from narrator.hosting.lobby.choices import GameChoices
from narrator.hosting.lobby.conversation import Lobby
from narrator.rules.rulebook import DRAW, LOVERS
from narrator.script.asking import seat_choices
from narrator.script.playthrough import Playthrough
from narrator.script.steps import NOBODY, Ask, Kind, Say, aloud
from narrator.story.story import Story


@dataclass
class _Result:
    story: Story
    names: tuple[str | None, ...]
    team: str
    winners: list[int]
    # With cards, those who were still in at the end never told the narrator their roles.
    unseen: list[int]
    unseen_winners: int


class Score:
    def __init__(self) -> None:
        self._results: list[_Result] = []

    def note(self, game: Playthrough) -> None:
        assert game.script.over, "only a finished game counts"
        setup, team, shown = game.plan.setup, game.script.over.winner, game.scene.shown
        if (known := game.script.winners()) is not None:
            self._results.append(_Result(game.story, game.plan.names, team, known, [], 0))
            return
        if team == LOVERS and not setup.team_size(team):
            self._results.append(_Result(game.story, game.plan.names, team, list(game.scene.alive), [], 0))
            return
        winners = [seat for seat, role in shown.items() if setup.rulebook.roles[role].team == team]
        unseen = [seat for seat in setup.seats if seat not in shown]
        missing = setup.team_size(team) - len(winners)
        self._results.append(_Result(game.story, game.plan.names, team, winners, unseen, missing))

    def rename(self, old: str, new: str) -> None:
        """A name that is put right keeps its wins."""
        for result in self._results:
            result.names = tuple(new if name == old else name for name in result.names)

    def tell(self, lobby: Lobby, choices: GameChoices) -> None:
        if not self._results:
            lobby.say(aloud("score.none"))
            return
        for number, result in enumerate(self._results, 1):
            _find_winners(lobby, result, number)
        lobby.use(choices.story, choices.names)
        lobby.say(aloud("score.games", count=len(self._results)), *self._sides(), *self._players(choices))

    def _sides(self) -> list[Say]:
        sides = Counter(
            result.story.nouns.teams[result.team].in_form("the", "") if result.team != DRAW else None
            for result in self._results
        )
        return [
            aloud("score.side", side=side, count=count) if side else aloud("score.draws", count=count)
            for side, count in sides.most_common()
        ]

    def _players(self, choices: GameChoices) -> list[Say]:
        wins = Counter(result.names[seat - 1] for result in self._results for seat in result.winners)
        seats: dict[int, list[int]] = {}
        for seat, name in enumerate(choices.names, 1):
            if name and wins[name]:
                seats.setdefault(wins[name], []).append(seat)
        return [aloud("score.players", players=seats[n], count=n) for n in sorted(seats, reverse=True)]


def _find_winners(lobby: Lobby, result: _Result, number: int) -> None:
    """Asked only now, since most tables never want the score."""
    while result.unseen_winners > 0 and any(result.names):
        if result.unseen_winners >= len(result.unseen):
            result.winners += result.unseen
            result.unseen_winners = 0
            return
        lobby.use(result.story, result.names)
        line = aloud("score.who", number=number, team=result.team)
        answer = lobby.talk.ask(Ask(line, seat_choices(result.unseen, NOBODY), Kind.SEAT))
        if seat := 0 if answer == NOBODY else int(answer):
            result.winners.append(seat)
            result.unseen.remove(seat)
        result.unseen_winners = result.unseen_winners - 1 if seat else 0
