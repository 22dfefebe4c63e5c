"""`narrator hear`: shows what a game would make of some speech, from files, the microphone or text."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Hashable
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from narrator.cli.arguments import read_seats
from narrator.cli.wiring.game_ports import open_sound, settings_from
from narrator.errors import BadInput, NarratorError
from narrator.hosting.commands import day_commands
from narrator.recognisers import EARS
from narrator.rules.requests import TIE
from narrator.script.secrets.codes.slips import CODES
from narrator.script.steps import DONE, GUILTY, INNOCENT, NO, PASS, YES, Ask, Kind, Majority, aloud
from narrator.speech.expected import Expected, Heard, Meaning
from narrator.storage.home import stories_folder
from narrator.storage.settings import Settings
from narrator.story.loading.library import find_story, list_stories
from narrator.story.story import Story
from narrator.understanding.vocabulary import Vocabulary

if TYPE_CHECKING:
    from narrator.speech.hearing.ears import Ears

_LINE = aloud("hear")
QUESTIONS = {
    "seat": Ask(_LINE, (), Kind.SEAT),
    "seats": Ask(_LINE, (), Kind.SEATS),
    "vote": Ask(_LINE, (TIE,), Kind.SEAT),
    # Its majority depends on the players.
    "verdict": Ask(_LINE, (GUILTY, INNOCENT), Kind.VERDICT),
    "yes-no": Ask(_LINE, (YES, NO)),
    "number": Ask(_LINE, (), Kind.NUMBER),
    "code": Ask(_LINE, CODES[:1], Kind.CODE),
    "two-codes": Ask(_LINE, (" ".join(CODES[:2]),), Kind.CODE),
    "done": Ask(_LINE, (DONE,)),
    "role": Ask(_LINE, (), Kind.ROLE),
    # Its choices are the stories in the language.
    "story": Ask(_LINE, ()),
    "secrets": Ask(_LINE, ("cards", "host", "keypad", "codes", "phones")),
    # A player's own timed turn. Any seat stands for all.
    "speech": Ask(_LINE, ("1", "withdraw", PASS), Kind.NOMINATION),
    # A discussion, in which nothing has been asked.
    "command": None,
    # Whatever is said to the narrator, as if it had been called.
    "question": None,
}
PLAYERS = 10
POLL_SECONDS = 0.5


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="*", metavar="FILE", help="sound files; with none, the microphone until Ctrl-C")
    add("--expect", required=True, choices=QUESTIONS, help="the kind of answer to listen for")
    add("--text", action="store_true", help="read sentences from standard input, one a line, as if said")
    add("--players", metavar="N|NAME,NAME,…", help=f"how many seats, or their names (default: {PLAYERS})")
    add("--story", default="classic", help="gives the language and the role names (default: classic)")
    add("--ears", choices=EARS, help="the recogniser (default: whisper)")
    add("--microphone", metavar="NAME", help="part of a device's name, as `narrator doctor` lists it")


def run(args: Namespace) -> int:
    settings = settings_from(args)
    story = find_story(args.story, stories_folder())
    names = (None,) * PLAYERS if args.players is None else read_seats(args.players, story)
    expected = expectation(args.expect, story, names)
    if args.text and args.files:
        raise BadInput("--text reads standard input: leave out the files, or send one in with `<`.")
    if args.text:
        _hear_text(args.expect, expected)
    elif args.files:
        _hear_files(args.expect, args.files, expected, settings)
    else:
        _hear_microphone(args.expect, expected, story, settings)
    return 0


def expectation(kind: str, story: Story, names: tuple[str | None, ...]) -> Expected:
    question, stories = QUESTIONS[kind], []
    if question and kind == "story":
        stories = list_stories(stories_folder(), story.language.code)
        titles = {other.name: (other.title, other.name.replace("-", " ")) for other in stories}
        question = replace(question, choices=tuple(titles), forms=dict(titles))
    if question and kind == "verdict":
        voters = len(names) - 1
        question = replace(question, majority=Majority(voters // 2 + 1, voters))
    vocabulary = Vocabulary(story, names, stories)
    vocabulary.check_names()
    if kind == "question":
        return replace(vocabulary.expected(None, ()), understand=partial(_as_a_question, vocabulary))
    # Sentences are tried against every command, whether or not this story's rules have fouls.
    return vocabulary.expected(question, day_commands(fouls=True), amid_talk=kind in ("command", "speech"))


def _as_a_question(vocabulary: Vocabulary, text: str) -> Meaning:
    inquiry = vocabulary.read_inquiry(text).inquiry
    return Meaning(inquiry, sure=not inquiry.offers, addressed=True)


def printed(kind: str, value: Hashable) -> str | None:
    """An answer or a command as `narrator hear` shows it."""
    if not value:
        return None
    return f"nominate {value}" if kind == "speech" and str(value).isdecimal() else str(value)


def hear_file(ears: "Ears", expected: Expected, path: Path) -> Heard:
    """The first thing that a game would act on or ask about."""
    from narrator.speech.sound.samples import read_blocks

    ears.forget_room()
    ears.start(expected)
    heard = Heard(None)
    for block in read_blocks(path):
        heard = ears.feed(block) or heard
        if heard.value:
            return heard
    return ears.finish() or heard


def hear_question(ears: "Ears", expected: Expected, path: Path) -> Heard:
    """As in a game, its topic is read from the likeliest transcript, and not weighed by the recogniser."""
    from narrator.speech.sound.samples import read_blocks

    ears.forget_room()
    ears.start(replace(expected, understand=lambda _: None))
    parts = [heard for heard in (*map(ears.feed, read_blocks(path)), ears.finish()) if heard]
    text = " ".join(part.text for part in parts)
    meaning = expected.understand(text) if text else None
    return Heard(
        meaning and meaning.value, bool(meaning and meaning.sure), sum(p.ms for p in parts), text=text
    )


def _hear_text(kind: str, expected: Expected) -> None:
    for line in sys.stdin.buffer:
        text = line.decode("utf-8-sig", errors="replace").rstrip("\r\n")
        meaning = expected.understand(text)
        answer = printed(kind, meaning and meaning.value)
        sure = bool(answer and meaning and meaning.sure)
        print(json.dumps({"text": text, "answer": answer, "sure": sure}), flush=True)


def _hear_files(kind: str, files: list[str], expected: Expected, settings: Settings) -> None:
    from narrator.speech.hearing.loading import open_ears
    from narrator.speech.sound.samples import read_blocks
    from narrator.ui.progress import progress_bar

    # A wrong name is refused before any download.
    for file in files:
        next(read_blocks(Path(file)))
    with progress_bar() as progress:
        ears = open_ears(settings.ears, expected.language, progress, settings.models)
    for file in files:
        _report(kind, file, (hear_question if kind == "question" else hear_file)(ears, expected, Path(file)))


def _hear_microphone(kind: str, expected: Expected, story: Story, settings: Settings) -> None:
    with suppress(KeyboardInterrupt), closing(open_sound(settings, story, listens=True)) as audio:
        if audio.can_hear:
            print("Listening. Ctrl-C ends it.", file=sys.stderr, flush=True)
        while audio.can_hear:
            if heard := audio.listen(expected, POLL_SECONDS):
                _report(kind, None, heard)
            for reason in filter(None, map(audio.reason, audio.notices())):
                print(reason, file=sys.stderr)
        raise NarratorError("The narrator can't hear: run `narrator doctor`, or name some sound files.")


def _report(kind: str, file: str | None, heard: Heard) -> None:
    line = {"file": file, "answer": printed(kind, heard.value), "sure": heard.sure, "ms": round(heard.ms)}
    print(json.dumps(line), flush=True)
