"""Averages adapters of which each was trained on from another. The average often hears better than any."""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file, save_file

Adapter = dict[str, NDArray[np.float16]]


def averaged(adapters: Sequence[Adapter], shares: Sequence[float]) -> Adapter:
    """It has the ranks of the first, so it is no larger."""
    parts = list(zip(adapters, np.divide(shares, sum(shares), dtype=np.float32), strict=True))
    result: Adapter = {}
    for name, first in adapters[0].items():
        if name.endswith(".up"):
            down, rank = name.removesuffix(".up") + ".down", first.shape[1]
            change = sum(share * part[name].astype(np.float32) @ part[down] for part, share in parts)
            left, strengths, right = np.linalg.svd(change, full_matrices=False)
            roots = np.sqrt(strengths[:rank])
            result[name] = np.ascontiguousarray(left[:, :rank] * roots, np.float16)
            result[down] = np.ascontiguousarray(right[:rank] * roots[:, None], np.float16)
        elif not name.endswith(".down"):
            result[name] = np.asarray(
                sum(share * part[name].astype(np.float32) for part, share in parts), np.float16
            )
    return result


def weakened(adapter: Adapter, strength: float) -> Adapter:
    """The encoder part of the way back to plain Whisper's, which knew far more speakers and words."""
    return {
        name: part * np.float16(strength if name.startswith("encoder.") and not name.endswith(".down") else 1)
        for name, part in adapter.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser("python -m training.averaging", description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("adapters", type=Path, nargs="+", metavar="ADAPTER")
    parser.add_argument("--shares", type=float, nargs="+", help="one for each (default: equal)")
    parser.add_argument(
        "--encoder", type=float, default=1.0, help="the share of its change to keep (default: 1)"
    )
    args = parser.parse_args()
    if not 0 < args.encoder <= 1:
        parser.error("Give --encoder a number above 0 and no higher than 1.")
    shares = args.shares or [1.0] * len(args.adapters)
    if len(shares) != len(args.adapters) or min(shares) <= 0:
        parser.error("Give one share above zero for each adapter.")
    if missing := [path for path in args.adapters if not path.is_file()]:
        parser.error(f"There is no adapter at {missing[0]}.")
    mean = averaged([load_file(path) for path in args.adapters], shares)
    save_file(weakened(mean, args.encoder), args.output)


if __name__ == "__main__":
    main()
