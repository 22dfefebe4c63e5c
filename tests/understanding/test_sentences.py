"""The sentences that the templates were developed on. The published figures come from others, in bench/."""

import io
from pathlib import Path

import pytest

from bench.sentences.labelled import Row, bare, read, results
from narrator.cli.main import main


@pytest.mark.parametrize("write", [str, bare], ids=["typed", "as heard"])
@pytest.mark.parametrize("name", ["sentences.tsv", "sentences_ru.tsv"])
def test_sentences_are_understood_and_none_is_acted_on_wrongly(name, write):
    scored = results(read(Path(__file__).with_name(name)), write)
    answers = [result for result in scored if result.row.answer]
    talk = [result for result in scored if not result.row.answer]
    assert len(answers) > 50 and len(talk) > 20
    assert [result for result in answers if result.sure and not result.is_right] == []
    assert sum(result.is_right for result in answers) >= 0.97 * len(answers)
    assert sum(result.is_perfect for result in answers) >= 0.9 * len(answers)
    assert sum(result.sure for result in talk) <= 0.03 * len(talk)


@pytest.mark.parametrize(
    ("kind", "sentence", "printed"),
    [
        ("seat", "I think it's Maria", '"2"'),
        ("seat", "not five, three", '"3"'),
        ("seat", "what if it's five?", "null"),
        ("seat", "five keeps giggling", "null"),
        ("seat", "wait", "null"),
        ("seat", "zoe", '"4"'),
        ("seat", "it's bo", '"3"'),
        ("seat", "jose", '"5"'),
        ("seat", "we voted four number three", '"3"'),
        ("seat", "we voted four", '"4"'),
        ("command", "narrator foul four player two", '"foul 2"'),
        ("command", "narrator foul four", '"foul 4"'),
        ("command", "never mind narrator let's vote for seven", "null"),
        ("command", "never mind, narrator, let's vote", '"skip"'),
        ("yes-no", "no, that's wrong", '"no"'),
        ("story", "let's play mafia", '"classic"'),
        ("command", "how much time is left, narrator", '"time_left"'),
    ],
)
def test_hear_reads_sentences_from_standard_input(monkeypatch, capsys, kind, sentence, printed):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(f"{sentence}\n".encode())))
    assert main(["hear", "--text", "--expect", kind, "--players", "Ann,Maria,Bo 🐺,Zoë,José"]) == 0
    assert f'"answer": {printed}' in capsys.readouterr().out


@pytest.mark.parametrize("write", [str, bare], ids=["typed", "as heard"])
@pytest.mark.parametrize(
    "said",
    [
        "okay, stop",
        "right, swap them",
        "okay, somebody else",
        "okay, we changed our minds",
        "fine, change it",
    ],
)
def test_an_objection_that_begins_politely_is_no_sure_yes(said, write):
    (result,) = results([Row("yes-no", said, None, "classic", ("Ann", "Bo"))], write)
    assert (result.answer, result.sure) != ("yes", True)


@pytest.mark.parametrize("write", [str, bare], ids=["typed", "as heard"])
@pytest.mark.parametrize(
    ("kind", "said", "answer"),
    [
        ("command", "narrator, how does this game, like, even work", "rules"),
        ("command", "narrator, remove three, sorry, four", "remove 4"),
        ("command", "narrator, a bit softer, the next table is staring", "quieter"),
        ("speech", "I nominate, um, Aunt Bo", "nominate 2"),
        ("speech", "I nominate Ann, no, not Ann, Bo", "nominate 2"),
        ("seat", "oops, go back one", "undo"),
        ("number", "no, just one", "1"),
        ("number", "he has four supporters", "4"),
        ("secrets", "no phones, let's use cards", "cards"),
        ("secrets", "cards, actually no, phones", "phones"),
    ],
)
def test_asides_reasons_and_corrections_leave_the_meaning_sure(kind, said, answer, write):
    (result,) = results([Row(kind, said, answer, "classic", ("Ann", "Bo", None, None))], write)
    assert (result.answer, result.sure) == (answer, True)


