"""Setting games up in sentences."""

import os
import random
import shutil
from pathlib import Path

import pytest

from narrator.hosting.arrival import welcome
from narrator.hosting.evening import Evening, until_stopped
from narrator.hosting.lobby.choices import GameChoices
from narrator.hosting.lobby.conversation import Lobby
from narrator.hosting.lobby.showing import offer_of
from narrator.hosting.lobby.stored_choices import choices_behind
from narrator.hosting.ports import EndOfInput, Ports, Said
from narrator.storage.saved_games import resume_game
from narrator.storage.settings import load_settings
from narrator.story.loading.library import find_story
from tests.games import story

NINE = ("let's play mafia", "there are nine of us")
NAMES = ("Anna", "Peter", "Maria", "David", "Lucy")
NAMED = ("mafia for five", "learn our names", *(f"I'm {name}" for name in NAMES))
# Peter is the boss, and goes on the first day.
A_GAME = ("deal the cards", "no", "ready", "ready", "it's Peter", "guilty", "the ace of spades", "yes")


class Typist:
    """The screen and the keyboard of a table that has these sentences to say."""

    def __init__(self, sentences):
        self.left, self.told, self.news = list(sentences), [""], []

    def show(self, news):
        self.news.append(news)
        if isinstance(news, Said):
            self.told[-1] += news.text + "\n"

    def read_line(self, seconds):
        if not self.left:
            raise EndOfInput
        self.told.append("")
        return self.left.pop(0)

    def has_line(self):
        return False

    def discard(self):
        pass


def replies(*sentences, first="classic"):
    """What the narrator says before the first sentence, and after each."""
    typist, settings = Typist(sentences), load_settings()
    first = story(settings.table.story or first) if isinstance(first, str) else first
    with until_stopped():
        ports = Ports(typist, typist, None, settings, scripted=True)
        welcome(Evening(ports, first, one_game=False), first, settings.preset)
    assert not typist.left and "{" not in "".join(typist.told)
    return typist.told


def with_settings(text):
    (Path(os.environ["NARRATOR_HOME"]) / "settings.yaml").write_text(text, encoding="utf-8")


def reply(*sentences):
    return replies(*sentences)[len(sentences)]


@pytest.mark.parametrize(
    ("sentence", "said"),
    [
        ("add a maniac", "the maniac"),
        ("can you add a maniac?", "the maniac"),
        ("could you use the keypad", "keypad"),
        ("can you learn our names", "what is your name"),
        ("two minutes to talk", "2 minutes to talk"),
        ("use the keypad", "keypad"),
        ("vote by hands", "hands"),
        ("let's play werewolf", "Werewolf, for 9 players"),
        ("actually there are ten of us", "for 10 players"),
        ("what does the doctor do?", "doctor"),
        ("add a maniac and two minutes to talk", "2 minutes to talk"),
    ],
)
def test_a_change_is_said_back(sentence, said):
    assert said in reply(*NINE, sentence)


def test_a_dropped_role_is_not_dealt():
    assert "Doctor:" in reply(*NINE, "deal", "no")
    assert "Doctor:" not in reply(*NINE, "no doctor", "deal", "no")


def test_going_back_undoes_changes_and_then_the_head_count_and_the_story():
    told = replies(*NINE, "add a maniac", "go back", "go back", "go back")
    assert "maniac" in told[3] and "maniac" not in told[4]
    assert "How many" in told[5]
    assert "Which game" in told[6]


def test_a_lopsided_deck_gets_an_honest_word_and_one_that_is_already_won_is_refused():
    assert "A warning" in reply(*NINE, "four mafia")
    assert "Take 9 cards.\nBoss: the ace of spades.\nMafia" in reply(*NINE, "six mafia", "deal", "no")


def test_a_misheard_name_is_corrected():
    told = replies(
        "mafia for five", "learn our names", "I'm Hannah", "no, it's Anna", *NAMES[1:], "deal", "no"
    )
    assert "Anna is number 1.\nPeter is number 2." in told[-1]


def test_between_games_people_come_and_go_and_the_score_follows_their_names():
    changes = ("Tom is joining", "Anna is going home", "what's the score?", "deal", "no")
    *_, score, _, seating = replies(*NAMED, *A_GAME, *changes)
    assert "1 win for the citizens" in score and "Maria" in score and "Peter" not in score
    assert "Peter is number 1" in seating and "Tom is number 5" in seating and "Anna" not in seating


