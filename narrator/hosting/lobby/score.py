"""The score, of this evening and of all: the games that each side has won, and each player who has a name."""

import time
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from narrator.errors import BadInput
from narrator.hosting.lobby.conversation import Lobby
from narrator.script.asking import seat_choices
from narrator.script.playthrough import Playthrough
from narrator.script.steps import NOBODY, Ask, Kind, Say, aloud
from narrator.storage.home import stories_folder
from narrator.storage.results import Result, amend_result, note_new_names, note_result, result_of, results
from narrator.story.loading.library import find_story

# A break this long ends an evening. A board whose clock stands still while it is off sees no break, and there
# an evening lasts until the table says that it has had enough.
HOURS_BETWEEN_EVENINGS = 6


class Score:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        # These count as tonight's even if the clock is set in mid-evening.
        self._played: set[Path] = set()

    def note(self, game: Playthrough, journal: Path) -> None:
        note_result(journal, result_of(game, time.time()) if game.script.over else None)
        self._played.add(journal)

    def rename(self, renamed: Mapping[str, str]) -> None:
        for path, _ in islice(results(), 1 if renamed else 0):
            note_new_names(path, renamed)

    def end_evening(self) -> None:
        for path, _ in self._tonight()[-1:]:
            amend_result(path, ends_evening=True)

    def wins_tonight(self) -> Counter[str]:
        return _wins(result for _, result in self._tonight())

    def tell(self, names: Sequence[str | None], all_time: bool = False) -> None:
        """`names` has, for each of the lobby's seats, the name that its player last played under."""
        lobby = self._lobby
        story, present = lobby.story, lobby.names
        for number, (path, result) in enumerate(self._tonight(), 1):
            with suppress(BadInput):
                self._find_winners(path, result, number)
        lobby.use(story, present)
        every, tonight = [result for _, result in results()], [result for _, result in self._tonight()]
        told = every if all_time or not tonight else tonight
        cue = "score.games" if told is tonight else "score.all_time"
        lines = [aloud(cue, count=len(told)), *_sides(told)] if told else [aloud("score.none")]
        lines += (aloud("score.players", players=seats, count=n) for n, seats in _standings(told, names))
        for n, seats in _standings(every, names)[:1] if len(every) > len(told) else ():
            lines.append(aloud("score.leaders", players=seats, count=n, games=len(every)))
        lobby.say(*lines)

    def _tonight(self) -> list[tuple[Path, Result]]:
        """Oldest first."""
        games, later = [], time.time()
        for path, result in results():
            is_long_ago = later - result.ended_at > 3600 * HOURS_BETWEEN_EVENINGS
            if path not in self._played and (is_long_ago or result.ends_evening):
                break
            games.append((path, result))
            later = result.ended_at
        return games[::-1]

    def _find_winners(self, path: Path, result: Result, number: int) -> None:
        """Asked only now, since most tables never want the score."""
        winners, missing = result.winners, result.unseen_winners
        while missing > 0 and any(result.names):
            self._lobby.use(find_story(result.story, stories_folder()), result.names)
            unseen = seat_choices([seat for seat in result.unseen if seat not in winners], NOBODY)
            answer = self._lobby.talk.ask(
                Ask(aloud("score.who", number=number, team=result.team), unseen, Kind.SEATS)
            )
            seats = () if answer == NOBODY else tuple(map(int, answer.split()))
            winners, missing = winners + seats, missing - len(seats) if seats else 0
            amend_result(path, winners=winners, unseen_winners=missing)


def _wins(games: Iterable[Result]) -> Counter[str]:
    return Counter(name for game in games for seat in game.winners if (name := game.names[seat - 1]))


def _sides(games: Sequence[Result]) -> list[Say]:
    return [
        aloud("score.side", side=side, count=count) if side else aloud("score.draws", count=count)
        for side, count in Counter(game.side for game in games).most_common()
    ]


def _standings(games: Sequence[Result], names: Sequence[str | None]) -> list[tuple[int, list[int]]]:
    """Each number of wins, highest first, with the seats that have it."""
    wins = _wins(games)
    by_seat = {seat: wins[name] for seat, name in enumerate(names, 1) if name and wins[name]}
    return [(n, [seat for seat in by_seat if by_seat[seat] == n]) for n in sorted({*by_seat.values()})[::-1]]
