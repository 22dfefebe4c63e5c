"""Reports a microphone that is plugged in but of little use: muted, or far behind the room."""

from narrator.speech.notices import Notice, NoticeQueue
from narrator.speech.sound import devices
from narrator.speech.sound.microphone import Microphone
from narrator.speech.sound.samples import RATE

# Digital silence after questions for this long means a muted microphone. A table may think for less.
MUTED_AFTER = 20 * RATE
# Sound that is this late makes people repeat themselves. It is reported once so much has come in a row.
LATE_BY, LATE_FOR = 3 * RATE, 10 * RATE


class MicrophoneFaults:
    def __init__(self, microphone: Microphone, notices: NoticeQueue) -> None:
        self._microphone, self._notices = microphone, notices
        self._last_alive: int | None = None
        self._dead_samples = self._late_samples = 0
        self._said_late = False

    def check(self, samples: int, amid_talk: bool) -> None:
        """After so many more samples have been listened to."""
        self._check_muting(samples, amid_talk)
        self._check_lateness(samples)

    def _check_muting(self, samples: int, amid_talk: bool) -> None:
        alive = self._microphone.last_alive
        if alive != self._last_alive:
            self._last_alive, self._dead_samples = alive, 0
        # Speakerphones send dead silence from a quiet room, so a night proves nothing once one has worked.
        if alive is None or not amid_talk:
            before, self._dead_samples = self._dead_samples, self._dead_samples + samples
            if before < MUTED_AFTER <= self._dead_samples:
                self._notices.post(Notice.MICROPHONE_MUTED, devices.silent_microphone())

    def _check_lateness(self, samples: int) -> None:
        is_late = self._microphone.now - self._microphone.place >= LATE_BY
        self._late_samples = self._late_samples + samples if is_late else 0
        # Only once, since the table may have no way to cure it.
        if self._late_samples >= LATE_FOR and not self._said_late:
            self._said_late = True
            reason = "The microphone's sound arrives seconds late: close other programs."
            self._notices.post(Notice.MICROPHONE_LATE, reason)
