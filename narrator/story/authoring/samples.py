"""Every line of a story, filled with made-up facts, for its author to read or hear."""

from collections.abc import Collection, Iterator

from narrator.errors import BadInput
from narrator.rules.effects import Ability
from narrator.rules.rulebook import Rulebook
from narrator.story.catalogue import Kind
from narrator.story.facts import VALUES
from narrator.story.story import Story, Wording
from narrator.story.teller import Line, Teller
from narrator.story.text import quoted
from narrator.suggestions import suggest

# Words in a cue's name that show which kind of role it is usually told of.
_HINTS = {
    Ability.STRIKE: ("strike", "struck", "came", "loner", "foiled", "stopped"),
    Ability.PROTECT: ("protect", "saved", "marker", "repeat"),
    Ability.CHECK: ("check", "scare"),
}


def sample_lines(
    story: Story, cue: str | None = None, facts: Collection[str] = (), plot: str | None = None
) -> Iterator[tuple[str, Line]]:
    """Each variant with its key: of one cue, or of all. Facts or a plot leave those that need them."""
    chosen = [w for key, w in story.lines.items() if cue is None or cue.lower() in (key, w.cue.name)]
    if cue is not None and not chosen:
        cure = suggest(cue.lower(), story.lines, "use --all to list them.")
        raise BadInput(f"There is no cue {quoted(cue)}: {cure}")
    teller, cast = Teller(story, (), seed=0), story.scenery.cast
    for wording in sorted(chosen, key=lambda wording: (wording.cue.topic, wording.key)):
        made_up, needed = _facts(story, wording), {*facts, plot} - {None, *wording.key.split(".")[2:3]}
        for at, variant in enumerate(v for v in wording.variants if v.needs >= needed):
            parts = [part for part in cast if all(slot.form in cast[part] for slot in variant.things)]
            if not variant.things:
                yield wording.key, teller.fill(wording.cue, variant.pieces, made_up)
            elif parts:
                dressed = Teller(story, (), seed=0, parts=[parts[at % len(parts)]] * 3)
                yield wording.key, dressed.fill(wording.cue, variant.pieces, made_up)


def _facts(story: Story, wording: Wording) -> dict[str, object]:
    rulebook, cue = story.rulebook, wording.cue
    words = story.language.deal_words
    made_up: dict[Kind, object] = {
        Kind.PLAYER: 3,
        Kind.PLAYERS: (2, 5),
        Kind.ROLE: rulebook.plain,
        Kind.ROLES: (rulebook.gang.member, rulebook.plain),
        Kind.TEAM: rulebook.town,
        Kind.NUMBER: 2,
        Kind.TEXT: words[0],
        Kind.CHOICES: words[:3],
        Kind.LIST: words[:3],
        Kind.DURATION: 60,
    }
    kinds = {name: kind for name, (kind, _) in VALUES.items()} | dict(cue.facts)
    facts = {name: made_up[kind] for name, kind in kinds.items()}
    special = wording.key.removeprefix(f"{cue.name}.")
    if "role" in cue.selectors:
        facts["role"] = special if special in rulebook.roles else _likely_role(rulebook, cue.name)
    if "team" in cue.selectors and special in rulebook.teams:
        facts["team"] = special
    return facts


def _likely_role(rulebook: Rulebook, cue: str) -> str:
    if "leader" in cue or "last_say" in cue:
        return rulebook.gang.leader or rulebook.gang.member
    if cue.endswith(("plain", "several", "roles")):
        return rulebook.plain
    abilities = [does for does in Ability if any(hint in cue for hint in _HINTS.get(does, (does,)))]
    callers = [role for role in rulebook.roles.values() if role.actions]
    fitting = [role for role in callers if any(map(role.can, abilities))] or callers
    return fitting[-1].name if fitting else rulebook.plain
