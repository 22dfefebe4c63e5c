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


def main() -> None:
    parser = argparse.ArgumentParser("python -m training.averaging", description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("adapters", type=Path, nargs="+", metavar="ADAPTER")
    parser.add_argument("--shares", type=float, nargs="+", help="one for each (default: equal)")
    args = parser.parse_args()
    shares = args.shares or [1.0] * len(args.adapters)
    if len(shares) != len(args.adapters) or min(shares) <= 0:
        parser.error("Give one share above zero for each adapter.")
    if missing := [path for path in args.adapters if not path.is_file()]:
        parser.error(f"There is no adapter at {missing[0]}.")
    save_file(averaged([load_file(path) for path in args.adapters], shares), args.output)


if __name__ == "__main__":
    main()
