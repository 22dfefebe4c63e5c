"""Turns lines into sound ahead of time, on a thread of its own."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from narrator.errors import BadInput, NarratorError
from narrator.speech.downloads import Progress
from narrator.speech.notices import Notice, NoticeQueue
from narrator.speech.sound import clips
from narrator.speech.sound.clips import Clip
from narrator.speech.sound.effects import built_in
from narrator.speech.speaking.cache import SpeechCache, cache_folder, key_for
from narrator.speech.speaking.parts import BuiltInSound, OtherVoice, Part, RecordedSpeech, Silence
from narrator.speech.speaking.sentences import ends_mid_sentence, pieces
from narrator.speech.speaking.synthesisers import Piper, Synthesiser, SystemVoice
from narrator.speech.speaking.voices import VoiceSpec, fetch_piper_voice, has_piper_voice

LINE_PAUSE_SECONDS = 0.4
SENTENCE_PAUSE_SECONDS = 0.35
CLAUSE_PAUSE_SECONDS = 0.15
POLL_SECONDS = 0.05
# The voice is loaded after this long even if nothing needs it yet, so that the first uncached line is quick.
WARM_UP_AFTER_SECONDS = 3.0
# Beyond this many pieces, the oldest requests are dropped: the game has moved on from them.
LONGEST_QUEUE = 5000
# The last voice has no fallback, so it may fail this often in a row before we stop waiting for it.
LAST_VOICE_CHANCES = 3


def never() -> bool:
    return False


def pieces_of(lines: Iterable[Sequence[Part]]) -> list[str | OtherVoice]:
    return [piece for line in lines for part in line for piece in _pieces(part)]


def _pieces(part: Part) -> Sequence[str | OtherVoice]:
    if isinstance(part, OtherVoice):
        return [OtherVoice(piece, part.voice) for piece in pieces(part.text)]
    return pieces(part) if isinstance(part, str) else ()


class SynthesisQueue:
    """Speaks in the first of its voices that works."""

    def __init__(
        self,
        voices: Sequence[Synthesiser],
        cache: SpeechCache,
        notices: NoticeQueue,
        hold: Callable[[], bool] = never,
        others: Mapping[str, "SynthesisQueue"] | None = None,
    ) -> None:
        """While `hold` is true, only what somebody is waiting for is started. `others` voice characters."""
        self._others = others or {}
        self._voices = voices
        self._current = 0
        self._last_voice_failures = 0
        self._cache = cache
        self._notices = notices
        self._hold = hold
        self._changed = threading.Condition()
        # Pieces to make, the next one first, each with whether somebody is waiting for it.
        self._pending: OrderedDict[str, bool] = OrderedDict()
        self._closed = False
        self._thread = threading.Thread(target=self._work, name="synthesis", daemon=True)
        self._thread.start()

    @property
    def has_failed(self) -> bool:
        own = self._current > 0 or self._last_voice_failures > 0
        return own or any(other.has_failed for other in self._others.values())

    def prepare(self, wanted: Sequence[str | OtherVoice], wait: bool = False) -> None:
        self._request_all(wanted, urgent=wait)
        if wait:
            for queue, text in map(self._speaker_of, wanted):
                queue._wait_for(text, never)

    def perform(self, line: Sequence[Part], interrupted: Callable[[], bool] = never) -> Iterator[Clip]:
        """The line's sounds and pauses, each as soon as it is ready."""
        self._request_all(pieces_of([line]), urgent=True)
        pause = 0.0
        for part in line:
            if isinstance(part, Silence):
                yield clips.silence(part.seconds)
                pause = 0.0
            elif isinstance(part, BuiltInSound):
                yield clips.silence(pause)
                yield built_in(part.name)
                pause = CLAUSE_PAUSE_SECONDS
            elif isinstance(part, Path):
                # A sound that has gone missing is no reason to stop a game.
                with suppress(BadInput):
                    yield clips.effect(clips.read(part))
            elif isinstance(part, RecordedSpeech):
                yield clips.silence(pause)
                with suppress(BadInput):
                    yield clips.tidy_speech(clips.read(part.path))
                pause = SENTENCE_PAUSE_SECONDS
            for queue, text in map(self._speaker_of, _pieces(part)):
                yield clips.silence(pause)
                yield queue._take(text, interrupted)
                pause = CLAUSE_PAUSE_SECONDS if ends_mid_sentence(text) else SENTENCE_PAUSE_SECONDS

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        for voice in self._voices:
            voice.close()
        for other in self._others.values():
            other.close()
        self._thread.join(timeout=2)

    def _speaker_of(self, piece: str | OtherVoice) -> tuple["SynthesisQueue", str]:
        return (self, piece) if isinstance(piece, str) else (self._others.get(piece.voice, self), piece.text)

    def _request_all(self, wanted: Sequence[str | OtherVoice], urgent: bool) -> None:
        routed = [self._speaker_of(piece) for piece in wanted]
        for queue in (self, *self._others.values()):
            queue._request(queue._missing([text for speaker, text in routed if speaker is queue]), urgent)

    def _keys(self, piece: str) -> list[str]:
        """What a failed voice made earlier is still good."""
        return [key_for(voice.identity, piece) for voice in self._voices[: self._current + 1]]

    def _missing(self, wanted: Sequence[str]) -> list[str]:
        return [piece for piece in wanted if not any(map(self._cache.has, self._keys(piece)))]

    def _stored(self, piece: str) -> Clip | None:
        return next((clip for clip in map(self._cache.get, self._keys(piece)) if clip is not None), None)

    def _take(self, piece: str, interrupted: Callable[[], bool]) -> Clip:
        if (clip := self._stored(piece)) is None:
            self._request([piece], urgent=True)
            self._wait_for(piece, interrupted)
            clip = self._stored(piece)
        return clips.silence(0) if clip is None else clip

    def _request(self, wanted: Sequence[str], urgent: bool) -> None:
        with self._changed:
            for piece in reversed(wanted):
                self._pending[piece] = urgent
                self._pending.move_to_end(piece, last=False)
            while len(self._pending) > LONGEST_QUEUE:
                self._pending.popitem()
            self._changed.notify_all()

    def _wait_for(self, piece: str, interrupted: Callable[[], bool]) -> None:
        while self._thread.is_alive() and not interrupted():
            with self._changed:
                if self._changed.wait_for(lambda: piece not in self._pending, POLL_SECONDS):
                    return

    def _work(self) -> None:
        with self._changed:
            wanted = self._changed.wait_for(lambda: self._pending or self._closed, WARM_UP_AFTER_SECONDS)
        if not wanted:
            self._voices[0].warm_up()
        while (piece := self._next_piece()) is not None:
            if self._stored(piece) is None:
                self._make(piece)
            with self._changed:
                self._pending.pop(piece, None)
                self._changed.notify_all()

    def _next_piece(self) -> str | None:
        with self._changed:
            while not self._closed:
                piece = next(iter(self._pending), None)
                if piece is not None and (self._pending[piece] or not self._hold()):
                    return piece
                self._changed.wait(POLL_SECONDS if self._pending else None)
        return None

    def _make(self, piece: str) -> None:
        while self._last_voice_failures < LAST_VOICE_CHANCES and not self._closed:
            voice = self._voices[self._current]
            try:
                self._cache.put(key_for(voice.identity, piece), voice.speak(piece))
                self._last_voice_failures = 0
                return
            except NarratorError as error:
                self._note_failure(str(error))

    def _note_failure(self, reason: str) -> None:
        if self._closed:
            return
        if self._current + 1 < len(self._voices):
            self._current += 1
            self._notices.post(Notice.FALLBACK_VOICE, reason)
        else:
            self._last_voice_failures += 1
            if self._last_voice_failures == LAST_VOICE_CHANCES:
                self._notices.post(Notice.NO_VOICE, reason)


def open_synthesis(
    spec: VoiceSpec,
    notices: NoticeQueue,
    progress: Progress | None = None,
    models: Path | None = None,
    hold: Callable[[], bool] = never,
) -> SynthesisQueue:
    """Downloads the voice if it must, and falls back on the system voice if it can't."""
    voices: list[Synthesiser] = [SystemVoice(spec)]
    if spec.engine == "piper":
        try:
            if not has_piper_voice(spec.voice, models):
                fetch_piper_voice(spec.voice, progress, models)
            voices.insert(0, Piper(spec, models))
        except NarratorError as error:
            notices.post(Notice.FALLBACK_VOICE, str(error))
    folder = cache_folder()
    full = f"Can't save speech in {folder}, so the narrator may be slower: make room on that disk."
    cache = SpeechCache(folder, on_full=lambda: notices.post(Notice.DISK_FULL, full))
    others = {name: open_synthesis(other, notices, progress, models, hold) for name, other in spec.others}
    return SynthesisQueue(voices, cache, notices, hold, others)
