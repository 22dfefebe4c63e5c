"""Conditions, casts, plots and sounds, as a writer uses them."""

import re

import pytest

from narrator.cli.main import main
from narrator.errors import BadInput
from narrator.speech.sound import clips, effects
from narrator.story.authoring.advice import advise
from narrator.story.authoring.samples import sample_lines
from narrator.story.heard import Heard
from narrator.story.loading.scenery import MUSIC
from narrator.story.loading.sounds import EFFECTS
from narrator.story.teller import Effect, Teller
from tests.games import story as shipped
from tests.story.author_folder import NAMES

PLOT = "plots:\n  heist:\n    opening: A plan.\n    turns: [A hitch.]\n    endings: {gang: They got away.}\n"


def told(teller, times, cue="day.breaks", facts=None, **past):
    return [teller.tell(cue, facts or {}, lambda player: past).text for _ in range(times)]


def test_the_most_particular_line_that_fits_comes_first(author):
    story = author.story(
        "lines:\n  day.breaks:\n    - Plain.\n    - [if wrong_vote] Sorry, {voted_out}.\n"
        "    - [if wrong_vote] [if few_left] Day {day}, {voted_out}.\n    - [if right_vote] Good.\n"
    )
    past = {"wrong_vote": True, "few_left": True, "voted_out": 2, "day": 3}
    assert told(Teller(story, NAMES, 0), 3, **past) == ["Day 3, Ben.", "Sorry, Ben.", "Plain."]
    assert told(Teller(story, NAMES, 0), 2, wrong_vote=True) == ["Plain.", "Plain."]


def test_lines_that_may_not_fit_are_added_to_the_inherited_ones(author):
    author.write("rulebook: classic\nlines: {day.breaks: Old.}", "old.yaml")
    story = author.story("lines:\n  day.breaks: [if few_left] New.", "extends: old\n")
    assert told(Teller(story, (), 0), 1) + told(Teller(story, (), 0), 1, few_left=True) == ["Old.", "New."]


def test_a_later_game_goes_on_from_what_was_heard_but_not_from_private_lines(author):
    story, heard = author.story("lines: {day.breaks: [A, B, C, D], key.nobody: [E, F]}"), Heard()
    assert sorted(line for seed in range(4) for line in told(Teller(story, (), seed, heard), 1)) == list(
        "ABCD"
    )
    Teller(story, (), 0, heard).tell("key.nobody", {})
    assert list(heard.lately) == ["day.breaks"]


def test_a_line_about_a_thing_is_for_the_parts_that_have_it(author):
    story = author.story(
        "cast:\n  Captain Hook: {thing: a clock}\n  the cook:\n"
        "lines:\n  vote.out:\n    - Bye.\n    - {player.part} drops {player.thing}.\n"
    )
    firsts = [
        told(Teller(story, NAMES, 0, parts=["Captain Hook", "the cook"]), 1, "vote.out", {"player": seat})
        for seat in (1, 2, 3)
    ]
    assert firsts == [["Captain Hook drops a clock."], ["Bye."], ["Bye."]]


def test_a_storys_own_word_keeps_its_meaning(author):
    assert author.says("A new {day}.", "day.breaks", "words: {day: sol}") == "A new sol."
    story = author.story("words: {day: sol, taken: abducted}", "extends: classic\n")
    assert not [line for _, line in sample_lines(story) if re.search(r"\b(sol|abducted)\b", line.text, re.I)]


def test_a_new_place_leaves_the_scenery_behind_and_other_changes_keep_it(author):
    def scenery(text, parent="classic"):
        return author.story(text, f"extends: {parent}\n").scenery

    assert scenery("words: {place: city}\nroles: {mafia: alien}") == shipped("classic").scenery
    moved, plain = scenery("words: {place: base}"), author.story("").scenery
    assert (moved.cast, moved.plots, moved.music) == (plain.cast, plain.plots, "plain")
    assert plain.plots and not scenery("words: {place: zoo}", "forest").cast_is_chosen
    assert scenery("words: {place: arena}", "sport").is_plain


