"""Who won each finished game. It is noted at the end of the game's journal, so that no replay is needed."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from narrator.errors import NarratorError
from narrator.rules.rulebook import DRAW, LOVERS, Win
from narrator.script.playthrough import Playthrough
from narrator.storage.records import as_record
from narrator.storage.saved_games import add_note, closed_games, replay_saved


@dataclass(frozen=True)
class Result:
    """The names of these fields are stored keys: add to them, never rename."""

    story: str
    team: str
    # The team as the story calls it, with its article. Empty for a draw.
    side: str
    names: tuple[str | None, ...]
    winners: tuple[int, ...]
    # With cards, those still in at the end never told their roles. This many of them won.
    unseen: tuple[int, ...] = ()
    unseen_winners: int = 0
    # By the device's clock, which may be far out.
    ended_at: float = 0.0
    # The table said that it had had enough.
    ends_evening: bool = False


def result_of(game: Playthrough, ended_at: float) -> Result:
    assert game.script.over, "only a finished game has a result"
    setup, team, shown = game.plan.setup, game.script.over.winner, game.scene.shown
    side = "" if team == DRAW else game.story.nouns.teams[team].in_form("the", "")
    result = Result(game.plan.story, team, side, game.plan.names, (), ended_at=ended_at)
    if (known := game.script.winners()) is not None:
        return replace(result, winners=tuple(known))
    if setup.rulebook.one_night:
        # Any of a side's cards may lie in the middle, so one question names all of its players.
        fools = tuple(seat for seat in shown if setup.rulebook.win_of(shown[seat]) is Win.VOTED_OUT)
        is_open = team in (setup.rulebook.town, setup.rulebook.gang.team)
        return replace(result, winners=fools, unseen=setup.seats, unseen_winners=int(is_open))
    if team == LOVERS and not setup.team_size(team):
        return replace(result, winners=tuple(game.scene.alive))
    rulebook, alive = setup.rulebook, game.scene.alive
    winners = tuple(seat for seat, role in shown.items() if rulebook.roles[role].team == team)
    unseen = tuple(seat for seat in setup.seats if seat not in shown)
    missing = setup.team_size(team) - len(winners)
    winners += tuple(seat for seat in alive if seat in shown and rulebook.win_of(shown[seat]) is Win.SURVIVE)
    if missing >= len(unseen):
        return replace(result, winners=winners + unseen)
    return replace(result, winners=winners, unseen=unseen, unseen_winners=missing)


def note_result(path: Path, result: Result | None) -> None:
    """None is for a game that was given up."""
    add_note(path, {"result": asdict(result) if result else {}})


def amend_result(path: Path, **changes: Any) -> None:
    add_note(path, {"result": changes})


def note_new_names(path: Path, renamed: Mapping[str, str]) -> None:
    """They hold for this game and all before it."""
    add_note(path, {"renamed": dict(renamed)})


def results() -> Iterator[tuple[Path, Result]]:
    """Newest first, with each player under the name that they have now."""
    now_called: dict[str, str] = {}
    for path, notes in closed_games():
        for renamed in (note["renamed"] for note in reversed(notes) if "renamed" in note):
            now_called |= {old: now_called.get(new, new) for old, new in renamed.items()}
        noted = [note["result"] for note in notes if "result" in note]
        stored = {key: value for fields in noted for key, value in fields.items()}
        if result := as_record(stored, Result) if noted else _worked_out(path):
            yield (
                path,
                replace(result, names=tuple(now_called.get(name or "", name) for name in result.names)),
            )


def _worked_out(path: Path) -> Result | None:
    """For a game of an earlier release, or one that ended just as the power went."""
    with suppress(NarratorError, OSError):
        game = replay_saved(path)
        result = result_of(game, path.stat().st_mtime) if game.script.over else None
        note_result(path, result)
        return result
    return None