def test_a_player_who_went_home_in_a_game_is_not_dealt_in_again():
    game = (*A_GAME[:4], "remove Lucy", "yes", "citizen", *A_GAME[4:])
    told = replies(*NAMED, "Tom is joining", *game, "same again", "ready", "ready", "it's Tom")
    assert "from 1 to 5" in told[-4] and "Take out 1 doctor" in told[-4]
    assert "Tom" in told[-1]


def test_the_table_is_remembered():
    replies(*NAMED, *A_GAME)
    assert "5 players" in replies()[0]
    assert "Anna" in "".join(replies("yes", "no"))


def test_the_manuals_settings_need_no_question_but_the_deal():
    manual = (Path(__file__).parents[2] / "docs" / "evening.md").read_text(encoding="utf-8")
    with_settings(manual.split("```yaml")[1].split("```")[0])
    summary = replies()[0]
    assert "Werewolf, for 7 players" in summary and "2 minutes to talk" in summary
    assert "guard" in summary and "hunter" not in summary


SEVEN = ("werewolf", "Ann, Tom, Bo, Will, Cy, Di and Ed")


def seated(*sentences):
    return reply(*SEVEN, *sentences, "summary").splitlines()[1]


@pytest.mark.parametrize(
    ("sentence", "order"),
    [
        ("one more player, Mum is joining", "Ann, Tom, Bo, Will, Cy, Di, Ed and Mum."),
        ("we are eight now, Mum is joining", "Ann, Tom, Bo, Will, Cy, Di, Ed and Mum."),
        ("one fewer player, Tom is leaving", "Ann, Bo, Will, Cy, Di and Ed."),
        ("Zoe is joining, she sits between Ann and Tom", "Ann, Zoe, Tom, Bo, Will, Cy, Di and Ed."),
        ("Zoe is joining and sits between Tom and Ann", "Ann, Zoe, Tom, Bo, Will, Cy, Di and Ed."),
        ("Zoe sits between Ann and Ed", "Ann, Tom, Bo, Will, Cy, Di, Ed and Zoe."),
        ("add Zoe before Bo", "Ann, Tom, Zoe, Bo, Will, Cy, Di and Ed."),
        ("move Di between Ann and Tom", "Ann, Di, Tom, Bo, Will, Cy and Ed."),
        ("Ann is sitting next to Cy now", "Tom, Bo, Will, Cy, Ann, Di and Ed."),
        ("Ann is leaving and Bo is leaving", "Tom, Will, Cy, Di and Ed."),
        ("Ann is leaving, Zoe is joining, she sits after Bo", "Tom, Bo, Zoe, Will, Cy, Di and Ed."),
        ("Tom is leaving, and Ann and Ed swap seats", "Ed, Bo, Will, Cy, Di and Ann."),
        ("Zoe replaces Tom", "Ann, Zoe, Bo, Will, Cy, Di and Ed."),
    ],
)
def test_people_sit_where_they_say(sentence, order):
    assert seated(sentence) == order


def test_what_is_left_unsaid_about_people_is_asked():
    assert seated("we are five", "Tom and Cy") == "Ann, Bo, Will, Di and Ed."
    assert seated("we are five", "Tom", "Cy") == "Ann, Bo, Will, Di and Ed."
    assert seated("someone is joining", "Max", "he sits next to Ann").startswith("Ann, Max, Tom")
    assert seated("my name is Lu", "Bo").startswith("Ann, Tom, Lu, Will")
    assert "neighbours" in reply(*SEVEN, "move Ed between Ann and Cy")


@pytest.mark.parametrize(
    ("sentence", "refusal", "granted"),
    [
        ("add a seer and a jester", "only one seer", "a jester"),
        ("add a jester and a unicorn", "no such role", "a jester"),
        ("add a jester and an elder", "The elder can only be played with", "a jester"),
        ("no werewolves and no hunter", "no game without", "with the seer and the witch"),
        ("number nine is leaving, add a guard", "no number 9", "the guard"),
        ("use codes and two minutes to talk", "No unused set", "2 minutes"),
    ],
)
def test_a_part_that_is_refused_leaves_the_rest_granted(sentence, refusal, granted):
    said = reply(*SEVEN, sentence)
    assert refusal in said and granted in said.partition(refusal)[2].partition("\n")[2]


