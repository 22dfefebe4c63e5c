"""Reads the flags that several commands share: --players, --roles, --deal and --rule."""

import argparse
import re

from narrator.errors import BadInput
from narrator.rules.setup import Setup, check_player_count, make_setup
from narrator.story.story import Story
from narrator.story.text import clean_name, quoted


def add_table_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--players",
        metavar="N|NAME,NAME,…",
        help="how many are playing, or their names in seat order",
    )
    parser.add_argument("--roles", metavar="ROLE=N,…", help="the deck; the rest are the story's plain role")
    parser.add_argument(
        "--rule", metavar="NAME=VALUE", action="append", default=[], help="change a rule; may be repeated"
    )


def read_players(text: str, story: Story) -> tuple[str | None, ...]:
    """A name, or None, for each seat."""
    if re.fullmatch(r"[+-]?\d{1,9}", text.strip()):
        check_player_count(story.rulebook, int(text))
        return (None,) * int(text)
    if "," not in text:
        raise BadInput(
            f"--players can't be {quoted(text)}: give a number, or names with commas between them."
        )
    names = tuple(clean_name(name) for name in text.strip().removesuffix(",").split(","))
    check_player_count(story.rulebook, len(names))
    return names


def read_roles(text: str | None, story: Story) -> dict[str, int] | None:
    if text is None:
        return None
    roles: dict[str, int] = {}
    for item in text.strip().removesuffix(",").split(","):
        found = re.fullmatch(r"\s*([^=]+?)\s*(?:=\s*(\d{1,4})\s*)?", item)
        if not found or not found[1].strip():
            raise BadInput(f"--roles can't hold {quoted(item)}: write a role and a count, like mafia=2.")
        role = _role_id(found[1], story)
        if role in roles:
            raise BadInput(f"--roles names {quoted(role)} twice: give its count once.")
        roles[role] = int(found[2] or 1)
    return roles


def read_deal(text: str | None, story: Story) -> tuple[str, ...] | None:
    return None if text is None else tuple(_role_id(role, story) for role in text.split(","))


def read_rules(items: list[str]) -> dict[str, str]:
    rules = {}
    for item in (part for text in items for part in text.split(",")):
        name, equals, value = item.partition("=")
        if not equals:
            raise BadInput(f"--rule can't be {quoted(item)}: write a name and a value, like vote=point.")
        rules[name.strip().lower().replace("-", "_")] = value
    return rules


def read_table(args: argparse.Namespace, story: Story) -> tuple[tuple[str | None, ...], Setup]:
    """The names and the set-up, from the flags of `add_table_arguments`."""
    rulebook = story.rulebook
    if args.players is None and rulebook.fewest_players != rulebook.most_players:
        raise BadInput("The number of players is missing: add --players N.")
    names = (None,) * rulebook.most_players if args.players is None else read_players(args.players, story)
    return names, make_setup(story.rulebook, len(names), read_roles(args.roles, story), read_rules(args.rule))


def _role_id(text: str, story: Story) -> str:
    """The rulebook's name for a role comes first, and the story's own will do too."""
    name = text.strip().lower()
    own = (role for role in story.rulebook.roles if story.role_name(role).lower() == name)
    return name if name in story.rulebook.roles else next(own, name)
