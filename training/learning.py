"""The training loop."""

import os
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import distributed, multiprocessing
from torch.nn import functional

from narrator.speech.hearing.whisper.features import features, fitting_width
from narrator.speech.hearing.whisper.tokens import Tokens, adapted_vocabulary, vocabulary_of
from training.model import DEVICE, Model
from training.samples import Sample, Samples

SAMPLES_A_ROUND, STEPS_A_ROUND = 2000, 45
# In hundredths of a second of sound. A batch is of one window's length, so a step takes several.
BATCH = 1600
# The learning rate rises over these first rounds, and then falls steadily to nothing.
WARMING_ROUNDS = 1


class Plan(NamedTuple):
    rounds: int
    rate: float
    seed: int
    cores: int
    # An adapter to go on from.
    start: Path | None = None


class Batch(NamedTuple):
    pictures: torch.Tensor
    tokens: torch.Tensor
    # How much predicting each token counts: nothing for the prompt and the padding.
    weights: torch.Tensor


def train(samples: Samples, weights: Path, tokenizer: Path, work: Path, plan: Plan) -> None:
    """Writes the adapter into `work` after every round, and goes on from the last if it was stopped."""
    # A process for each core, since the matrices are too small to share among threads.
    torch.set_num_threads(1)
    with tempfile.TemporaryDirectory() as meeting:
        shared = (f"file://{meeting}/cores", samples, weights, tokenizer, work, plan)
        multiprocessing.start_processes(_train_on, shared, plan.cores, start_method="fork")


def _train_on(
    core: int, meeting: str, samples: Samples, weights: Path, tokenizer: Path, work: Path, plan: Plan
) -> None:
    rounds, rate, seed, cores, start = plan
    # The cores talk to each other through sockets, which nobody else should be able to reach.
    os.environ["GLOO_SOCKET_IFNAME"] = "lo"
    distributed.init_process_group("gloo", meeting, world_size=cores, rank=core)
    torch.manual_seed(seed)
    names = vocabulary_of(tokenizer)
    vocabulary = adapted_vocabulary(names)
    tokens, model = Tokens([names[number] for number in vocabulary]), Model(weights, vocabulary)
    optimiser = torch.optim.AdamW(model.learned.values(), betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    checkpoint, done = work / "checkpoint.pt", 0
    if checkpoint.exists():
        done, learned, state = torch.load(checkpoint)
        optimiser.load_state_dict(state)
        for name, tensor in model.learned.items():
            tensor.data.copy_(learned[name].data)
        model.merge()
    elif start:
        model.load_adapter(start)
    for number in range(done, rounds):
        began, random = time.monotonic(), np.random.default_rng([seed, number, core])
        batches = list(_batches([samples.draw(random) for _ in range(SAMPLES_A_ROUND // cores)], tokens))
        steps = _even_steps(batches, random)
        loss = 0.0
        for step, chosen in enumerate(steps):
            at = number + (step + 0.5) / len(steps)
            share = min(at / WARMING_ROUNDS, 1 - at / rounds)
            optimiser.param_groups[0]["lr"] = rate * share
            loss += sum(_learn(model, batch) for batch in chosen)
            _add_up_gradients(list(model.learned.values()))
            torch.nn.utils.clip_grad_norm_(model.learned.values(), 50)
            optimiser.step()
            optimiser.zero_grad()
            model.merge()
        if core:
            continue
        torch.save((number + 1, model.learned, optimiser.state_dict()), work / "checkpoint.part")
        (work / "checkpoint.part").replace(checkpoint)
        model.save_adapter(work / "adapter.safetensors")
        loss /= sum(float(batch.weights.sum()) for batch in batches)
        print(
            f"Round {number + 1} of {rounds}: loss {loss:.3f}, {time.monotonic() - began:.0f} s", flush=True
        )


def _even_steps(batches: list[Batch], random: np.random.Generator) -> list[list[Batch]]:
    """With about as much work in each, so that no core waits long for another."""

    def work(*some: Batch) -> int:
        return sum(len(batch.tokens) * batch.pictures.shape[-1] // 2 + batch.tokens.numel() for batch in some)

    steps: list[list[Batch]] = [[] for _ in range(STEPS_A_ROUND)]
    for batch in sorted(batches, key=work, reverse=True):
        min(steps, key=lambda step: work(*step)).append(batch)
    return [steps[n] for n in random.permutation(len(steps))]


def _add_up_gradients(learned: list[torch.Tensor]) -> None:
    """Over all cores."""
    flat = torch.cat([(torch.zeros_like(t) if t.grad is None else t.grad).ravel() for t in learned])
    distributed.all_reduce(flat)
    for tensor, gradient in zip(learned, flat.split([t.numel() for t in learned]), strict=True):
        tensor.grad = gradient.view_as(tensor)


def _learn(model: Model, batch: Batch) -> float:
    batch = Batch(*(part.to(DEVICE) for part in batch))
    wanted = batch.weights[:, 1:] > 0
    logits = model.logits(batch.pictures, batch.tokens[:, :-1], wanted)
    losses = functional.cross_entropy(logits, batch.tokens[:, 1:][wanted], reduction="none")
    loss = (losses * batch.weights[:, 1:][wanted]).sum()
    loss.backward()
    return loss.item()


def _batches(samples: list[Sample], tokens: Tokens) -> Iterator[Batch]:
    by_width = defaultdict(list)
    for sample in samples:
        prompt = tokens.prompt("en", sample.hints)
        text = [*tokens.encode(f" {sample.text}".rstrip()), tokens.end]
        # A sentence counts for more than a word, but not for as much as all its words would.
        weights = [0.0] * len(prompt) + [len(text) ** -0.5] * len(text)
        picture = features(sample.sound, fitting_width(sample.sound))
        by_width[picture.shape[-1]].append((picture, [*prompt, *text], weights))
    for width, rows in by_width.items():
        rows.sort(key=lambda row: len(row[1]))
        for part in np.array_split(range(len(rows)), max(1, round(len(rows) * width / BATCH))):
            pictures, *sequences = zip(*(rows[n] for n in part), strict=True)
            padded = (torch.nn.utils.rnn.pad_sequence(list(map(torch.tensor, s)), True) for s in sequences)
            yield Batch(torch.from_numpy(np.concatenate(pictures)), *padded)
