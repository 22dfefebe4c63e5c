"""Trains the adapter from a folder of recordings with an index.tsv."""

import argparse
import pickle
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from narrator.errors import NarratorError
from narrator.speech.downloads import fetch
from narrator.speech.hearing.models import ADAPTER, WHISPER_TOKENIZER, WHISPER_WEIGHTS
from training import recordings, voices
from training.alignment import aligned
from training.recordings import Clip
from training.samples import Samples, Speech
from training.sentences import Sentences
from training.transcripts import needs_text, transcribed
from training.wordings import dictionary_examples


def main() -> None:
    parser = argparse.ArgumentParser("python -m training", description=__doc__)
    add = parser.add_argument
    add("folder", type=Path, help="holds index.tsv, with the columns file, speaker and text")
    add("work", type=Path, help="gets adapter.safetensors, and all that is needed to go on after a stop")
    add("--start", type=Path, metavar="ADAPTER", help="go on from this adapter, not from plain Whisper")
    add("--rounds", type=int, default=100, help="of 2,000 samples each (default: %(default)s)")
    add("--rate", type=float, default=1e-3, help="the highest learning rate (default: %(default)s)")
    add("--synthetic", type=int, default=9000, help="how many sentences to synthesise (default: %(default)s)")
    add("--cores", type=int, choices=range(1, 17), default=2, metavar="N", help="(default: %(default)s)")
    add("--seed", type=int, default=0)
    args = parser.parse_args()
    if args.start and not args.start.is_file():
        parser.error(f"There is no adapter at {args.start}.")
    try:
        train(args)
    except NarratorError as error:
        parser.error(str(error))


def train(args: argparse.Namespace) -> None:
    folder, work, seed = args.folder, args.work, args.seed
    texts = [recordings.words_of(row["text"].lower()) for row in recordings.for_training(folder)]
    words = [word for text in texts if len(text) > 12 for word in text]
    if not words:
        raise NarratorError(f"{folder} holds no sentence of more than twelve words: add some read speech.")
    sentences = partial(Sentences, words, dictionary_examples())
    # After the look at the index, so that a wrong folder is refused at once.
    from training import learning

    work.mkdir(parents=True, exist_ok=True)
    real = _kept(work / "real.pickle", lambda: _aligned(folder, args.cores))
    speech = Speech(
        [clip for clip in real if not needs_text(clip)],
        _kept(work / "transcribed.pickle", lambda: transcribed(filter(needs_text, real))),
        _kept(work / "synthetic.pickle", lambda: _synthesised(sentences, args)),
        recordings.measured_rooms(folder),
    )
    samples = Samples(speech, sentences(seed), seed)
    plan = learning.Plan(args.rounds, args.rate, seed, args.cores, args.start)
    learning.train(samples, fetch(WHISPER_WEIGHTS), fetch(WHISPER_TOKENIZER), work, plan)
    print(f"To use it, copy {work / ADAPTER.name} over {ADAPTER}.")


def _aligned(folder: Path, count: int) -> Iterator[Clip]:
    with ProcessPoolExecutor(count) as cores:
        yield from cores.map(aligned, recordings.clips(folder), chunksize=16)


def _synthesised(sentences: Callable[[int], Sentences], args: argparse.Namespace) -> Iterator[Clip]:
    seeds = range(args.seed * args.cores, (args.seed + 1) * args.cores)
    with ProcessPoolExecutor(args.cores) as cores:
        for clips in cores.map(partial(_spoken, sentences, args.synthetic // args.cores), seeds):
            yield from clips


def _spoken(sentences: Callable[[int], Sentences], count: int, seed: int) -> list[Clip]:
    return list(voices.spoken(sentences(seed), count, seed))


def _kept(file: Path, make: Callable[[], Iterable[Clip]]) -> list[Clip]:
    if not file.exists():
        print(f"Preparing the {file.stem} speech.", flush=True)
        file.with_suffix(".part").write_bytes(pickle.dumps(list(make())))
        file.with_suffix(".part").replace(file)
    clips: list[Clip] = pickle.loads(file.read_bytes())
    return clips


if __name__ == "__main__":
    main()
