"""A number or a negation beside a keyword is never ignored, and a question is never an order."""

from dataclasses import replace

import pytest

from bench.sentences.labelled import bare
from narrator.cli.hear import QUESTIONS, expectation
from narrator.script.steps import Ask, Kind, aloud
from narrator.understanding.commands import ORDERS, Command
from narrator.understanding.vocabulary import Vocabulary
from tests.games import story

# Seven thumbs are shown, and four make it guilty.
NAMES = {
    "classic": ("Ann", "Maria", "Bo", "Zoe", "Tom", "Priya", "Luis", "Kate"),
    "classic-es": ("Ana", "María", "Pedro", "Zoe", "Tomás", "Lucía", "Luis", "Carmen"),
    "classic-ru": ("Аня", "Маша", "Боря", "Зоя", "Иван", "Оля", "Лев", "Катя"),
}
both_ways = pytest.mark.parametrize("write", [str, bare], ids=["typed", "as heard"])
# By story and question: what each sentence surely means. Those under None are not acted on.
SURE = {
    ("classic", "verdict"): {
        "innocent": "only two thumbs down | three thumbs down, three up | five up | three | no thumbs down"
        " | four down, sorry, three down | it's a tie | not enough thumbs down | he isn't guilty",
        "guilty": "three thumbs up, four down | four | thumbs down | guilty, five down two up | Tom is guilty"
        " | three down, no, four | everyone but two down | two up and the rest down | four out of seven",
        "unsettled": "two up | guilty, only two down | four to three | nine down | a few thumbs down"
        " | five against two | all of us | everyone",
        None: "he's not innocent | is he guilty? | I'm innocent",
    },
    ("classic", "vote"): {
        "5": "Tom got four and Maria got three | four for Tom, three for Maria | Tom four, Maria three"
        " | five got four and three got two | nobody but Tom | not a tie, Tom | Tom beat Maria",
        "2": "Tom got three and Maria got four | Tom 2, Maria 3, Zoe 1 | Tom, no, Maria",
        "4": "Tom and Maria got two and Zoe got three",
        "tie": "Tom and Maria | two and five | Tom got three and Maria got three | three each",
        None: "Tom got zero votes | Tom got the fewest | no tie | me and Tom | Tom or Maria",
    },
    ("classic", "seats"): {
        "2 5": "Tom and Maria | 2,5 | five and two | Tom, oh wait, and Maria | Tom, wait, Maria too",
        "2 5 7": "two, five and seven",
        "4 5": "Tom and Maria, no, not Maria, Zoe | Tom and Maria, sorry, Tom and Zoe",
        "5": "just Tom | Tom but not Maria | Tom and Maria, no, just Tom | Tom and nobody else",
        "nobody": "nobody | they're all straight",
        None: "Tom and Maria, no, Zoe | me and Tom | Tom and Blah | two and twelve | neither Tom nor Maria",
    },
    ("classic", "number"): {"3": "three out of seven | three up, two down", None: "three plus me"},
    ("classic", "done"): {None: "two of us are ready | no one is done | ready in five"},
    ("classic", "yes-no"): {"no": "none of us agree | no wait, that's wrong"},
    ("classic", "role"): {None: "he's no doctor | no mafia"},
    ("classic", "code"): {"23": "twenty three", None: "twenty thirty"},
    ("classic-es", "verdict"): {
        "innocent": "solo dos pulgares abajo | tres abajo y tres arriba | ningún pulgar abajo",
        "guilty": "tres pulgares arriba, cuatro abajo | pulgar abajo",
        "unsettled": "dos arriba | cinco contra dos | todos",
    },
    ("classic-es", "vote"): {
        "5": "Tomás tiene cuatro y María tiene tres | nadie salvo Tomás",
        "tie": "Tomás y María",
    },
    ("classic-es", "seats"): {
        "2 5 7": "el dos, el cinco y el siete",
        "5": "Tomás y María, no, solo Tomás | Tomás pero no María",
    },
    ("classic-ru", "verdict"): {
        "innocent": "только два пальца вниз | три вниз и три вверх | двое за казнь",
        "guilty": "три вверх, четыре вниз | все вниз",
        "unsettled": "два вверх | пять против двух | все",
    },
    ("classic-ru", "vote"): {
        "5": "у Ивана четыре, у Маши три | четыре за Ивана, три за Машу | никто кроме Ивана",
        "tie": "Иван и Маша | у Ивана и Маши по три",
    },
    ("classic-ru", "seats"): {
        "2 5": "у Ивана и у Маши | Иван, ой, и Маша",
        "5": "Иван, но не Маша",
    },
}
ONLY_ASKED = {
    "classic": "narrator, do we have to vote today? | narrator, wait, what does the hunter do?"
    " | narrator, can we skip the vote? | narrator, is Tom leaving? | narrator, hang on, who died?"
    " | narrator, is the game over? | narrator, do we need to redeal? | narrator, how do we pause?",
    "classic-es": "narrador, ¿tenemos que votar hoy? | narrador, espera, ¿qué hace el cazador?",
    "classic-ru": "ведущий, нам обязательно голосовать? | ведущий, подожди, что делает охотник?",
}


