"""Says questions to the recogniser, in voices that it was not trained on."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from bench.hearing.voices import SYNTHETIC, in_quiet, speak, write
from narrator.cli.hear import expectation, hear_question
from narrator.script.topics import Inquiry, Topic
from narrator.speech.hearing.loading import open_ears
from narrator.understanding.vocabulary import Vocabulary


def heard_inquiries(vocabulary: Vocabulary, sentences: Sequence[str]) -> list[Inquiry]:
    """As `narrator hear --expect question` hears a file. The voices take turns."""
    ears, expected = open_ears("whisper", "en"), expectation("question", vocabulary.story, vocabulary.names)
    inquiries = []
    with tempfile.TemporaryDirectory() as folder:
        for n, said in enumerate(sentences):
            file = write(Path(folder) / "said.wav", in_quiet(speak(said, SYNTHETIC[n % len(SYNTHETIC)])))
            inquiry = hear_question(ears, expected, file).value
            inquiries.append(inquiry if isinstance(inquiry, Inquiry) else Inquiry(Topic.OTHER))
    return inquiries
