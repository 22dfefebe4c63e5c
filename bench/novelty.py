"""How much of an evening is new to its table: `python -m bench.novelty [PLAYERS [STORY ...]]`.

Made-up evenings of three games with cards. A sentence is new if the table has not heard it that evening, with
numbers and the names of players, parts and roles taken out.
"""

import re
import sys
from statistics import mean, median

from narrator.script.made_up_games.sample_game import sample_evening
from narrator.story.loading.library import find_story
from narrator.story.story import Story
from narrator.story.teller import Line

EVENINGS = 100
GAMES = 3
Told = list[tuple[str, Line]]


def new_shares(story: Story, games: list[Told]) -> list[float]:
    """For each game, the share of its words that are in new sentences."""
    names = [*story.scenery.cast]
    names += [name for role in story.nouns.roles.values() for name in (role.plural, role.name)]
    any_name = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    a_name = re.compile(rf"\b(?:(?:the|an?) )?(?:{any_name})\b|(?:number )?\d+", re.IGNORECASE)
    heard, shares = set[str](), []
    for game in games:
        new = every = 0
        for sentence in (each for _, line in game for each in re.split(r"(?<=[.!?]) ", line.text)):
            bare, words = a_name.sub("", sentence).lower(), len(sentence.split())
            new, every = new + words * (bare not in heard), every + words
            heard.add(bare)
        shares.append(new / every)
    return shares


def looks_back(story: Story, game: Told) -> list[bool]:
    """For each morning after the first that has talk, whether it names a player for what happened earlier."""
    a_player = "|".join(story.scenery.cast) if story.scenery.cast_is_chosen else r"[Nn]umber \d"
    return [bool(re.search(a_player, line.text)) for cue, line in game if cue == "day.recall"]


def main(players: str = "9", *names: str) -> None:
    print(f"{players} players, {EVENINGS} evenings. Words in new sentences: median (least)")
    for name in names or ("classic", "werewolf", "forest", "vampires"):
        story = find_story(name, None)
        evenings = [
            list(sample_evening(story, (None,) * int(players), seed, GAMES)) for seed in range(EVENINGS)
        ]
        by_game = zip(*(new_shares(story, games) for games in evenings), strict=True)
        shares = "  ".join(f"game {n}: {median(s):.0%} ({min(s):.0%})" for n, s in enumerate(by_game, 1))
        mornings = [morning for games in evenings for game in games for morning in looks_back(story, game)]
        print(f"{name:<9} {shares}  mornings that look back by name: {mean(mornings):.0%}")


if __name__ == "__main__":
    main(*sys.argv[1:])
