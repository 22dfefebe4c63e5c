"""What a line can know of the game so far: facts for `[if fact]`, and placeholders that any cue has."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from narrator.story.catalogue import Kind

FACTS = {
    "wrong_vote": "The last vote put out one of the town, who can't have changed sides.",
    "wrong_again": "So did the vote before it.",
    "right_vote": "The last vote put out one of the gang.",
    "no_vote": "At its last vote, the table spared everybody.",
    "first_blood": "One player is out, or this line's player is the first.",
    "quiet_night": "Somebody could have gone last night, and nobody did.",
    "first_day": "It is the first night or day.",
    "few_left": "No more than five are still in, after some have left.",
    "last_chance": "One wrong vote today, and the gang may win by morning.",
    "gang_untouched": "It is day 3 or later, and all who have left were the town's.",
    "last_of_gang": "One of the gang is left, and everybody else is the town's.",
    "gang_won_last": "The gang won the game before.",
    "town_won_last": "The town won the game before.",
    "by_vote": "This line's player was voted out.",
    "by_night": "This line's player went in the night.",
    "accused_before": "This line's player was accused on an earlier day, and stayed.",
    "out_first_again": "This line's player is the first to go, as in the game before.",
}
# These need a cue that has {player}.
OF_A_PLAYER = frozenset({"by_vote", "by_night", "accused_before", "out_first_again"})
# These need cards to be turned over as players leave.
OF_CARDS = frozenset(
    {"wrong_vote", "wrong_again", "right_vote", "last_chance", "gang_untouched", "last_of_gang"}
)
# These need nothing to have happened in this game.
KNOWN_AT_ONCE = frozenset({"first_day", "gang_won_last", "town_won_last", "day", "still_in"})
# No two of one group hold at once.
RIVALS = (
    {"wrong_vote", "right_vote", "no_vote"},
    {"wrong_again", "right_vote", "no_vote"},
    {"gang_untouched", "last_of_gang"},
    {"gang_won_last", "town_won_last"},
    {"by_vote", "by_night"},
    {"first_day", "accused_before"},
    {"first_day", "gang_untouched"},
)

# A line that uses one of these is said only while it has a value.
VALUES = {
    "day": (Kind.NUMBER, "The day's number. A night has that of the day after it."),
    "still_in": (Kind.NUMBER, "How many players are still in."),
    "first_out": (Kind.PLAYER, "Who left first, once somebody else has left too."),
    "last_out": (Kind.PLAYER, "Who left last."),
    "voted_out": (Kind.PLAYER, "Whom the last vote put out."),
    "taken": (Kind.PLAYER, "Who went last night."),
    "let_off": (Kind.PLAYER, "Who was last accused and stayed, and is still in."),
}

# Given the seat that a line is about, if any: the facts that hold, the plot's name, and the values.
Past: TypeAlias = Callable[[object], Mapping[str, object]]
