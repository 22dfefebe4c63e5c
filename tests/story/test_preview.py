import numpy as np
import pytest
import soundfile

from narrator.cli import preview
from narrator.errors import BadInput
from narrator.story import shipped
from narrator.story.catalogue import catalogue
from narrator.story.files.folders import yaml_files
from tests.speech.audience import Recording, in_room
from tests.story.author_folder import command


def previewed(capsys, *argv):
    assert command(preview, *argv) == 0
    return [tuple(row.split(maxsplit=1)) for row in capsys.readouterr().out.splitlines()]


@pytest.mark.parametrize("story", yaml_files(shipped.STORIES))
def test_a_sample_game_runs_to_its_end_and_all_lists_every_cue(author, capsys, story):
    cues = [cue for cue, _ in previewed(capsys, story)]
    assert cues.count("night.falls") == cues.count("day.breaks") > (0 if "one-night" in story else 1)
    assert {"end.win", "end.draw", "end.stalemate"} & set(cues)
    assert {cue for cue, _ in previewed(capsys, story, "--all")} >= catalogue().keys()


def test_the_usual_sample_has_the_new_role_and_a_seed_changes_it(author, capsys):
    usual = previewed(capsys, "pirates")
    assert "wake.shield" in dict(usual)
    assert usual == previewed(capsys, "pirates") != previewed(capsys, "pirates", "--seed", 2)
    assert "wake.shield" not in dict(previewed(capsys, "pirates", "--players", 8))


def test_one_cue_with_its_variants_and_special_lines(author, capsys):
    author.write(
        "rulebook: classic\nlines: {sleep.role: [Sleep., Hush.], sleep.role.maniac: 'Down, {role}.'}"
    )
    assert previewed(capsys, "mine", "--cue", "sleep.role") == [
        ("sleep.role", "Sleep."),
        ("sleep.role", "Hush."),
        ("sleep.role.maniac", "Down, maniac."),
    ]
    with pytest.raises(BadInput, match=r"There is no cue 'night\.fals': did you mean night\.falls\?"):
        command(preview, "mine", "--cue", "night.fals")


NOISY = "rulebook: classic\nvoice: system\nlines:\n  vote.out: [sound gong.ogg] [pause 2] Goodbye, {player}."


@pytest.mark.slow
def test_a_cue_written_to_a_file_has_its_sound_its_pause_and_its_words(author, tmp_path):
    author.sound("gong.ogg", 1)
    assert command(preview, author.write(NOISY), "--cue", "vote.out", "--out", tmp_path / "out.flac") == 0
    samples, rate = soundfile.read(tmp_path / "out.flac")
    gong, pause, words = (
        samples[int(a * rate) : int(b * rate)] for a, b in ((0.2, 0.9), (1.4, 2.9), (3.2, 4.5))
    )
    assert np.abs(gong).max() > 0.05 and np.abs(pause).max() < 0.001 and np.abs(words).max() > 0.05


@in_room(echo=None)
def test_a_cue_is_spoken(author):
    author.sound("gong.ogg", 1)
    with Recording() as recording:
        assert command(preview, author.write(NOISY), "--cue", "vote.out", "--speak") == 0
    times = recording.sound_times()
    assert times[-1] - times[0] > 3.5
