"""What a story calls its roles, teams and shared words, in each of their forms."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from narrator.rules.rulebook import Rulebook
from narrator.story.files.document import Node
from narrator.story.files.reader import Reader
from narrator.story.loading import keys
from narrator.story.loading.grammar import Grammar
from narrator.story.loading.layers import Layer
from narrator.story.loading.rulebook.borrowing import borrowed_names
from narrator.story.loading.rulebook.roles import ID
from narrator.story.story import Noun, Nouns
from narrator.story.text import quoted

# Two words that start with this many letters alike are taken for one word with different endings.
STEM_LETTERS = 4
# The shared words that say what becomes of a player.
_FATES = ("killed", "executed")
_LEFT_OUT = ("none", "no", "false", "off", "null", "~", "0")


def noun_fields(reader: Reader, node: Node, known: Collection[str]) -> dict[str, Node]:
    """`doctor: surgeon` is short for `doctor: {name: surgeon}`."""
    if isinstance(node.value, dict):
        return reader.fields(node, known)
    word = str(node.value).lower()
    if "say" in known and (word in (*_LEFT_OUT, "yes", "true", "on") or word.isdigit()):
        if "card" not in known or not is_left_out(node):
            cure = "write its new name there. `decks` says how many cards of each role there are."
            reader.error(node, f"{node.key} can't be called {quoted(word)}: {cure}")
        return {}
    return {"name": node}


def is_left_out(role: Node) -> bool:
    """`maniac: none` asks for a game without the role, not for a role called "none"."""
    return str(role.value).lower() in _LEFT_OUT


def read_nouns(reader: Reader, layers: Sequence[Layer], rulebook: Rulebook, grammar: Grammar) -> Nouns:
    roles = {role: _regular(role.replace("_", " "), grammar) for role in rulebook.roles}
    teams = {team: _regular(team.replace("_", " "), grammar) for team in rulebook.teams}
    words: dict[str, Noun] = {}
    added = [_added_roles(reader, layer) for layer in layers]
    borrowed = [name for layer in layers for name in borrowed_names(reader, layer.fields.get("borrow"))]
    borrowed += rulebook.extras

    for at, layer in enumerate(layers):
        inherited = dict(roles)
        # A role that a later story adds may take the key of a word, which this layer can't have foreseen.
        known_roles = roles.keys() - set().union(*added[at + 1 :])
        renamed = {k: v for k, v in reader.by_id(layer.fields.get("if_borrowed")).items() if k in borrowed}
        for name, node in (renamed | reader.by_id(layer.fields.get("roles"))).items():
            if name in roles:
                before, fields = roles[name].name, noun_fields(reader, node, keys.ROLE)
                roles[name] = _changed(reader, roles[name], fields, grammar, node)
                teams |= _team_named_after(name, before, roles[name], teams, rulebook, layer.is_base)
        roles = _without_claimed_forms(roles, inherited)
        for name, node in reader.by_id(layer.fields.get("teams")).items():
            team = name if name in teams else {"gang": rulebook.gang.team, "town": rulebook.town}.get(name)
            if team and (name in teams or not layer.is_base):
                fields = noun_fields(reader, node, keys.TEAM)
                teams[team] = _changed(reader, teams[team], fields, grammar, node)
            elif not layer.is_base:
                reader.unknown(node, "team", name, teams)
        for name, node in reader.by_id(layer.fields.get("words")).items():
            fields = noun_fields(reader, node, keys.WORD)
            if not ID.fullmatch(name):
                reader.error(node, f"A word can't be filed under {quoted(name)}: use letters alone.")
            elif not layer.is_base and (name in known_roles or name in ("gang", "town")):
                section = "roles" if name in roles else "teams"
                reader.error(node, f"{{{name}}} is not a shared word: rename it under `{section}`.")
            else:
                if name not in words and "name" not in fields:
                    reader.error(node, f"The word {name} has no `name`: add it.")
                words[name] = _changed(reader, words.get(name, Noun("", "")), fields, grammar, node)
                if name in _FATES and "plural" in fields:
                    words[name] = replace(words[name], agrees=True)

    roles |= _with_free_cards(reader, layers, roles, grammar)
    for name in rulebook.roles:
        # There is only one of it in any deck: "Ann was the doctor".
        if rulebook.is_unique(name):
            roles[name] = replace(roles[name], a=roles[name].the)
    for nouns in (roles, teams):
        nouns |= {name: replace(nouns[name], is_spare=True) for name in rulebook.undealt & nouns.keys()}
    sides = {"gang": teams[rulebook.gang.team], "town": teams[rulebook.town]}
    return Nouns(roles, teams, words, words | roles | sides)


def clashing_extras(reader: Reader, stories: Sequence[Layer], nouns: Nouns, rulebook: Rulebook) -> list[str]:
    """The extra roles that no story asks for, and whose name or card another role has."""
    named = {name for deck in rulebook.decks.values() for name in deck}
    named |= {name for layer in stories for name in reader.by_id(layer.fields.get("roles"))}
    asked_for = rulebook.reachable(named & rulebook.roles.keys())
    marks = {
        name: {text.lower() for text in (noun.card, *noun.spoken_forms)} for name, noun in nouns.roles.items()
    }
    owners = Counter(text for texts in marks.values() for text in texts)
    return [
        name for name in rulebook.extras if name not in asked_for and any(owners[t] > 1 for t in marks[name])
    ]


def _added_roles(reader: Reader, layer: Layer) -> list[str]:
    entries = reader.by_id(layer.fields.get("roles"))
    new = [name for name, node in entries.items() if isinstance(node.value, dict) and "team" in node.value]
    return new + borrowed_names(reader, layer.fields.get("borrow"))


def _with_free_cards(
    reader: Reader, layers: Sequence[Layer], roles: Mapping[str, Noun], grammar: Grammar
) -> dict[str, Noun]:
    """A new role with no card, or whose usual one is taken in this game, gets that of a role not in it."""
    added = dict.fromkeys(n for layer in layers for n in _added_roles(reader, layer) if n in roles)
    usual = {
        name: fields
        for layer in layers
        for name, node in reader.by_id(layer.fields.get("roles") if layer.is_base and added else None).items()
        if "card" in (fields := noun_fields(reader, node, keys.ROLE))
    }
    changed = dict(roles)
    for name in added:
        taken = ["", *(noun.card for other, noun in changed.items() if other != name)]
        # The plain numbered cards come last in a language's list.
        spares = [fields for fields in reversed(usual.values()) if reader.text(fields["card"]) not in taken]
        is_given = roles[name].card != reader.text(usual.get(name, {}).get("card"))
        if not is_given and roles[name].card in taken and spares:
            card = spares[0]["card"]
            noun = _changed(reader, roles[name], {"card": card}, grammar, card)
            say = [f for f in reader.texts(spares[0].get("say")) if _is_about_card(f, noun.card, grammar)]
            changed[name] = replace(noun, say=(*noun.say, *say))
    return changed


def _without_claimed_forms(roles: Mapping[str, Noun], inherited: Mapping[str, Noun]) -> dict[str, Noun]:
    """Once a story calls its boss the king, "king" no longer means the card of another role."""
    claims = {
        form.lower(): name
        for name, noun in roles.items()
        for form in noun.spoken_forms
        if form not in inherited[name].say
    }

    def kept(name: str, form: str) -> bool:
        return form not in inherited[name].say or claims.get(form.lower(), name) == name

    return {name: replace(n, say=tuple(f for f in n.say if kept(name, f))) for name, n in roles.items()}


def _team_named_after(
    role: str, before: str, noun: Noun, teams: Mapping[str, Noun], rulebook: Rulebook, is_base: bool
) -> dict[str, Noun]:
    """A team follows the name of its ordinary member, until the story names the team too."""
    team = rulebook.roles[role].team
    old, is_renamed = teams[team], noun.name != before
    named = replace(noun, say=(), card="", former=(*old.former, old))
    if team not in (rulebook.town, rulebook.gang.team):
        return {team: named} if team == role and (is_renamed or old.name == before) else {}
    if is_renamed and not is_base and role in (rulebook.gang.member, rulebook.plain):
        forms = {form: noun.forms[f"plural_{form}"] for form in old.forms if f"plural_{form}" in noun.forms}
        return {team: replace(named, name=noun.plural, many=True, forms=forms)}
    return {}


def _regular(name: str, grammar: Grammar) -> Noun:
    if grammar.starts_with_article(name):
        return Noun(name, name)
    return Noun(name, grammar.plural(name), *grammar.articles_of(name))


def _changed(reader: Reader, noun: Noun, fields: dict[str, Node], grammar: Grammar, node: Node) -> Noun:
    name = reader.text(fields.get("name"))
    for key in ("name", "plural", "card"):
        if key in fields and re.search(r"[{}\[\]]", reader.text(fields[key])):
            reader.error(fields[key], "Placeholders and directions work only in lines: write the words out.")
    if grammar.starts_with_article(name) and "proper" not in fields:
        cure = "take it out, since lines add their own, or add `proper: yes` to keep it."
        reader.warn(fields["name"], f"{quoted(name)} starts with an article: {cure}")
    if name and name != noun.name:
        # A new name drops the old one's forms and nicknames, but not what players call the card.
        say = tuple(form for form in noun.say if _is_about_card(form, noun.card, grammar))
        former = (*noun.former, noun) if noun.name else ()
        noun = replace(_regular(name, grammar), card=noun.card, say=say, former=former, node=node)
    if (card := reader.text(fields.get("card"))) and card != noun.card:
        say = tuple(form for form in noun.say if not _is_about_card(form, noun.card, grammar))
        noun = replace(noun, card=card, say=say)
    if "proper" in fields:
        bare = Noun(noun.name, noun.name) if reader.flag(fields["proper"]) else _regular(noun.name, grammar)
        noun = replace(noun, plural=bare.plural, the=bare.the, a=bare.a, the_plural=bare.the_plural)
    if "the" in fields:
        the, a, the_plural = grammar.articles_of(noun.name, reader.text(fields["the"]).lower())
        noun = replace(noun, the=the, a=a, the_plural=the_plural)
    if "many" in fields:
        many = reader.flag(fields["many"])
        noun = replace(noun, many=many, plural=noun.name if many else noun.plural)
    return replace(
        noun,
        plural=reader.text(fields.get("plural")) or noun.plural,
        a=reader.text(fields.get("article")) or noun.a,
        forms={**noun.forms, **{k: reader.text(v) for k, v in reader.by_id(fields.get("forms")).items()}},
        say=tuple(dict.fromkeys([*noun.say, *reader.texts(fields.get("say"))])),
        node=noun.node or node,
    )


def _is_about_card(form: str, card: str, grammar: Grammar) -> bool:
    stems = [word[:STEM_LETTERS] for word in re.findall(r"\w+", card.lower()) if len(word) >= STEM_LETTERS]
    return any(word.startswith((*stems, *grammar.card_words)) for word in re.findall(r"\w+", form.lower()))