@pytest.mark.parametrize(
    ("sentences", "said"),
    [
        (["add a tanner"], "a jester"),
        (["add the village idiot"], "an idiot"),
        (["no sheriff"], "with the witch and"),
        (["elect a sheriff"], "mayor"),
        (["the wolves kill on the first night"], "taken on the first night"),
        (["add a guard", "never mind"], "taken that back"),
        (["add a guard", "no hunter, actually never mind", "summary"], "the guard, the witch and a hunter"),
        (["one, two, three, four, five", "summary"], "Ann, Tom"),
        (["no", "never mind"], "Shall we deal?"),
        (["we are six", "never mind", "summary"], "for 7 players"),
        (["which roles for beginners?"], "the seer, the guard and a hunter"),
        (["use the simple deck"], "the seer, the guard and a hunter"),
        (["we have no cards", "keypad", "oh wait, we found some cards"], "playing cards"),
        (["we have the boxed game"], "your own cards"),
        (["/add role=guard"], "the guard"),
        (["/add role=dragon"], "no such role"),
    ],
)
def test_set_up_takes_what_people_say(sentences, said):
    assert said in reply(*SEVEN, *sentences)


def test_whatever_is_said_in_whatever_order_the_set_up_goes_on():
    sentences = [
        *("werewolf", "sport", "forest", "play something else", "go back", "never mind", "start over"),
        *("seven", "we are two", "we are 45", "Zoe is joining", "someone is joining", "3 is leaving"),
        *("someone left", "learn our names", "Ann", "pass", "no", "nobody", "2", "my name is Lu"),
        *("move 2 between 4 and 5", "Bo, Cy, Di, Ed and Flo", "no names", "we have no cards", "host"),
        *("use codes", "add a guard", "summary", "what roles are there", "the score", "we are beginners"),
    ]
    dice = random.Random(1)
    for _ in range(15):
        assert replies(*dice.choices(sentences, k=20))[-1]


def test_what_is_needed_is_said_before_the_deal_and_again_when_it_changes():
    assert "a pack of playing cards.\nYou also need 2 scraps of paper." in reply(*NINE)
    assert "2 different markers" in reply("forest", "twelve")
    told = replies(*SEVEN, "add a cupid", "add a jester")
    assert ["scrap" in said for said in told[2:]] == [False, True, False]


@pytest.mark.parametrize(
    "question",
    [
        "do the wolves kill on the first night?",
        "do wolves kill on the first night",
        "can the guard save himself?",
        "do we vote by hands?",
        "is it two minutes to talk?",
        "is Bo leaving?",
        "are there three werewolves",
        "does the deck have a jester",
    ],
)
def test_a_question_changes_nothing(question):
    told = replies(*SEVEN, "summary", question, "no", "summary")
    assert told[-1].splitlines()[:-1] == told[3].splitlines()[:-1]


def test_questions_are_answered_from_the_game_being_set_up_and_then_from_the_one_just_played():
    assert "pack of cards" in reply("what do we need to play?")
    assert "nobody leaves" in reply(*SEVEN, "nobody leaves after a tie", "what happens on a tie?").lower()
    assert "boss" in reply(*NAMED, *A_GAME, "Zoe is joining", "add a maniac", "what was Peter?")


def test_a_latecomer_is_named_during_a_game_and_dealt_into_the_next():
    arrival = ("narrator, someone just arrived and wants to play", "yes", "Zoe")
    told = replies(*NAMED, *A_GAME[:4], *arrival, *A_GAME[4:], "yes", "no")
    assert "for 6 players" in told[-3] and "Zoe is number 6" in told[-1]


@pytest.mark.parametrize("way_out", ["no", "never mind", "cancel"])
def test_a_latecomer_can_be_called_off_and_a_question_is_no_name(way_out):
    arrival = ("someone just arrived", "yes", "can the doctor save herself", way_out)
    told = replies(*NAMED, *A_GAME[:4], *arrival, *A_GAME[4:], "the summary")
    assert "for 5 players" in told[-1] and "Save" not in "".join(told)


@pytest.mark.parametrize(
    "wish",
    [
        "werewolf, seven of us, no seer",
        "we wanna do werewolf, seven of us, with a witch and a hunter but no seer",
    ],
)
def test_the_first_sentence_may_name_roles_of_the_story_it_chooses(wish):
    told = reply(wish)
    assert "Werewolf, for 7 players" in told and "the witch and a hunter" in told and "seer" not in told


