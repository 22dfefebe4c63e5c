"""Processor time for a change at the set-up, and for the score over few saved games and many."""

import os
import tempfile
import time
from collections.abc import Callable

from bench.briskness import random_game
from narrator.hosting.lobby.changes.game import apply
from narrator.hosting.lobby.choices import GameChoices
from narrator.hosting.lobby.draft import Draft, Room
from narrator.hosting.lobby.questions import AskOpenly, intents_in
from narrator.hosting.lobby.showing import offer_of
from narrator.rules.rulebook import DEFAULT_PRESET
from narrator.script.steps import NO, YES, aloud
from narrator.storage.results import note_result, result_of, results
from narrator.storage.saved_games import start_game
from narrator.storage.settings import Settings
from narrator.story.loading.library import find_story
from narrator.story.story import Story
from narrator.understanding.intents import CHANGES
from narrator.understanding.vocabulary import Vocabulary

SENTENCE = "add a jester and no seer, Zoe is joining, she sits between 2 and 3"


def report(what: str, work: Callable[[], object]) -> None:
    """The least of three runs."""
    seconds = []
    for _ in range(3):
        began = time.process_time()
        work()
        seconds.append(time.process_time() - began)
    print(f"{what}: {1000 * min(seconds):.0f} ms")


def time_a_change(story: Story, players: int) -> None:
    names = tuple(f"Player {chr(97 + seat // 26)}{chr(97 + seat % 26)}" for seat in range(players))
    draft = Draft(Room(Settings(), {story.name: story}, lambda _: True), GameChoices(story, names))
    question = AskOpenly(aloud("setup.deal"), (YES, NO), sentences=CHANGES)

    def change() -> None:
        meaning = Vocabulary(story, names).read_typed(SENTENCE, question)
        assert meaning and isinstance(meaning.value, str)
        assert apply(draft, intents_in(meaning.value)).choices.names[2] == "Zoe"

    report(f"four changes in a breath, {players} players", change)
    # The odds of a deck are worked out only once, so each run has another rule.
    drafts = (draft.choosing(rules={"meeting": str(seconds)}) for seconds in range(5, 60))
    report(f"a new deck on the table page, {players} players", lambda: offer_of(next(drafts), {}))


def time_the_score(story: Story, games: int) -> None:
    game = random_game(story, 9, DEFAULT_PRESET, False, 1)
    with tempfile.TemporaryDirectory() as os.environ["NARRATOR_HOME"]:
        for _ in range(games):
            _, journal = start_game(game.plan, story)
            journal.save(game.record)
            journal.close_game()
            note_result(journal.path, result_of(game, 0))
        report(f"the results of {games} games", lambda: list(results()))


def main() -> None:
    story = find_story("werewolf", None)
    for players in (7, 29):
        time_a_change(story, players)
    for games in (5, 500):
        time_the_score(story, games)


if __name__ == "__main__":
    main()
