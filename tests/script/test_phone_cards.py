"""A phone's card speaks to its holder, and stays true as the game goes on."""

from narrator.script.steps import LAPSED, Phase, Taps
from narrator.story.teller import Teller
from tests.games import Game


def game_of(deal):
    return Game("werewolf", deal, secrets="phones", night="together", first_night="live")


def night(game, **taps):
    """Each keyword is the end of a question's cue, with the seats to tap when it is asked."""
    while game.play.scene.phase is Phase.NIGHT:
        turns = game.prompt.turns if isinstance(game.prompt, Taps) else {}
        asked = ((seat, line.cue.removeprefix("tap.")) for seat, turn in turns.items() for line in turn.lines)
        seat, does = next(((seat, does) for seat, does in asked if taps.get(does)), (None, None))
        game.say(Taps.answer(seat, taps[does].pop(0)) if seat else LAPSED)


def card(game, seat):
    held, teller = game.play.script.keeper.cards()[seat], Teller(game.play.story, (), seed=0)
    return " ".join(teller.tell(line.cue, line.facts).text for line in (*held.about, *held.notes))


def test_a_spent_potion_is_spent():
    game = game_of("werewolf witch villager villager villager villager")
    assert card(game, 2).count("1 use left") == 2
    night(game, gang=[3], heal=[3])
    assert "may heal them. You have used that up. You may poison one player. You have 1 use" in card(game, 2)


def test_a_turned_player_hunts_with_the_pack():
    game = game_of("werewolf cursed villager villager villager villager villager")
    assert "you secretly become a werewolf" in card(game, 2)
    night(game, gang=[2])
    assert "you wake with the werewolves" in card(game, 2) and "alone" not in card(game, 2) + card(game, 1)


def test_only_mixed_lovers_change_sides():
    for couple, is_mixed in (([1, 3], True), ([3, 4], False)):
        game = game_of("werewolf cupid villager villager villager villager")
        night(game, link=couple)
        assert ("Your side: the lovers" in card(game, 3)) == is_mixed
        assert "lovers" not in card(game, 5)
