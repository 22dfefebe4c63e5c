"""A table arrives: it resumes a game, plays as last time, or sets a new one up by voice."""

from collections.abc import Callable

from narrator.errors import NarratorError
from narrator.hosting.commands import Stop
from narrator.hosting.dialogue.open_question import Deserted
from narrator.hosting.evening import Evening
from narrator.hosting.lobby.choices import GameChoices
from narrator.hosting.lobby.conversation import Lobby
from narrator.hosting.lobby.set_up import SetUp
from narrator.hosting.lobby.stored_choices import last_table, with_settings
from narrator.hosting.ports import Ports
from narrator.hosting.sign_off import NotSaved
from narrator.script.steps import aloud
from narrator.storage.saved_games import has_unfinished_game, resume_game, story_of_latest_game
from narrator.story.story import Story


def tell_of(error: NarratorError, ports: Ports, story: Story) -> None:
    Lobby(ports, story).say(aloud("lobby.problem", problem=str(error).splitlines()[0]))


def stand_by(ports: Ports, story: Story, preset: str, can_shut_down: Callable[[], bool]) -> None:
    # After a power cut the table is still there, and shouldn't have to call the narrator first.
    table_is_there = has_unfinished_game()
    while True:
        evening = Evening(ports, story, one_game=False, gives_up=True)
        try:
            if not (table_is_there or evening.lobby.wait_for_a_table(can_shut_down)):
                return
            welcome(evening, story, preset)
        except (Stop, Deserted):
            pass
        except NotSaved as error:
            # The table has been told, and the journal is kept until the disk takes it.
            if not isinstance(error.__cause__, Stop):
                raise
        except NarratorError as error:
            tell_of(error, ports, story)
        table_is_there = False


def welcome(evening: Evening, story: Story, preset: str) -> None:
    """`story` is the one that the settings name, if they name one."""
    lobby, table = evening.lobby, evening.ports.settings.table
    if has_unfinished_game():
        lobby.use(story_of_latest_game() or story)
        lobby.show()
        if lobby.talk.confirm(aloud("lobby.resume")):
            evening.resume(*resume_game())
            return
        lobby.use(story)
    lobby.show()
    last = last_table(preset)
    if last and table.story and last.story.source != story.source:
        last = None
    last = last and with_settings(last, table)
    choices = last or with_settings(GameChoices(story, preset=preset), table)
    set_up = SetUp(lobby, evening.score, choices)
    evening.begin(set_up.before_a_first_game(bool(last or table.story), bool(last and not table.players)))
