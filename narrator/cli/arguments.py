"""Reads the flags that several commands share: --players, --roles, --deal, --rule and --preset."""

import argparse
import re
import sys
from dataclasses import replace

from narrator.cli.flags import add_preset_argument
from narrator.errors import BadInput
from narrator.hosting.lobby.choices import DECK_NAMES, GameChoices, role_id
from narrator.hosting.lobby.stored_choices import check_role_names, with_settings
from narrator.rules.setup import check_player_count
from narrator.storage.home import stories_folder
from narrator.storage.player_lists import read_players
from narrator.storage.settings import Settings, load_settings
from narrator.story.loading.library import find_story
from narrator.story.story import Story
from narrator.story.text import quoted

# Too few for any game of many nights that is shipped.
SMALL_TABLES = (3, 4)


def add_table_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--players",
        metavar="N|NAME,NAME,…",
        help="how many are playing, or their names in seat order",
    )
    parser.add_argument(
        "--roles",
        metavar="ROLE=N,…",
        help="the deck, whose other cards are plain; or beginners, usual, chaos or surprise",
    )
    parser.add_argument(
        "--rule", metavar="NAME=VALUE", action="append", default=[], help="change a rule; may be repeated"
    )
    add_preset_argument(parser)


def read_seats(text: str, story: Story, may_be_few: bool = False) -> tuple[str | None, ...]:
    """A name, or None, for each seat."""
    players = read_players(text)
    count = players if isinstance(players, int) else len(players)
    try:
        check_player_count(story.rulebook, count)
    except BadInput as fault:
        if count not in SMALL_TABLES or story.rulebook.one_night:
            raise
        if not may_be_few:
            raise BadInput(f"{fault} For a table of {count} there is the story one-night.") from None
    return (None,) * players if isinstance(players, int) else players


def read_roles(text: str | None, story: Story) -> dict[str, int] | None:
    if text is None:
        return None
    roles: dict[str, int] = {}
    for item in text.strip().removesuffix(",").split(","):
        found = re.fullmatch(r"\s*([^=]+?)\s*(?:=\s*(\d{1,4})\s*)?", item)
        if not found or not found[1].strip():
            raise BadInput(f"--roles can't hold {quoted(item)}: write a role and a count, like mafia=2.")
        role = role_id(found[1], story)
        if role in roles:
            raise BadInput(f"--roles names {quoted(role)} twice: give its count once.")
        roles[role] = int(found[2] or 1)
    return roles


def read_deal(text: str | None, story: Story) -> tuple[str, ...] | None:
    return None if text is None else tuple(role_id(role, story) for role in text.split(","))


def read_rules(items: list[str]) -> dict[str, str]:
    rules = {}
    for item in (part for text in items for part in text.split(",")):
        name, equals, value = item.partition("=")
        if not equals:
            raise BadInput(f"--rule can't be {quoted(item)}: write a name and a value, like vote=point.")
        rules[name.strip().lower().replace("-", "_")] = value
    return rules


def read_choices(
    args: argparse.Namespace, story: Story, settings: Settings, may_be_few: bool = False
) -> GameChoices:
    """The flags of `add_table_arguments`, over the settings. There are no names if neither gives any."""
    check_role_names(settings.table)
    choices = with_settings(GameChoices(story, preset=read_preset(args, settings)), settings.table)
    if args.players is not None:
        choices = replace(choices, names=read_seats(args.players, story, may_be_few))
    elif story.rulebook.fewest_players == story.rulebook.most_players and not choices.names:
        choices = replace(choices, names=(None,) * story.rulebook.most_players)
    if (name := (args.roles or "").strip().lower()) in DECK_NAMES and role_id(
        name, story
    ) not in story.rulebook.roles:
        choices = replace(choices, seed=getattr(args, "seed", None)).with_deck_named(name)
    elif args.roles is not None:
        choices = replace(choices.with_usual_deck(), roles=read_roles(args.roles, story))
    return replace(choices, rules={**choices.rules, **read_rules(args.rule)})


def read_table(args: argparse.Namespace, story: Story, settings: Settings) -> GameChoices:
    """For a command that can't ask how many are playing."""
    choices = read_choices(args, story, settings)
    if not choices.names:
        raise BadInput("The number of players is missing: add --players N.")
    return choices


def read_preset(args: argparse.Namespace, settings: Settings) -> str:
    return args.preset or settings.preset


def settings_or_defaults() -> Settings:
    """For a command that can do without them, and so is not stopped by a mistake in them."""
    try:
        return load_settings()
    except BadInput as mistake:
        print(f"{mistake}\nThe settings were left out.", file=sys.stderr)
        return Settings()


def find_story_to_play(name: str) -> Story:
    """Points out where a user's file may have been read otherwise than it was meant."""
    story = find_story(name, stories_folder())
    for warning in story.warnings:
        print(warning, file=sys.stderr)
    return story
