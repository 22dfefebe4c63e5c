"""Fits a recogniser's confidence on simulated streams, and writes the weights that the narrator reads."""

import argparse
import functools
import json
import pickle
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from narrator.cli.hear import expectation
from narrator.errors import NarratorError
from narrator.speech.expected import ACT_ABOVE, ASK_ABOVE, WOKEN, Expected
from narrator.speech.hearing.confidence import WEIGHTS, Evidence
from narrator.speech.hearing.ears import Ears
from narrator.speech.hearing.models import fetch_ears
from narrator.speech.hearing.recogniser import Recogniser
from narrator.speech.hearing.screening import Screened
from narrator.speech.hearing.whisper.adapted import AdaptedWhisper
from narrator.speech.hearing.whisper.plain import PlainWhisper
from narrator.story.loading.library import find_story
from training.recordings import index
from training.scenes import STORIES, Scene, Scenes

# Plain Whisper hears the real English speakers, and these languages from a synthetic voice.
OTHER_LANGUAGES = ("es", "ru")
# Draws each weight towards nothing, by as much as this many examples would.
RIDGE = 0.3
# A lively table throws up more stray syllables than the scenes' talk does, so each counts for this many more.
IN_A_MURMUR = 3
NEWTON_STEPS = 30


class Example(NamedTuple):
    evidence: Evidence
    is_right: bool


def examples_in(scene: Scene, recogniser: Recogniser) -> list[Example]:
    """Each meaning as it is first weighed, and as it is last, after the wait that a doubt gets."""
    expected, seen = _expected(scene.question, scene.story, scene.names), {}
    meant = expected.understand(scene.text) if scene.text else None
    # A call may be heard by itself, if a pause follows it.
    right = {meant.value, *([WOKEN] if meant.addressed else [])} if meant else set()

    def note(evidence: Evidence) -> float:
        seen.setdefault((evidence.odds, "first"), evidence)
        seen[evidence.odds, "last"] = evidence
        return (ACT_ABOVE + ASK_ABOVE) / 2 if evidence.odds.best > ASK_ABOVE / 10 else 0

    ears = Ears(recogniser, note)
    ears.start(expected)
    heard = ears.feed(scene.sound)
    while heard and heard.value:
        heard = ears.feed(scene.sound[:0])
    ears.finish()
    return [Example(evidence, evidence.odds.value in right) for evidence in seen.values()]


def fit(examples: list[Example]) -> dict[str, float]:
    """A logistic regression, by Newton's method."""
    inputs = np.array([list(example.evidence.inputs().values()) for example in examples], float)
    truth = np.array([example.is_right for example in examples], float)
    counts = 1 + IN_A_MURMUR * (1 - truth) * [example.evidence.inputs()["murmur"] for example in examples]
    weights: NDArray[np.float64] = np.zeros(inputs.shape[1])
    for _ in range(NEWTON_STEPS):
        chances = expit(inputs @ weights)
        curvature = (inputs.T * counts * chances * (1 - chances)) @ inputs + RIDGE * np.eye(len(weights))
        weights -= np.linalg.solve(curvature, inputs.T @ (counts * (chances - truth)) + RIDGE * weights)
    return dict(zip(examples[0].evidence.inputs(), weights.round(3).tolist(), strict=True))


@functools.cache
def _expected(question: str, story: str, names: tuple[str | None, ...]) -> Expected:
    return expectation(question, find_story(story, None), names)


@functools.cache
def _recogniser(name: str, story: str) -> Recogniser:
    if name == "adapted":
        return AdaptedWhisper(fetch_ears("whisper", "en"))
    language = next(code for code in STORIES if STORIES[code] == story)
    return Screened(PlainWhisper(fetch_ears("whisper", OTHER_LANGUAGES[0]), language))


_scenes = functools.cache(Scenes)


def _heard(args: argparse.Namespace, number: int) -> tuple[Scene, list[Example]]:
    scenes = _scenes(args.folder, OTHER_LANGUAGES if args.recogniser == "plain" else ())
    scene = scenes.draw(np.random.default_rng([args.seed, number]))
    examples = examples_in(scene, _recogniser(args.recogniser, scene.story))
    return scene._replace(sound=scene.sound[:0].copy()), examples


def main() -> None:
    parser = argparse.ArgumentParser("python -m training.confidence", description=__doc__)
    add = parser.add_argument
    add("folder", type=Path, help="the training folder, with its index.tsv")
    add("recogniser", choices=("adapted", "plain"))
    add("--scenes", type=int, default=9000, help="(default: %(default)s)")
    add("--keep", type=Path, metavar="FILE", help="keep what was heard here, or fit on it if it exists")
    add("--cores", type=int, default=2, metavar="N", help="(default: %(default)s)")
    add("--seed", type=int, default=0)
    args = parser.parse_args()
    try:
        index(args.folder)
    except NarratorError as error:
        parser.error(str(error))
    if args.keep and args.keep.exists():
        heard = pickle.loads(args.keep.read_bytes())
    else:
        with ProcessPoolExecutor(args.cores) as cores:
            heard = list(cores.map(functools.partial(_heard, args), range(args.scenes), chunksize=20))
    if args.keep:
        args.keep.write_bytes(pickle.dumps(heard))
    examples = [example for _, some in heard for example in some]
    weights = json.loads(WEIGHTS.read_bytes()) | {args.recogniser: fit(examples)}
    WEIGHTS.write_text(json.dumps(weights, indent=2) + "\n")
    print(f"Fitted on {len(examples)} meanings, of which {sum(e.is_right for e in examples)} were right.")


if __name__ == "__main__":
    # Under its own name, so that other processes and later runs can read its records.
    from training import confidence

    confidence.main()
