"""`narrator doctor`: tries the speaker and the microphone, and says what to change."""

from argparse import ArgumentParser, Namespace


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("story", nargs="?", default="classic", help="use this story's voice and language")
    parser.add_argument("--speaker", metavar="NAME", help="part of the speaker's name")
    parser.add_argument("--microphone", metavar="NAME", help="part of the microphone's name")
    parser.add_argument("--ears", choices=("whisper", "vosk"), help="the recogniser to try")


def run(args: Namespace) -> int:
    from contextlib import closing

    from narrator.cli import autostart
    from narrator.cli.progress import progress_bar
    from narrator.cli.sound_check import check_sound, print_devices
    from narrator.cli.voicing import voice_spec
    from narrator.errors import NarratorError
    from narrator.speech.room import open_room
    from narrator.story.library import find_story
    from narrator.table.home import stories_folder
    from narrator.table.settings import load_settings

    settings = load_settings()
    story = find_story(args.story, stories_folder())
    if autostart.is_running():
        raise NarratorError(
            "The narrator's service is using the sound: run `sudo systemctl stop narrator`, then this again."
        )
    print_devices()
    with progress_bar() as progress:
        room = open_room(
            voice_spec(story),
            ears=args.ears or settings.ears,
            speaker=args.speaker or settings.speaker,
            microphone=args.microphone or settings.microphone,
            progress=progress,
            models=settings.models,
        )
    with closing(room):
        room.volume = settings.volume
        can_play = check_sound(room, story)
    print("A game can be played by voice." if can_play else "A game can't be played by voice yet.")
    return 0 if can_play else 1