@pytest.mark.parametrize(
    ("first", "wish"),
    [
        ("classic-es", "hombres lobo, somos siete, sin vidente"),
        ("classic-ru", "мафия, нас семь, без доктора"),
    ],
)
def test_and_so_in_other_languages(first, wish):
    told = replies(wish, first=first)[1]
    assert "7" in told and "vidente" not in told and "доктор" not in told


def test_a_role_or_a_wish_is_no_name():
    told = replies("actually put the seer back", "werewolf", "seven")
    assert "Seer." not in "".join(told) and "for 7 players" in told[-1]
    assert "Ann" not in reply("werewolf", "Ann, Bo, no witch, more time to talk, Cy")
    assert "Hunter" in reply("werewolf", "Ann, Bo, Hunter, Will and Cy")


def test_no_name_is_dropped_without_a_word():
    assert "no seat for Fay and Gus" in reply(
        "mafia for five", "learn our names", "Ann, Bo, Cy, Di, Ed, Fay, Gus"
    )


def test_a_spanish_roll_is_split_at_e():
    told = replies("mafia", "Ana, Pedro, Luis, Eva e Inés", first="classic-es")[-1]
    assert "Eva e Inés" in told and "5" in told


@pytest.mark.parametrize("change", ["Anna is leaving", "play werewolf", "swap Anna and Peter"])
@pytest.mark.parametrize("question", ["what was Peter?", "who did we vote out?"])
def test_the_last_game_can_be_asked_about_whatever_has_changed(change, question):
    told = reply(*NAMED, *A_GAME, change, question)
    assert "Peter" in told and ("boss" in told or "vote" in question)


def test_the_table_page_is_told_what_may_be_tapped():
    lobby = Lobby(Ports(typist := Typist([]), typist, None, load_settings()), story("werewolf"))
    offer = offer_of(lobby.draft(GameChoices(story("werewolf"), (None,) * 7)), {})
    assert offer.deck == {"seer": 1, "witch": 1, "hunter": 1, "werewolf": 2} and offer.is_fair
    assert {"guard", "hunter"} <= {*offer.may_add} and not {"seer", "sandman", "villager"} & {*offer.may_add}
    assert {*offer.may_drop} == offer.deck.keys() and offer.timers[0] == ("discussion", 180)


def test_only_roles_that_the_tables_way_can_carry_are_offered():
    assert "sandman" not in reply(*SEVEN, "what roles are there?")
    assert "sandman" in reply(*SEVEN, "use the keypad", "what roles are there?")


def test_a_change_asked_for_early_waits_for_the_head_count():
    assert "the guard" in reply("werewolf", "add a guard", "eight")
    assert "doctor" not in reply("mafia", "nine, and no doctor")


def test_no_to_the_same_again_leads_to_the_other_games_and_another_ends_the_evening():
    told = replies(*NAMED, *A_GAME, "no", "werewolf")
    assert "Which game" in told[-2] and "Werewolf, for 5 players" in told[-1]
    assert reply("play mafia", *A_GAME, "no", "no") == "Thank you for playing.\n"


@pytest.mark.parametrize(
    ("players", "said", "answers", "count"),
    [
        ("40", "20 at most, and you are 40", ["nine"], 9),
        ("Ann, Bo, Cy", "you are 3", ["Di and Ed are joining"], 5),
    ],
)
def test_players_in_the_settings_that_the_story_cannot_seat_are_spoken_of(players, said, answers, count):
    with_settings(f"story: classic\nplayers: {players}\n")
    told = replies(*answers)
    assert said in told[0] and f"for {count} players" in told[-1]


def test_a_retired_rule_in_the_settings_or_the_memory_is_passed_over(own_home):
    with_settings("rules: {pace: full}\n")
    table = '{"story": "forest", "names": ["A", "B", "C", "D", "E", "F"], "secrets": "cards", "host": true'
    (own_home / "memory.json").write_text(f'{{"format": 1, "table": {table}, "rules": {{"pace": "full"}}}}}}')
    summary = replies()[0]
    assert "Forest Thieves, for 6" in summary and "host" in summary and "pace" not in summary.lower()


