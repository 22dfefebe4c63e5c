"""The topic of a question. The published figures come from other sentences, in bench/."""

import io
import json

import pytest

from bench.sentences.labelled import bare
from narrator.cli.main import main
from narrator.script.topics import Topic
from narrator.story.loading.languages import load_language
from narrator.story.loading.library import find_story
from narrator.understanding.topic_model import stored_model
from narrator.understanding.vocabulary import Vocabulary
from tests.games import story

NAMES = ("Ann", "Bo", "Will", "Zoe", "Tom", "Priya")
STORIES = {"en": "werewolf", "es": "werewolf-es", "ru": "classic-ru"}


def read(said, code="en", names=NAMES):
    return Vocabulary(story(STORIES[code]), names).read_inquiry(said).inquiry


@pytest.mark.parametrize("code", STORIES)
def test_the_shipped_weights_are_those_of_the_examples(code):
    assert stored_model(load_language(code)), "run tools/topics.py"


@pytest.mark.parametrize("code", STORIES)
def test_every_question_that_the_narrator_offers_is_understood(code):
    offered = {topic: load_language(code).questions[topic][0] for topic in Topic}
    assert {topic: read(said, code).topic for topic, said in offered.items()} == {t: t for t in Topic}


@pytest.mark.parametrize("write", [str, bare], ids=["typed", "as heard"])
@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("Narrator, wait, what does the hunter do?", "explain hunter"),
        ("how many wolves are left?", "count_left werewolf"),
        ("is number five still in?", "alive 5"),
        ("is Zoey still alive?", "alive 4"),
        ("what's the king of clubs?", "card_means hunter"),
        ("what does the huntr do?", "explain hunter"),
        ("will it take long?", "game_length"),
        ("which one of us is mayor?", "mayor"),
    ],
)
def test_players_and_roles_are_found(said, meant, write):
    assert str(read(write(said))) == meant


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("en", "I misread it, it was Priya, not Tom"),
        ("en", "we got it wrong, it wasn't Tom, it was Priya"),
        ("en", "sorry, I said Tom but I meant Priya"),
        ("es", "me equivoqué, era Priya, no Tom"),
        ("ru", "я ошибся, это Priya, а не Tom"),
    ],
)
def test_a_correction_tells_the_right_name_from_the_wrong(code, said):
    for inquiry in (read(said, code), read(bare(said), code)):
        assert (inquiry.topic, inquiry.seats, inquiry.denied_seats) == (Topic.WRONG_REPORT, (6,), (5,))


@pytest.mark.parametrize("said", ["", "?", "narrator", "🐺", "9" * 5000, "{0} {x}", "la " * 3000])
def test_nonsense_is_no_sure_question(said):
    assert not read(said).is_clear


def test_hear_prints_the_topic(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"who got eaten last night\n")))
    assert main(["hear", "--text", "--expect", "question", "--story", "werewolf"]) == 0
    line = json.loads(capsys.readouterr().out)
    assert line == {"text": "who got eaten last night", "answer": "last_night", "sure": True}


def test_a_users_language_learns_from_a_few_examples(own_home):
    folder = own_home / "stories" / "languages" / "de"
    folder.mkdir(parents=True)
    (folder / "language.yaml").write_text(
        "questions:\n"
        "  last_night: wer ist nachts gestorben, wen hat es heute Nacht erwischt, gab es ein Opfer\n"
        "  alive: wer lebt noch, wer ist noch im Spiel, wie viele leben noch\n"
        "  rule_tie: was passiert bei Gleichstand, was ist bei einem Unentschieden\n"
    )
    (own_home / "stories" / "stadt.yaml").write_text("extends: classic\nlanguage: de\ntitle: Stadt\n")
    vocabulary = Vocabulary(find_story("stadt", own_home / "stories"), NAMES)
    said = (
        "wer ist denn diese Nacht gestorben",
        "wer ist jetzt noch im Spiel",
        "was machen wir bei Gleichstand",
    )
    assert [vocabulary.read_inquiry(s).inquiry.topic for s in said] == ["last_night", "alive", "rule_tie"]
