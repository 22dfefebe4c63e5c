"""The keys of a story and a voice profile, from which both the checker and the JSON Schema work."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Literal, NamedTuple, TypeAlias

from narrator.rules.effects import Ability, Targets
from narrator.rules.roles import Move, Nights, OnDeath, Survives, When
from narrator.rules.rulebook import Win

Shape: TypeAlias = Literal["text", "texts", "flag", "number", "table", "list", "voice", "cast"]


class Key(NamedTuple):
    shape: Shape
    about: str
    # The closed list that its value comes from, if there is one.
    words: type[StrEnum] | None = None


STORY: Mapping[str, Key] = {
    "extends": Key("text", "The story that this one starts from: a shipped one, or one in the same folder."),
    "rulebook": Key(
        "text", "In place of extends: the rules alone, with plain wording. Beside it: one-night."
    ),
    "title": Key("text", "What the story is called aloud."),
    "language": Key("text", "Chooses the plain wording, the voice and the words that players answer with."),
    "voice": Key("voice", "A voice profile's name, or the keys of a profile to change."),
    "colours": Key("table", "The colours of the table page, by night and by day, like 8a0f2a."),
    "pictures": Key("table", "What the pages show for the place, and for each role: a name or a file."),
    "words": Key("table", "Shared nouns, used in lines as {place}."),
    "teams": Key("table", "What the teams are called."),
    "roles": Key("table", "What the roles are called, and any new roles."),
    "borrow": Key("texts", "Roles of the other shipped games that join this one, like vigilante."),
    "offers": Key("texts", "Roles of the other shipped games that are in no deck, for a table to add."),
    "if_borrowed": Key(
        "table", "What the roles that this story, or one that extends it, takes in are called."
    ),
    "rules": Key("table", "Defaults for the rulebook's options."),
    "decks": Key("table", "From this many players up: the cards other than the plain role's."),
    "respell": Key("table", "Words to pronounce as if they were spelled otherwise."),
    "lines": Key("table", "For each cue, one line or a list of variants."),
    "cast": Key("cast", "The players' public parts, each with things that lines use as {player.thing}."),
    "choose_parts": Key("flag", "Players choose their parts, and one with no name is called by theirs."),
    "plots": Key("table", "Each game draws one of these."),
    "music": Key("text", "The tunes for dusk, dawn, a loss and a win."),
    "plain": Key("flag", "No plot, cast, music, looking back or awards."),
}

PLOT: Mapping[str, Key] = {
    "opening": Key("texts", "Told on the first morning."),
    "turns": Key("texts", "Told in order, before a night, as the table thins."),
    "endings": Key("table", "For town, gang, any other team, and under other for any other result."),
}

WORD: Mapping[str, Key] = {
    "name": Key("text", "What it is called, without an article."),
    "plural": Key("text", "Needed only where the plural is irregular."),
    "proper": Key("flag", "It takes no article, like Van Helsing."),
    "many": Key("flag", "The name is itself a plural, like thieves."),
    "article": Key("text", "What stands for a or an, where the guess is wrong."),
    "the": Key("text", "In a language with genders: its definite article, where the guess is wrong."),
    "forms": Key("table", "Other forms, such as grammatical cases, used as {role.gen}."),
}

TEAM: Mapping[str, Key] = {**WORD, "say": Key("texts", "Other things that players may call it.")}

ACTION: Mapping[str, Key] = {
    "does": Key("texts", "What it does at night: one effect, or several.", Ability),
    "finds": Key("texts", "The teams and roles for which its check says yes."),
    "targets": Key("text", "Whom it may choose.", Targets),
    "nights": Key("text", "On which nights it is called.", Nights),
    "uses": Key("number", "How many times a game it can be done."),
    "repeat": Key("flag", "It may choose the same player two nights running."),
    "scares": Key("flag", "Whoever it visits can't be struck that night."),
    "marker": Key("flag", "Its protection is a marker that the gang can see."),
    "spells_out": Key("flag", "Its check's replies name the roles that it finds."),
    "gives": Key("text", "The role that its recruits get."),
}

ABILITIES: Mapping[str, Key] = {
    "team": Key("text", "The side that a new role wins with. A team of its own plays alone."),
    **ACTION,
    "actions": Key("list", "In place of does, where two effects need different uses, nights or targets."),
    "move": Key("text", "In a game of one night, in place of does: what it does with the cards.", Move),
    "inherits_from": Key("text", "The role whose call it takes over once that role has left."),
    "looks_like": Key("text", "The role that a check takes it for."),
    "counts_as": Key("text", "The team that it is taken for in everything but the share of a win."),
    "knows": Key("texts", "The teams and roles that it sees on the first night."),
    "peeks": Key("flag", "It may look while the gang is awake."),
    "votes": Key("number", "How many votes it has. It shows its card on the first day."),
    "survives": Key("text", "What it lives through, once.", Survives),
    "on_death": Key("text", "What its death sets off.", OnDeath),
    "becomes": Key("text", "The role that it can turn into."),
    "when": Key("text", "What turns it into that role.", When),
    "believes": Key("text", "The role that its player is told they have. Its checks get random replies."),
    "senses": Key("texts", "The teams and roles for which each morning says whether one is its neighbour."),
    "leaves_on_tie": Key("flag", "It is out whenever a vote is tied."),
    "wins": Key("text", "How a role with a team of its own wins.", Win),
}

# What each word of the rules' closed vocabulary means.
MEANINGS: Mapping[type[StrEnum], Mapping[str, str]] = {
    Ability: {does: does.effect.meaning for does in Ability},
    Targets: {
        Targets.OTHERS: "anyone else",
        Targets.ANYONE: "itself too",
        Targets.SELF: "only itself",
        Targets.GANG: "another of the gang",
    },
    Move: {
        Move.LOOK: "looks at another player's card, or at two in the middle",
        Move.ROB: "swaps its card with another player's, and looks at the new one",
        Move.SWAP: "swaps two other players' cards, unseen",
        Move.DRINK: "swaps its card with a middle one, unseen",
        Move.RECHECK: "looks at its own card",
    },
    Nights: {
        Nights.EVERY: "every night",
        Nights.FIRST: "the first on which roles act",
        Nights.ODD: "nights 1, 3, 5 and so on",
        Nights.EVEN: "nights 2, 4, 6 and so on",
    },
    Survives: {
        Survives.GANG: "the gang's strike",
        Survives.STRIKE: "anybody's strike",
        Survives.VOTE: "being voted out, which costs it its vote",
    },
    OnDeath: {
        OnDeath.REVENGE: "it openly takes one player with it",
        OnDeath.RAGE: "the gang strikes twice on the next night",
    },
    When: {
        When.BITTEN: "the gang strikes it, which it survives",
        When.MODEL_DIES: "the player whom it follows dies",
        When.GANG_GONE: "the last of the gang has left",
        When.TARGET_LOST: "its target leaves otherwise than by a vote",
    },
    Win: {
        Win.VOTED_OUT: "by being voted out",
        Win.ALL_CHARMED: "when it has charmed every other living player",
        Win.ALONE: "when nobody else is left",
        Win.LAST_STANDING: "as the last one, or one of the last two",
        Win.TARGET_VOTED_OUT: "beside the others, if the player whose name it is dealt is voted out",
        Win.SURVIVE: "beside the others, by being alive at the end",
        Win.LAST_TWO: "for lovers from different sides, as the last two",
        Win.NO_ENEMIES: "when only its own side is left",
        Win.OUTLAST: "alone, or with one plain player",
        Win.OUTNUMBER: "with half of the living or more, as gang_wins says",
    },
}

NEW_ROLE: Mapping[str, Key] = {
    **ABILITIES,
    "from_players": Key("number", "It joins the usual decks from this many players up."),
}

ROLE: Mapping[str, Key] = {**TEAM, "card": Key("text", "The playing card that stands for it."), **NEW_ROLE}

VOICE: Mapping[str, Key] = {
    "engine": Key("text", "piper, or system for the computer's own voice."),
    "voice": Key("text", "A Piper voice's name, or part of a system voice's."),
    "pace": Key("number", "1 is the voice's usual speed, and less is slower."),
    "night_sound": Key("text", "A built-in night sound, none, or a sound file in the same folder."),
}
