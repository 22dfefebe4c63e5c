"""Opens the terminal, the keys and the sound card that games are played with."""

import argparse
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING

from narrator.cli.wiring.console import Screens, open_console
from narrator.cli.wiring.voice_choice import chosen_voice, voice_spec
from narrator.errors import BadInput, NarratorError
from narrator.hosting.ports import Ports
from narrator.storage.memory import recall
from narrator.storage.phone_record import recall_phones
from narrator.storage.settings import TIMERS, Settings, load_settings
from narrator.story.files.reader import read_factor
from narrator.story.story import Story
from narrator.story.text import quoted
from narrator.ui.web.address import Listener, read_address
from narrator.ui.web.port import WebPort

if TYPE_CHECKING:
    from narrator.speech.audio import Audio


def settings_from(args: argparse.Namespace) -> Settings:
    """The settings file, with the flags over it."""
    flags = {name: getattr(args, name, None) for name in ("ears", "voice", "speaker", "microphone", "light")}
    if (timers := getattr(args, "timers", None)) is not None:
        flags["timers"] = read_factor(timers, *TIMERS)
        if flags["timers"] is None:
            raise BadInput(
                f"--timers can't be {quoted(timers)}: use a number from {TIMERS[0]} to {TIMERS[1]:g}."
            )
    return replace(load_settings(), **{name: value for name, value in flags.items() if value is not None})


@contextmanager
def open_game_ports(
    args: argparse.Namespace,
    settings: Settings,
    story: Story,
    pad: bool,
    standby: bool = False,
    phones: bool = False,
) -> Iterator[Ports]:
    """With `phones`, the game starts the server itself, once there are seats to take."""
    voice = chosen_voice(settings)
    last = recall_phones()
    wanted = None if args.listen is None else read_address(args.listen)
    with ExitStack() as stack:
        listener = stack.enter_context(closing(Listener(wanted, last)))
        if wanted:
            listener.bind()
        audio = None if args.text else _audio_or_typing(settings, story, args.json, standby)
        if audio:
            stack.callback(audio.close)
        console = stack.enter_context(
            open_console(
                text=audio is None,
                json=args.json,
                screen=False if args.no_screen else None,
                pad=pad and (audio is not None or args.no_screen),
                light=settings.light,
            )
        )
        if audio and not (audio.can_hear or console.has_keys() or standby or wanted or phones):
            raise NarratorError(
                "The narrator can neither hear nor be typed to: run `narrator doctor`, or play with --text."
            )
        pages = WebPort(story, console.keyboard, console.screen.show, listener, last)
        stack.callback(pages.close)
        if wanted and not phones:
            pages.serve(phones=False)

        def use_story(story: Story) -> None:
            pages.use_story(story)
            if audio:
                audio.use_voice(voice_spec(story, voice))

        yield Ports(
            Screens([pages, console.screen]),
            console.keyboard,
            audio,
            settings,
            console.scripted and not pages.serving,
            console.has_keys,
            console.has_screen,
            console.has_light,
            use_story,
            now=audio.clock.now if audio else time.monotonic,
            pages=pages,
        )


def open_sound(settings: Settings, story: Story, *, listens: bool, wait: bool = False) -> "Audio":
    """The caller closes it."""
    from narrator.speech.audio import open_audio
    from narrator.speech.notices import Notice
    from narrator.ui.progress import progress_bar

    with progress_bar() as progress:
        audio = open_audio(
            voice_spec(story, chosen_voice(settings)),
            ears=settings.ears if listens else None,
            speaker=settings.speaker,
            microphone=settings.microphone,
            progress=progress,
            models=settings.models,
            wait_for_devices=wait,
        )
    audio.volume = recall().volume or settings.volume
    for reason in filter(None, map(audio.reason, (Notice.NO_EARS, Notice.FALLBACK_VOICE))):
        print(reason, file=sys.stderr)
    return audio


def _audio_or_typing(settings: Settings, story: Story, json: bool, standby: bool) -> "Audio | None":
    from narrator.speech.sound.devices import NoSoundCard

    try:
        return open_sound(settings, story, listens=True, wait=standby)
    except NoSoundCard as error:
        if json or not (sys.stdin and sys.stdin.isatty()):
            raise NarratorError(f"{error} Or add --text, to play typed.") from None
        print(f"{error}\nPlay typed instead? [Y/n] ", end="", file=sys.stderr, flush=True)
        if sys.stdin.readline().lower()[:1] not in ("y", "\n"):
            raise NarratorError("No game was started: mend the sound, or add --text to play typed.") from None
        return None