def test_a_tune_goes_with_a_games_line_unless_it_has_its_own_sound(author):
    def sounds(text):
        line = Teller(author.story(text), (), 0).tell("day.breaks", {}, lambda player: {})
        return [part.name for part in line.parts if isinstance(part, Effect)]

    assert sounds("music: folk") == ["folk dawn"]
    assert sounds("music: folk\nlines:\n  day.breaks: [sound Bell] Up.") == ["bell"]
    assert sounds("music: none") == sounds("plain: yes") == []


def test_every_sound_that_a_story_can_name_is_short_and_as_loud_as_the_voice():
    assert (sorted(EFFECTS), MUSIC) == (sorted(effects.EFFECTS), (*effects.MUSIC, "none"))
    for name in [*EFFECTS, *(f"{music} {moment}" for music in effects.MUSIC for moment in effects.MOMENTS)]:
        clip = effects.built_in(name)
        assert 0.4 < len(clip) / clips.RATE < 3, name
        assert abs(clips.loudness(clip) - clips.SPEECH_DBFS) < 3, name
        assert abs(clip.astype(int)).max() < 0.9 * clips.FULL_SCALE, name


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("lines:\n  day.breaks: [if wrong vot] Hm.", "no fact 'wrong_vot': did you mean wrong_vote?"),
        ("lines:\n  day.breaks: [sound bel] Hm.", "no sound 'bel': did you mean bell?"),
        ("lines:\n  key.nobody: [sound bell] Hm.", "a sound would give it away"),
        ("lines:\n  vote.out: Bye, {player.thign}.", "did you mean thing?"),
        ("plots:\n  heist: {turns: [A hitch.]}", "has no `opening`"),
        ("plots:\n  few_left: {opening: Hm.}", "can't be called 'few_left'"),
        (PLOT.replace("gang:", "mafa:"), "did you mean mafia?"),
        (PLOT.replace("A plan", "It is {player}"), "could say a secret aloud"),
        ("cast:\n  the cook: {thing: 'the {place} pot'}", "work only in lines"),
        ("cast:\n  the cook:\n    gone: [sound bell] No lunch.", "work only in lines"),
        ("cast:\n  - {the place} cook", "work only in lines"),
        ("lines:\n  day.breaks:\n    - [bell] Hm.", "did you mean [sound bell]?"),
        ("lines:\n  day.breaks: Hm {sound bell}.", "did you mean [sound bell]?"),
        ("lines:\n  day.breaks: Day [day].", "did you mean {day}?"),
        ("lines:\n  vote.out: {player} leaves [the place].", "did you mean {the place}?"),
        ("lines:\n  day.breaks: [wrong_vote] Hm.", "did you mean [if wrong_vote]?"),
        ("lines:\n  day.breaks: [if not wrong_vote] Hm.", "knows no `not`"),
        ("lines:\n  day.breaks: [if wrong_vote or few_left] Hm.", "knows no `or`"),
        (PLOT.replace("gang:", "ghosts:"), "use one of town, gang, maniac, mafia, other."),
        ("music: jazz", "use one of plain, noir"),
    ],
)
def test_a_mistake(author, text, error):
    (found,) = author.errors(text)
    assert error in found


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("lines:\n  day.breaks: [if by_vote] Hm.", "by_vote is about one player"),
        ("lines:\n  day.breaks: [if wrong_vote] [if right_vote] Hm.", "never hold at once"),
        ("lines:\n  game.welcome: Poor {last_out}.", "comes before there is any last_out"),
        ("rules: {reveal: none}\nlines:\n  day.breaks: [if wrong_vote] Hm.", "needs cards to be shown"),
        ("cast: [the cook]\nlines:\n  vote.out: Bye, {player}, and {player.thing}.", "no part in the cast"),
        (PLOT + "lines:\n  day.breaks: [if feast] Hm.", "the plot feast is not among"),
        ("plain: yes\nlines:\n  day.recall: Hm.", "the story is plain"),
    ],
)
def test_check_warns_of_a_line_that_can_never_be_said(author, text, why):
    (warning,) = advise(author.story(text))
    assert "can never be said" in warning.message and why in warning.message


