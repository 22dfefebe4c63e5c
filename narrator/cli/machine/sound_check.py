"""The doctor's conversation, and its report."""

from typing import get_args

from narrator.hosting.dialogue.spoken_parts import spoken_parts
from narrator.script import steps
from narrator.speech.audio import Audio
from narrator.speech.expected import Expected
from narrator.speech.notices import Notice
from narrator.speech.sound.checkup import Checkup, Trial, level_of, measure_echo
from narrator.speech.sound.devices import Kind, list_devices
from narrator.speech.sound.samples import RATE
from narrator.speech.speaking.parts import Part
from narrator.story.story import Story
from narrator.story.teller import Teller
from narrator.story.text import printable
from narrator.understanding.vocabulary import Vocabulary

# Three different tests: a word that starts softly, one that hisses, and a long one.
NUMBERS = (5, 6, 11)
SEATS = 12
# Long enough for any speaker's echo to end, and then for a second of the room alone.
QUIET_SECONDS = 2.5
ANSWER_SECONDS = 8.0
# An answer lies within this much sound before it is judged.
ANSWER_SAMPLES = 3 * RATE // 2


def print_devices() -> None:
    for kind in get_args(Kind):
        print(f"{kind.title()}s:")
        names = [printable(each.name) + "  (the default)" * each.is_default for each in list_devices(kind)]
        print("  " + "\n  ".join(names or ["none"]))


def check_sound(audio: Audio, story: Story) -> bool:
    """Whether a game can be played by voice."""
    teller = Teller(story, (), seed=0)

    def line(cue: str, **facts: int) -> list[Part]:
        return spoken_parts(teller.tell(f"checkup.{cue}", facts))

    for port in (audio.card.output, audio.card.input):
        if port.stream:
            _report(f"Using {port.kind}", f"{printable(port.stream.device.name)}, {port.stream.rate} Hz")
    questions = {number: line("say", number=number) for number in NUMBERS}
    audio.prepare([line("hello"), *questions.values()])
    _say(audio, line("hello"))
    checkup = _measure(audio, story, questions) if audio.can_hear else None
    notices = audio.notices()
    advice = [audio.reason(notice) for notice in notices] + (checkup.advice() if checkup else [])
    for cure in filter(None, advice):
        _report("To change", cure)
    can_play = checkup is not None and checkup.can_play and Notice.NO_VOICE not in notices
    _say(audio, line("good" if can_play else "bad"))
    return can_play


def _measure(audio: Audio, story: Story, questions: dict[int, list[Part]]) -> Checkup:
    microphone = audio.card.microphone
    audio.clock.sleep(QUIET_SECONDS)
    quiet = level_of(microphone.between(microphone.place - RATE, microphone.place))
    _report("Quiet room", f"{quiet.background:.0f} dB")
    echo = measure_echo(audio.card.mixer.last_words, microphone)
    _report("Echo", f"{echo.level.loudest:.0f} dB, after {echo.ms} ms" if echo else "none")
    seat = steps.Ask(steps.aloud("checkup.say"), (), steps.Kind.SEAT)
    expected = Vocabulary(story, (None,) * SEATS).expected(seat, ())
    trials = tuple(_try_number(audio, expected, number, question) for number, question in questions.items())
    return Checkup(quiet, echo, trials)


def _try_number(audio: Audio, expected: Expected, number: int, question: list[Part]) -> Trial:
    _say(audio, question)
    print(f"{f'Say {number}':<18}", end="", flush=True)
    deadline = audio.clock.now() + ANSWER_SECONDS
    heard = audio.listen(expected, ANSWER_SECONDS, chime=True)
    trial, verdict = Trial(False, None), "heard nothing"
    while heard:
        place = audio.card.microphone.place - round(heard.ms * RATE / 1000)
        level = level_of(audio.card.microphone.between(place - ANSWER_SAMPLES, place))
        trial = Trial(heard.value == str(number), level)
        doubt = ", but unsure" if heard.near_miss else ""
        clipping = ", clipped" if level.clipped else ""
        verdict = f"heard {heard.value or 'something else'}{doubt}, at {level.loudest:.0f} dB{clipping}"
        # A cough or a chair is not the answer.
        heard = None if heard.value else audio.listen(expected, deadline - audio.clock.now())
    print(verdict, flush=True)
    return trial


def _say(audio: Audio, parts: list[Part]) -> None:
    """Unlike a game, the doctor doesn't wait for a speaker that has gone."""
    audio.say(parts, interrupted=lambda: not audio.card.output.present)


def _report(what: str, finding: str) -> None:
    print(f"{what:<18}{finding}", flush=True)
