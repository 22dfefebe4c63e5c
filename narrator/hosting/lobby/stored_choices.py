"""A table's choices, taken from the settings, from the last evening, or from a saved game."""

from contextlib import suppress
from dataclasses import replace

from narrator.errors import BadInput
from narrator.hosting.lobby.choices import GameChoices, as_spoken, role_id, way_word
from narrator.rules.options import RETIRED, read_option
from narrator.rules.rulebook import DEFAULT_PRESET
from narrator.rules.ways import Way
from narrator.script.plan import Plan
from narrator.storage.home import stories_folder
from narrator.storage.memory import LastTable, recall, remember
from narrator.storage.table_settings import TableSettings
from narrator.story.loading.library import find_story, list_stories
from narrator.story.story import Story
from narrator.story.text import quoted
from narrator.suggestions import suggest


def with_settings(choices: GameChoices, table: TableSettings) -> GameChoices:
    """The settings' players, secrets, roles and rules, over `choices`."""
    choices = replace(choices, names=table.players or choices.names)
    return with_house_rules(choices.with_way(table.secrets or choices.way), table)


def with_house_rules(choices: GameChoices, table: TableSettings) -> GameChoices:
    """One file serves every story, so a role or a rule that this story lacks is passed over."""
    story, rulebook = choices.story, choices.story.rulebook
    rules = {name: value for name, value in table.rules.items() if name in rulebook.options}
    choices = replace(choices, rules={**choices.rules, **rules})
    if rulebook.fixed_deck:
        return choices
    deck = {role_id(name, story): count for name, count in (table.roles or {}).items()}
    if deck and deck.keys() <= rulebook.roles.keys():
        choices = replace(choices, roles=deck, role_changes={})
    counts = dict.fromkeys(table.with_roles, 1) | dict.fromkeys(table.without_roles, 0)
    changes = {role: n for name, n in counts.items() if (role := role_id(name, story)) in rulebook.roles}
    return replace(choices, role_changes={**choices.role_changes, **changes})


def check_role_names(table: TableSettings) -> None:
    """A role that no story has is a slip of the pen, and must not be passed over in silence."""
    names = [*(table.roles or ()), *table.with_roles, *table.without_roles]
    stories = list_stories(stories_folder()) if names else []
    for name in names:
        if not any(role_id(name, story) in story.rulebook.roles for story in stories):
            known = dict.fromkeys(role for story in stories for role in story.rulebook.roles)
            cure = suggest(name.lower(), known, "see the manual's page on the rules.")
            raise BadInput(f"The settings name the role {quoted(name)}, which no story has: {cure}")


def remember_table(choices: GameChoices) -> None:
    roles = None if choices.roles is None else dict(choices.roles)
    if choices.drawn:
        roles = as_spoken(choices.story.rulebook, choices.setup().deck)
    table = LastTable(
        choices.story.source,
        list(choices.names),
        Way.CARDS if choices.way is Way.HOST else way_word(choices.way),
        choices.way is Way.HOST,
        roles,
        dict(choices.rules),
        dict(choices.role_changes),
    )
    with suppress(OSError):
        remember(replace(recall(), table=table))


def last_table(preset: str) -> GameChoices | None:
    """If its story is still there, and its deck and rules still fit it."""
    if table := recall().table:
        with suppress(BadInput, ValueError, OSError):
            choices = GameChoices(
                find_story(table.story, stories_folder()),
                tuple(table.names),
                Way.HOST if table.host else Way(table.secrets),
                table.roles,
                {name: value for name, value in table.rules.items() if name not in RETIRED},
                preset=preset,
                role_changes=table.role_changes,
            )
            choices.with_way(Way.PHONES).plan()
            return choices
    return None


def choices_behind(plan: Plan, story: Story) -> GameChoices:
    """A saved game keeps its options and deck in full. Those that aren't its preset's are the table's own."""
    rulebook, options = story.rulebook, plan.setup.options
    usual = GameChoices(story, plan.names, plan.way, preset=plan.preset or DEFAULT_PRESET)
    changed = (
        name for name, text in usual.options.items() if read_option(name, text) != getattr(options, name)
    )
    rules = {name: option_text(getattr(options, name)) for name in changed}
    before = as_spoken(rulebook, usual.setup().deck) if usual.seats_everyone else {}
    after = as_spoken(rulebook, plan.setup.deck)
    changes = {role: after.get(role, 0) for role in before | after if after.get(role) != before.get(role)}
    return replace(usual, rules=rules, role_changes=changes)


def option_text(value: object) -> str:
    """As `--rule` takes it."""
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)
