"""`narrator preview`: a story's sample game or its lines, to read, to hear or to keep as a sound file."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Collection, Sequence
from contextlib import closing
from pathlib import Path

from narrator.cli.arguments import (
    find_story_to_play,
    read_preset,
    read_seats,
    settings_or_defaults,
)
from narrator.cli.flags import add_preset_argument
from narrator.cli.wiring.game_ports import open_sound, settings_from
from narrator.cli.wiring.voice_choice import chosen_voice, voice_spec
from narrator.errors import BadInput
from narrator.hosting.dialogue.spoken_parts import spoken_parts
from narrator.script.made_up_games.sample_game import sample_evening
from narrator.story.authoring.samples import sample_lines
from narrator.story.facts import FACTS
from narrator.story.story import Story
from narrator.story.teller import Line
from narrator.story.text import printable, quoted
from narrator.suggestions import suggest
from narrator.ui.progress import progress_bar

NIGHT_FALLS, DAY_BREAKS = "night.falls", "day.breaks"
# Previewed on their own, these cues are heard over the night sound.
NIGHT_CUES = (NIGHT_FALLS, "meet.", "wake.", "sleep.", "shot.")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("story", metavar="STORY", help="a story's name or file")
    which = parser.add_mutually_exclusive_group().add_argument
    which("--cue", help="this cue's lines, in place of a sample game")
    which("--all", action="store_true", help="every line that the story can say")
    which("--players", metavar="N", help="a number, or names (default: the fewest who get most roles)")
    parser.add_argument(
        "--games", type=int, choices=range(1, 11), metavar="N", default=1, help="so many in a row"
    )
    parser.add_argument("--plot", metavar="NAME", help="tell this plot")
    parser.add_argument("--fact", metavar="NAME", action="append", default=[], help="make this fact hold")
    parser.add_argument("--surprises", action="store_true", help="play with surprises")
    parser.add_argument("--seed", metavar="N", type=int, default=1, help="another number gives another game")
    add_preset_argument(parser)
    how = parser.add_mutually_exclusive_group().add_argument
    how("--speak", action="store_true", help="say it aloud")
    how("--out", metavar="FILE", type=Path, help="write it to a .wav, .ogg, .flac or .mp3 file")
    parser.add_argument("--voice", metavar="NAME", help="a voice profile, or `system`")


def run(args: Namespace) -> int:
    story = find_story_to_play(args.story)
    _refuse_unknown("plot", [args.plot] if args.plot else [], story.scenery.plots)
    _refuse_unknown("fact", args.fact, FACTS)
    if args.all or args.cue is not None:
        lines = list(sample_lines(story, args.cue, args.fact, args.plot))
    else:
        preset = read_preset(args, settings_or_defaults())
        names = read_seats(str(_fullest_game(story, preset)) if args.players is None else args.players, story)
        rules = {"surprises": "yes"} if args.surprises else {}
        games = sample_evening(
            story, names, args.seed, args.games, preset, rules=rules, plot=args.plot, facts=args.fact
        )
        lines = [line for game in games for line in game]
    if not lines:
        raise BadInput("None of those lines depends on that: leave out --fact and --plot to read them all.")
    at_night = args.cue is not None and lines[0][0].startswith(NIGHT_CUES)
    if args.out:
        _write(args, story, lines, at_night)
    elif args.speak:
        _speak(args, story, lines, at_night)
    else:
        for cue, line in lines:
            _show(cue, line)
    return 0


def _refuse_unknown(what: str, names: Sequence[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            cure = suggest(name, known, "`narrator check STORY --facts` lists them.")
            raise BadInput(f"There is no {what} {quoted(name)}: {cure}")


def _fullest_game(story: Story, preset: str) -> int:
    """The fewest players with whom most of the story's roles are heard."""
    decks = story.rulebook.under(preset).decks
    return max(sorted(decks), key=lambda players: sum(count > 0 for count in decks[players].values()))


def _show(cue: str, line: Line) -> None:
    """With its cue, so that a writer knows what to change."""
    print(f"{cue:<21} {line.text}", flush=True)


def _speak(args: Namespace, story: Story, lines: Sequence[tuple[str, Line]], at_night: bool) -> None:
    with closing(open_sound(settings_from(args), story, listens=False)) as audio:
        audio.night_sound(at_night)
        for at, (cue, line) in enumerate(lines):
            audio.prepare(spoken_parts(soon) for _, soon in lines[at : at + 3])
            if cue in (NIGHT_FALLS, DAY_BREAKS) and not args.all:
                audio.night_sound(cue == NIGHT_FALLS)
            _show(cue, line)
            audio.say(spoken_parts(line))


def _write(args: Namespace, story: Story, lines: Sequence[tuple[str, Line]], at_night: bool) -> None:
    # Imported late, so that a printed preview needs none of the audio libraries.
    from narrator.speech.speaking.render import render

    settings = settings_from(args)
    spec, parts = voice_spec(story, chosen_voice(settings)), [spoken_parts(line) for _, line in lines]
    with progress_bar() as progress:
        warnings = render(spec, parts, args.out, night=at_night, progress=progress, models=settings.models)
    for warning in warnings:
        print(warning, file=sys.stderr)
    print(printable(f"Wrote {args.out}"))