def understand(name, kind, said):
    return expectation(kind, story(name), NAMES[name]).understand(said)


@both_ways
@pytest.mark.parametrize(("name", "kind"), SURE)
def test_the_whole_sentence_decides(name, kind, write):
    wanted = {write(said): value for value, all_ in SURE[name, kind].items() for said in all_.split(" | ")}
    meanings = {said: understand(name, kind, said) for said in wanted}
    assert {said: m.value if m and m.sure else None for said, m in meanings.items()} == wanted


@both_ways
@pytest.mark.parametrize("name", ONLY_ASKED)
def test_a_question_is_never_an_order(name, write):
    for said in ONLY_ASKED[name].split(" | "):
        meaning = understand(name, "command", write(said))
        assert not (meaning and isinstance(meaning.value, Command) and meaning.value.verb in ORDERS), said


@both_ways
@pytest.mark.parametrize(
    ("name", "said", "verb", "seconds"),
    [
        ("classic", "narrator, can we vote?", "skip", None),
        ("classic", "narrator, wait", "pause", None),
        ("classic", "narrator, no wait, that's wrong", "undo", None),
        ("classic", "narrator, two more minutes", "more_time", 120),
        ("classic", "narrator, thirty more seconds", "more_time", 30),
        ("classic-es", "narrador, dos minutos más", "more_time", 120),
        ("classic-es", "narrador, no, espera, está mal", "undo", None),
        ("classic-ru", "ведущий, ещё две минуты", "more_time", 120),
        ("classic-ru", "ведущий, нет, подожди, это неправильно", "undo", None),
    ],
)
def test_an_order_is_taken_whole(name, said, verb, seconds, write):
    meaning = understand(name, "command", write(said))
    assert (meaning.value.verb, meaning.value.seconds, meaning.sure) == (verb, seconds, True)


@pytest.mark.parametrize(
    ("question", "line", "value"),
    [
        ("code", "twenty thirty", None),
        ("code", "2 3", "23"),
        ("yes-no", "y", "yes"),
        ("yes-no", "-", "no"),
        ("seat", "remove 3", "remove 3"),
        ("seat", "remove Tom", "remove 5"),
        ("seat", "more_time", "more_time"),
        ("seat", "no wait, that's wrong", "undo"),
        ("done", "stop", "stop"),
    ],
)
def test_a_typed_line_goes_through_the_same_matcher(question, line, value):
    meaning = Vocabulary(story("classic"), NAMES["classic"]).read_typed(line, QUESTIONS[question])
    assert (str(meaning.value) if meaning and meaning.sure else None) == value


def test_a_list_is_any_of_the_offered_seats_in_order():
    question = Ask(aloud("hear"), ("2", "5", "10", "nobody"), Kind.SEATS)
    assert all(map(question.accepts, ["2", "2 5", "2 5 10", "nobody"]))
    assert not any(map(question.accepts, ["", "5 2", "2 2", "2 3", "2 nobody", "2  5"]))
    assert not replace(question, kind=Kind.SEAT).accepts("2 5")


@pytest.mark.parametrize(
    ("said", "value"),
    [("citizen, and a lover", "lover"), ("I'm in love", "lover"), ("citizen, not a lover", "citizen")],
)
def test_a_lover_is_not_lost_beside_a_card(said, value):
    question = Ask(aloud("hear"), ("citizen", "lover"), Kind.ROLE)
    meaning = Vocabulary(story("classic"), NAMES["classic"]).read_typed(said, question)
    assert (meaning.value, meaning.sure) == (value, True)


@pytest.mark.parametrize(
    ("name", "sayings"),
    [
        ("classic", "mine | me | I am | I did | me and Tom"),
        ("classic-es", "la mía | yo | soy yo | Tomás y yo"),
        ("classic-ru", "моя | я | у меня | я и Иван"),
    ],
)
@pytest.mark.parametrize("kind", ["seat", "seats", "vote"])
def test_me_is_known_for_whoever_is_speaking(name, kind, sayings):
    assert {understand(name, kind, said).value for said in sayings.split(" | ")} == {"speaker"}