@pytest.mark.parametrize(
    ("rest", "sure"), [("erm collection eight", False), ("not eight", True), ("because of eight", True)]
)
def test_a_nomination_is_asked_about_if_a_misheard_correction_may_follow(rest, sure):
    (result,) = results([Row("speech", f"i nominate four {rest}", None, "classic", (None,) * 10)], str)
    assert (result.answer, result.sure) == ("nominate 4", sure)


@pytest.mark.parametrize(("rest", "sure"), [(", no", False), (" if he lies", False), (", please", True)])
def test_a_removal_that_is_taken_back_or_made_conditional_is_not_obeyed(rest, sure):
    (result,) = results([Row("command", f"narrator, remove three{rest}", None, "classic", (None,) * 10)], str)
    assert (result.answer, result.sure) == ("remove 3", sure)


@pytest.mark.parametrize("write", [str, bare], ids=["typed", "as heard"])
@pytest.mark.parametrize(
    ("kind", "said"),
    [
        ("seat", "thanks for coming, Ann"),
        ("seat", "I came with Bo"),
        ("seat", "calm down, Bo"),
        ("seat", "Bo has my charger"),
        ("seat", "can I have one too"),
        ("seat", "one more"),
        ("number", "I've had four already"),
        ("number", "my train is at nine"),
        ("number", "she has four brothers"),
        ("yes-no", "I'll be right back"),
        ("yes-no", "she lives right next door"),
        ("yes-no", "it was a false alarm"),
    ],
)
def test_a_remark_to_somebody_else_is_not_even_asked_about(kind, said, write):
    (result,) = results([Row(kind, said, None, "classic", ("Ann", "Bo", *[None] * 8))], write)
    assert result.answer is None


@pytest.mark.parametrize("write", [str, bare], ids=["typed", "as heard"])
@pytest.mark.parametrize(
    ("story", "said", "answer"),
    [
        *[("classic", said, None) for said in ("RIP Ann", "poor Ann", "hi Ann", "really, Ann?", "I'm Ann")],
        *[
            ("classic", said, "1")
            for said in ("um, Ann", "Ann, please", "wow, it's Ann", "narrator, poor Ann")
        ],
        ("classic-es", "pobre Ann", None),
        ("classic-ru", "привет, Ann", None),
    ],
)
def test_a_name_that_is_only_called_is_no_choice(story, said, answer, write):
    (result,) = results([Row("seat", said, answer, story, ("Ann", "Bo", *[None] * 8))], write)
    assert (result.answer, result.sure) == (answer, answer is not None)


@pytest.mark.parametrize("said", ["Maria is mafia", "I think Maria is so loud"])
def test_a_remark_about_a_player_is_no_sure_choice(said):
    (result,) = results([Row("seat", said, None, "classic", ("Maria", "Bo", *[None] * 8))], bare)
    assert not result.sure


@pytest.mark.parametrize(
    ("said", "sure"),
    [
        ("okay", False),
        ("yes", False),
        ("I'm good", False),
        ("okay, we're ready", True),
        ("narrator, okay", True),
    ],
)
def test_only_a_word_that_means_it_is_surely_ready(said, sure):
    (result,) = results([Row("done", said, "done", "classic", ("Ann", "Bo"))], bare)
    assert (result.answer, result.sure) == ("done", sure)


@pytest.mark.parametrize(
    ("said", "answer", "sure"),
    [
        ("eight can I get", "8", False),
        ("happy birthday, number eight", "8", False),
        ("Bo said five, no, six", "6", True),
        ("we've settled on number six", "6", True),
        ("Bo's the unlucky one", "2", True),
        ("it has two written on it", "2", True),
        ("it's five, thanks for asking", "5", True),
    ],
)
def test_a_seat_is_doubted_if_cut_off_or_after_a_remark_but_not_for_resembling_one(said, answer, sure):
    (result,) = results([Row("seat", said, answer, "classic", ("Ann", "Bo", *[None] * 8))], str)
    assert (result.answer, result.sure) == (answer, sure)