@pytest.mark.parametrize(
    ("first", "sentences", "said"),
    [
        (
            "classic-es",
            ["Ana, Tomás, Luis, Eva y Paco", "llega Zoe, ella se sienta entre Ana y Tomás"],
            "Ana, Zoe, Tomás",
        ),
        ("classic-es", ["Ana, Tomás, Luis, Eva e Inés", "mueve a Eva entre Ana y Tomás"], "Ana, Eva, Tomás"),
        ("classic-es", ["somos nueve", "la mafia mata la primera noche"], "víctima la primera noche"),
        ("classic-es", ["somos nueve", "sin médico", "olvídalo"], "doctor"),
        ("classic-es", ["somos nueve", "¿qué personajes para principiantes?"], "recomiendo"),
        (
            "classic-ru",
            ["Аня, Боря, Вера, Гоша и Даша", "пришла Зоя, она сядет между Аней и Борей"],
            "Аня, Зоя, Боря",
        ),
        ("classic-ru", ["нас девять", "мафия убивает в первую ночь"], "с жертвой"),
        ("classic-ru", ["нас девять", "без доктора", "неважно"], "доктор"),
        ("classic-ru", ["нас девять", "какие роли для новичков?"], "советую"),
    ],
)
def test_other_languages_take_the_same(first, sentences, said):
    which_game = ["/story story=" + first]
    assert said in replies(*which_game, *sentences, first=first)[-1]


def test_a_language_written_for_a_release_still_sets_games_up(own_home):
    """Its sentences have fewer slots, and one for a rule that has gone."""
    language = own_home / "stories" / "languages" / "de"
    language.mkdir(parents=True)
    (own_home / "stories" / "deutsch.yaml").write_text("extends: classic\nlanguage: de\n")
    (language / "language.yaml").write_text("answers: {yes: ja, no: nein}\n")
    (language / "lobby.yaml").write_text("""sentences:
  names:
    "/name name={text}": "{text}"
  changes:
    "/join number={number} name={text} seat={seat}": "{text} kommt [nach {seat}]"
    "/drop role={role}": ohne {role}
    "/rule rule=pace value=brisk": sprich weniger
""")
    first = find_story("deutsch", own_home / "stories")
    sentences = ("Ann, Bo, Cy, Di und Ed", "Zoe kommt nach Ann und ohne commissioner", "sprich weniger")
    *_, changed, refused = replies(*sentences, first=first)
    assert "Ann, Zoe, Bo" in changed and "commissioner" not in changed and "no such rule" in refused


def test_after_a_game_of_a_release_the_table_keeps_that_games_rules(own_home):
    shutil.copytree(
        Path(__file__).parents[1] / "storage/released/homes/cards-night", own_home, dirs_exist_ok=True
    )
    game, _ = resume_game()
    choices = choices_behind(game.plan, game.story)
    assert choices.preset == "party" and choices.rules
    assert (choices.setup().options, choices.setup().deck) == (game.plan.setup.options, game.plan.setup.deck)


@pytest.mark.parametrize(
    ("sentences", "said"),
    [
        (["add a tracker"], "The tracker can only be played with keypad or phones."),
        (["keypad", "add a tracker", "use cards"], "The tracker can only be played with keypad or phones."),
        (["keypad", "add a fool"], "Drop the seer, or use phones"),
        (["what roles can we add?"], "Phones, or a keypad with a screen, would allow"),
        (["chaos"], "Give me a moment"),
    ],
)
def test_a_table_hears_which_role_needs_which_way(sentences, said):
    assert said in reply("werewolf", "twelve", *sentences)


@pytest.mark.parametrize(
    ("before", "roll"),
    [
        ([], "Piper, Raven, Fox, Ann and Bob"),
        (["six"], "Piper, Hunter, Cy, Ann and Bob"),
    ],
)
def test_players_may_be_called_like_roles(before, roll):
    assert f"{roll}.\nWerewolf, for 5 players." in reply("werewolf", *before, roll)


@pytest.mark.parametrize(
    ("name", "sentences", "said"),
    [
        ("classic", ["mafia", "twelve", "keypad", "add a bus driver"], "and the bus driver."),
        ("classic", ["mafia", "twelve", "add a miller and a jester"], "a jester and a miller."),
        ("classic-es", ["mafia", "doce", "añade un soplón"], "el soplón"),
        ("classic-ru", ["мафия", "двенадцать", "добавь доносчика"], "доносчик"),
    ],
)
def test_a_classic_table_adds_an_extra_role_by_voice(name, sentences, said):
    assert said in replies(*sentences, first=name)[len(sentences)]