def test_preview_forces_a_plot_or_a_fact(author, capsys):
    lines = "lines:\n  meet.gang: [if few_left] Forced.\n  day.breaks: [if heist] Heist morning."
    path = str(author.write(f"extends: classic\n{PLOT}  other: {{opening: Other.}}\n{lines}"))

    def preview(*flags):
        assert main(["preview", path, *flags]) == 0
        return capsys.readouterr().out

    assert "Forced." not in preview() and "Forced." in preview("--fact", "few_left")
    assert all(each in preview("--plot", "heist") for each in ("A plan.", "A hitch.", "Heist morning."))
    assert "Heist morning." not in preview("--plot", "other")
    assert all(each in preview("--games", "2") for each in ("A plan.", "Other."))
    assert len(preview("--all", "--plot", "heist").splitlines()) == 4
    with pytest.raises(BadInput, match="did you mean heist"):
        preview("--plot", "hiest")


def test_a_line_added_to_inherited_ones_comes_first_but_not_twice_running(author):
    story = author.story("lines:\n  day.recall: [if wrong_vote] Mine {day}.", "extends: classic\n")
    past = {"wrong_vote": True, "voted_out": 2, "day": 3}
    lines = told(Teller(story, NAMES, 0), 6, "day.recall", **past)
    assert lines[::2] == ["Mine 3."] * 3 and len(set(lines)) == 4


@pytest.mark.parametrize(
    ("line", "first", "later"),
    [
        ("{player} drops {player.thing}.", "Ann, the cook, drops a pot.", "Ann drops a pot."),
        ("{player}, why {player.thing}?", "Ann, the cook, why a pot?", "Ann, why a pot?"),
        ("{player.thing} for {player}.", "A pot for Ann, the cook.", "A pot for Ann."),
    ],
)
def test_a_thing_comes_with_its_owners_part_until_the_table_has_heard_that(author, line, first, later):
    story = author.story(f"cast:\n  the cook: {{thing: a pot}}\nlines:\n  vote.out: {line}")
    teller, introduced = (Teller(story, NAMES, 0, parts=["the cook"]) for _ in range(2))
    told(teller.fork(), 1, "vote.out", {"player": 1})
    assert told(teller, 3, "vote.out", {"player": 1})[::2] == [first, later]
    introduced.tell("cast.part", {"player": 1, "part": "the cook"})
    assert told(introduced, 1, "vote.out", {"player": 1}) == [later]


def test_a_plots_line_may_start_with_any_bracket_and_an_only_plot_needs_no_name(author):
    story = author.story(
        "plots:\n  opening: [sound “bell”] Exam.\n  turns:\n    - {the gang} cheat.\n"
        "    - [sound bell] Day {day}.\n    3. [if wrong_vote and few_left] Oops.\n"
        "  endings:\n    town: {the gang} {gang|fails|fail}: good.\n"
    )
    own = [wording.variants[0] for wording in story.lines.values() if wording.priority > 0]
    assert [variant.written[-6:] for variant in own] == [" Exam.", "cheat.", "{day}.", " Oops.", " good."]
    assert own[0].pieces[0] == Effect("bell") and own[3].needs == {"wrong_vote", "few_left"}


def test_a_comma_in_curly_brackets_is_part_of_the_text(author):
    story = author.story(
        "cast:\n  the cook: {gone: Oh no, Bob, no lunch., thing: a ladle}\n"
        "plots:\n  exam: {opening: Quiet, please., endings: {town: Well, well.}}"
    )
    assert story.scenery.cast["the cook"]["gone"] == "Oh no, Bob, no lunch."
    assert story.lines["plot.ending.exam.town"].variants[0].written == "Well, well."


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("(if wrong_vote) Hm.", ["[if wrong_vote]?"]),
        ("if wrong vote: Hm.", ["[if wrong vote]?"]),
        ("Up. (sound bell)", ["[sound bell]?"]),
        ("Up (if you dare), and sound the bell.", []),
    ],
)
def test_check_warns_of_a_direction_without_its_brackets(author, line, meant):
    warnings = advise(author.story(f"lines:\n  day.breaks:\n    - {line}"))
    assert [warning.message.partition("did you mean ")[2] for warning in warnings] == meant


def test_no_part_sounds_like_a_role_unawares(author):
    (warning,) = author.story("cast: [the cook, the mafia]").warnings
    assert "'the mafia' is named like a role" in warning.message
    usual, renamed = (author.story(text).scenery.cast for text in ("", "roles: {doctor: cook}"))
    assert usual.keys() - renamed.keys() == {"the cook"}
