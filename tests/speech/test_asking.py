"""The real voice and recogniser on simulated time, with the speaker heard in the microphone."""

from contextlib import closing

import pytest

from narrator.speech.expected import Expected, Meaning
from narrator.speech.notices import Notice
from narrator.speech.sound.samples import RATE
from narrator.speech.speaking.voices import VoiceSpec
from tests.speech.audience import phrase
from tests.speech.simulated_audio import SimulatedAudio, SimulatedCard

pytestmark = pytest.mark.slow

JOHN = VoiceSpec("piper", "en_US-john-medium", "en", night_sound="city")
NUMBERS = {4: ("four",), 5: ("five",), 6: ("six",), 7: ("seven",)}
ANSWERS = {"yes": ("yes",), "no": ("no",)} | {str(number): words for number, words in NUMBERS.items()}
MEANINGS = {word: Meaning(value, True) for value, (word,) in ANSWERS.items()}
QUESTION = Expected("en", ANSWERS, understand=MEANINGS.get)


def audio_in_a_room(**room):
    return closing(SimulatedAudio(JOHN, ears="whisper", card=SimulatedCard(**room)))


@pytest.mark.parametrize("echo_seconds", [0.1, 0.6], ids=["cable", "bluetooth"])
def test_it_takes_none_of_its_own_sounds_for_an_answer(echo_seconds):
    lines = ["Please say yes or no.", "Was that five?", "Yes.", "The votes are in. Seven."]
    with audio_in_a_room(echo_db=0) as audio:
        audio.card.delay = int(echo_seconds * RATE)
        for number, line in enumerate(lines):
            audio.night_sound(number >= 2)
            audio.say([line])
            heard = audio.listen(QUESTION, 2.2, chime=True)
            assert heard is None or heard.value is None, line
        audio.card.someone_says(phrase("six"))
        assert audio.listen(QUESTION, 3).value == "6", "it was listening"


def test_an_answer_right_on_the_end_of_the_question_is_heard_in_slices():
    with audio_in_a_room() as audio:
        for answer, value in [("six", "6"), ("no", "no"), ("seven", "7")]:
            audio.say(["Was that five?"])
            audio.card.someone_says(phrase(answer), after=audio.card.delay / RATE)
            slices = (audio.listen(QUESTION, 0.1, chime=number == 0) for number in range(150))
            assert next(filter(None, slices)).value == value


def test_an_answer_over_the_question_stops_it():
    line = "Was that five, or was it six? Please say yes or no, and then we can all go on with the game."
    with audio_in_a_room(echo_db=0) as audio:
        for _ in range(2):
            audio.say([line], listening_for=QUESTION)
            assert not audio.has_heard
        audio.card.someone_says(phrase("seven"), after=2.5)
        audio.say([line], listening_for=QUESTION)
        stopped_at = audio.clock.now()
        audio.say(["This is never said."], listening_for=QUESTION)
        assert audio.clock.now() == stopped_at
        assert audio.listen(QUESTION, 0, chime=True).value == "7"
        assert not audio.has_heard


def test_a_muted_microphone_is_noticed_once():
    with audio_in_a_room() as audio:
        audio.card.sleep(1)
        audio.card.muted = True
        audio.say(["Who has the most votes?"])
        notices = []
        for _ in range(50):
            audio.listen(QUESTION, 1)
            notices += audio.notices()
        assert notices == [Notice.MICROPHONE_MUTED]
