"""The one thing that a game speaks and listens through."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from narrator.errors import BadInput, NarratorError
from narrator.recognisers import EarsName
from narrator.speech.downloads import Progress
from narrator.speech.expected import Expected, Heard
from narrator.speech.hearing.loading import open_ears
from narrator.speech.hearing.models import fetch_ears
from narrator.speech.listener import Listener
from narrator.speech.notices import Notice, NoticeQueue
from narrator.speech.sound import clips
from narrator.speech.sound.night_sounds import night_loop
from narrator.speech.sound.sound_card import SoundCard
from narrator.speech.speaking.parts import Part
from narrator.speech.speaking.synthesis_queue import (
    LINE_PAUSE_SECONDS,
    SynthesisQueue,
    never,
    open_synthesis,
    pieces_of,
)
from narrator.speech.speaking.voices import VoiceSpec

QUIETEST, LOUDEST = 0.1, 2.0
# Stands in for a night sound that can't be read, since a silent night gives movement away.
SPARE_NIGHT_SOUND = "pulse"


class Audio:
    """For one thread, apart from `level`, `volume` and `notices`."""

    def __init__(
        self,
        spec: VoiceSpec,
        *,
        ears: EarsName | None,
        speaker: str | None = None,
        microphone: str | None = None,
        progress: Progress | None = None,
        models: Path | None = None,
        wait_for_devices: bool = False,
        card: SoundCard | None = None,
    ) -> None:
        """Raises NoSoundCard if there is nothing to speak through. Every other lack is only a notice."""
        self._notices = NoticeQueue()
        self.card = card or SoundCard(self._notices, speaker, microphone, listens=ears is not None)
        self.clock, self._mixer = self.card.clock, self.card.mixer
        self._ears, self._progress, self._models = ears, progress, models
        self._listener = Listener(self.card.microphone, self._notices, self._mixer.played, self.clock)
        self._spec: VoiceSpec | None = None
        self._synthesis: SynthesisQueue | None = None
        self._quiet_since = -LINE_PAUSE_SECONDS
        self._microphone_losses = 0
        try:
            self.card.open(wait_for_devices)
            self.use_voice(spec)
        except BaseException:
            self.close()
            raise

    def use_voice(self, spec: VoiceSpec) -> None:
        """Also gives a voice or a recogniser that failed another chance."""
        before, self._spec = self._spec, spec
        if spec != before or self._synthesis is None or self._synthesis.has_failed:
            if self._synthesis:
                self._synthesis.close()
            self._synthesis = open_synthesis(
                spec,
                self._notices,
                self._progress,
                self._models,
                hold=lambda: self._listener.hearing_an_answer,
            )
        if self._ears and (before is None or spec.language != before.language or self._listener.failed):
            self._load_ears(self._ears, spec.language)

    def prepare(self, lines: Iterable[Sequence[Part]], wait: bool = False) -> None:
        """Synthesises ahead, the most recent request first."""
        if self._synthesis:
            self._synthesis.prepare(pieces_of(lines), wait)

    def say(
        self,
        parts: Sequence[Part],
        interrupted: Callable[[], bool] = never,
        listening_for: Expected | None = None,
    ) -> None:
        """Returns when the line has been heard. If the speaker vanishes, it starts again when it is back.

        With `listening_for`, it stops as soon as somebody surely says one of those things, and the next
        `listen` returns it. A near miss doesn't stop it, but is kept for a `listen` for the same things.
        """
        if listening_for and self.has_heard:
            return
        self._forget_after_a_loss()
        self._listener.begin_line(listening_for)

        def should_stop() -> bool:
            if interrupted():
                return True
            self._listener.listen_during_line()
            return self.has_heard

        try:
            while self._wait(lambda: self.card.output.present, should_stop):
                if self._play_line(parts, should_stop):
                    break
        finally:
            self._mixer.hush(fade=self.card.output.present)
            self._quiet_since = self.clock.now()

    def listen(
        self,
        expected: Expected,
        seconds: float,
        *,
        chime: bool = False,
        interrupted: Callable[[], bool] = never,
    ) -> Heard | None:
        """The next stretch of speech, or None. Asked the same again, it goes on with nothing lost."""
        if heard := self._listener.take_early():
            return heard
        if not self.can_hear:
            deadline = self.clock.now() + seconds
            self._wait(lambda: self.clock.now() >= deadline, interrupted)
            return None
        self._forget_after_a_loss()
        # An interrupted line is still fading out.
        self._wait(lambda: not self._mixer.speaking or self.card.output.stream is None, interrupted, 0.005)
        if chime and not self.microphone_lost and not self._listener.being_answered:
            self._listener.expect_chime()
            self._mixer.ring(clips.chime())
        return self._listener.listen(expected, self._mixer.last_words, seconds, interrupted)

    def night_sound(self, on: bool) -> None:
        sound = self._spec.night_sound if on and self._spec else None
        try:
            self._mixer.night(night_loop(sound) if sound else None)
        except BadInput:
            self._mixer.night(night_loop(SPARE_NIGHT_SOUND))

    @property
    def volume(self) -> float:
        return self._mixer.volume

    @volume.setter
    def volume(self, value: float) -> None:
        self._mixer.volume = min(LOUDEST, max(QUIETEST, value))

    @property
    def level(self) -> float:
        """The microphone's, from 0 to 1."""
        return self.card.microphone.level

    @property
    def can_hear(self) -> bool:
        """There is a recogniser, and there has been a microphone."""
        return not self._listener.failed and (self.card.input.present or self.microphone_lost)

    @property
    def microphone_lost(self) -> bool:
        return self.card.input.losses > 0 and not self.card.input.present

    @property
    def has_heard(self) -> bool:
        """Something said during a line waits for the next `listen`."""
        return self._listener.early is not None

    @property
    def in_speech(self) -> bool:
        """Somebody was part way through saying something when `listen` last returned."""
        return self._listener.in_speech

    @property
    def talking(self) -> bool:
        """People have been talking among themselves in the last few seconds of listening."""
        return self._listener.talking

    def notices(self) -> list[Notice]:
        """What has happened since the last call."""
        return self._notices.collect()

    def reason(self, notice: Notice) -> str:
        """The cause and the cure, for a screen or a log. May be empty."""
        return self._notices.reason(notice)

    def close(self) -> None:
        self.card.close()
        if self._synthesis:
            self._synthesis.close()
        self._listener.close()

    def _forget_after_a_loss(self) -> None:
        """Half a word from before the microphone was lost must not be joined to what comes after."""
        if self._microphone_losses != self.card.input.losses:
            self._microphone_losses = self.card.input.losses
            self._listener.forget()

    def _load_ears(self, engine: EarsName, language: str) -> None:
        try:
            # Fetched here, so that the progress bar is gone before the game's display begins.
            fetch_ears(engine, language, self._progress, self._models)
        except NarratorError as error:
            self._listener.give_up(str(error))
        else:
            self._listener.load(lambda: open_ears(engine, language, None, self._models))

    def _play_line(self, parts: Sequence[Part], interrupted: Callable[[], bool]) -> bool:
        """False if the speaker was lost on the way."""
        losses = self.card.output.losses
        stopped = False

        def cut_short() -> bool:
            nonlocal stopped
            stopped = stopped or interrupted()
            return stopped or self.card.output.losses != losses or not self.card.output.present

        self._mixer.say(clips.silence(LINE_PAUSE_SECONDS - (self.clock.now() - self._quiet_since)))
        for clip in self._synthesis.perform(parts, cut_short) if self._synthesis else ():
            # Looking for an interruption means catching up with the microphone, so the first word goes first.
            if stopped or (self._mixer.speaking and cut_short()):
                break
            self._mixer.say(clip)
        # The mixer is also idle when the speaker went before the line was ready.
        if self._wait(lambda: not self._mixer.speaking, cut_short, 0.01) and not cut_short():
            self.clock.sleep(self.card.output_latency)
            return True
        if not stopped:
            self._mixer.hush(fade=False)
        return stopped

    def _wait(self, done: Callable[[], bool], interrupted: Callable[[], bool], step: float = 0.05) -> bool:
        while not done():
            if interrupted():
                return False
            self.clock.sleep(step)
        return True


open_audio = Audio
