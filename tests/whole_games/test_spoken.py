"""Games through the real command, PortAudio, synthesiser and recogniser, with an echo in the room."""

from tests.cli.machine.commands import NARRATOR
from tests.speech.audience import in_room
from tests.whole_games.table import FIVE_PLAYERS, Table, answer_as_five_players, fetch_models, voice_flags


@in_room(seconds=1200)
def test_a_whole_classic_game_by_voice_with_no_network_and_no_recording(tmp_path):
    fetch_models()
    # strace also sees what native libraries and the synthesiser's process do.
    trace = tmp_path / "trace"
    # It stops a thread at every call until it has seen one that is traced, which leaves the sound behind.
    # So set_robust_list is traced too, with which every thread begins.
    calls = "socket,execve,set_robust_list"
    strace = ["strace", "-f", "--seccomp-bpf", "-s", "999", f"--trace={calls}", "-o", trace]
    with Table(tmp_path, *strace, NARRATOR, *FIVE_PLAYERS, *voice_flags(tmp_path, 1.5)) as table:
        # Ignored, the narrator reminds the table with a line that holds both answers.
        table.next_question()
        question = table.next_question()
        assert "yes or no" in table.told("ask.remind")[0]
        table.keep_quiet(3)
        while question["type"] == "ask":
            answer_as_five_players(table, question)
            question = table.next_question()
        assert question == {"type": "end", "winner": "town"}
        assert table.process.wait(60) == 0
    assert table.accepted == table.meant
    assert len(table.meant) > 15
    assert table.repeats <= len(table.meant) // 3

    assert "piper_voice" in trace.read_text()
    assert "AF_INET" not in trace.read_text()
    kept = [path for folder in ("home", "cache") for path in (tmp_path / folder).rglob("*") if path.is_file()]
    for path in kept:
        if path.parent.name != "speech":
            path.read_text(encoding="utf-8")  # Raises for sound.


@in_room(seconds=1200)
def test_a_sport_day_by_voice_with_a_withdrawal_a_foul_and_a_tie(tmp_path):
    fetch_models()
    # The night's waits shrink to a second, and a speech still has half a minute.
    quick = ["--timers", "0.05", "--rule", "speech=600", "--rule", "meeting=10", "--voice", "system"]
    with Table(tmp_path, NARRATOR, "play", "sport", "--secrets", "keypad", "--seed", "1", *quick) as table:

        def asked(cue, seat=None):
            question = table.next_question()
            assert question["cue"] == cue
            assert seat is None or question["seat"] == seat

        asked("lesson.first_time")
        table.answer("no")
        asked("deal.screen_ready")
        table.answer("ready", "done")

        speeches = {
            1: [("I nominate five", "5")],
            2: [("I nominate nine", "9"), ("I withdraw", "withdraw")],
            4: [("I nominate number seven", "7")],
        }
        for seat in range(1, 11):
            for words, value in speeches.get(seat, []):
                asked("speech", seat)
                table.answer(words, value)
            if seat == 3:
                asked("speech", seat)
                foul = table.say("narrator, foul three")
                assert "foul" in foul["cue"]
                assert "3" in foul["text"]
            if seat != 2:
                asked("speech", seat)
                table.answer("I pass", "pass")
        # Seat 2 used its whole time.
        assert len(table.told("clock.warning")) == len(table.told("clock.up")) == 1

        asked("vote.hands", 5)
        table.answer("5", voice="allison")
        asked("vote.hands", 5)
        (tie,) = table.told("vote.tied")
        assert {"5", "7"} <= set(tie)
        table.answer("6", voice="allison")
        asked("confirm")
        table.answer("yes")
        while not table.told("vote.out"):
            table.next_line()
        assert "5" in table.told("vote.out")[0]
    assert table.accepted == table.meant


@in_room(seconds=1200)
def test_werewolf_by_voice_with_cards_a_witch_a_hunter_and_lovers(tmp_path):
    fetch_models()
    deck = ["--players", "7", "--roles", "werewolf=1,witch=1,hunter=1,cupid=1", "--rule", "first_night=live"]
    quick = ["--preset", "party", "--timers", "0.02", "--seed", "1", *voice_flags(tmp_path, 1.5)]
    with Table(tmp_path, NARRATOR, "play", "werewolf", *deck, *quick) as table:
        for cue, words, value in [
            ("lesson.first_time", "no we all know it", "no"),
            ("deck.ready", "we're ready", "done"),
            ("deal.ready", "all done", "done"),
            ("cups.gang", "it says nobody", "nobody"),
            # The witch poisons seat 3, whose lover is the hunter, who shoots the wolf.
            ("cups.role", "it's number three", "3"),
            ("confirm", "yes that's right", "yes"),
            ("card.ask", "she was cupid", "cupid"),
            ("lovers.who", "it's number five", "5"),
            ("confirm", "yes that's right", "yes"),
            ("card.ask", "I was the hunter", "hunter"),
            ("revenge.choose", "I shoot number seven", "7"),
            ("confirm", "yes that's right", "yes"),
            ("card.ask", "he was a werewolf", "werewolf"),
            ("confirm", "yes that's right", "yes"),
        ]:
            assert table.next_question()["cue"] == cue
            table.answer(words, value)
        assert table.next_question() == {"type": "end", "winner": "village"}
    assert table.accepted == table.meant
