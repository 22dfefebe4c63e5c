"""Whisper in PyTorch, frozen, with a low-rank change to each matrix and a plain one to each vector."""

from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor
from torch.nn import functional

RANKS = {"encoder": 52, "decoder": 16}
HEAD_WIDTH = 64
# The low-rank product counts this many times, which lets it learn faster than the vectors.
SCALE = 2.0
DEVICE = "cuda" if torch.cuda.device_count() else "cpu"
# Products are worked out in this. What is learned, and the sums between layers, keep their full precision.
# The shorter numbers are quicker only on a processor that has instructions for them.
_HAS_SHORT = DEVICE == "cuda" or torch.cpu.get_capabilities().get("avx512_bf16")
PRODUCTS = torch.bfloat16 if _HAS_SHORT else torch.float32


class _Adapted(torch.autograd.Function):
    """A linear layer that multiplies by the merged matrix, and so costs little more than a frozen one."""

    @staticmethod
    def forward(
        context: Any, x: Tensor, merged: Tensor, bias: Tensor | None, up: Tensor, down: Tensor
    ) -> Tensor:
        context.save_for_backward(x, merged, up, down)
        return functional.linear(x, merged, bias)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor | None, ...]:
        x, merged, up, down = context.saved_tensors
        rows, out = x.flatten(0, -2), gradients[0].flatten(0, -2)
        return (
            (out @ merged).view_as(x) if context.needs_input_grad[0] else None,
            None,
            out.sum(0) if context.needs_input_grad[2] else None,
            ((rows @ down.T).T @ out).T * SCALE,
            (out @ up).T @ rows * SCALE,
        )


class Model:
    """It knows only the tokens numbered in `vocabulary`, and numbers them afresh in that order."""

    def __init__(self, weights_file: Path, vocabulary: list[int]) -> None:
        weights = load_file(weights_file, DEVICE)
        self._frozen = {name.removeprefix("model."): weight.float() for name, weight in weights.items()}
        self._tokens = self._frozen.pop("decoder.embed_tokens.weight")[vocabulary]
        self._projection = self._tokens.to(PRODUCTS)
        self._depth = sum(name.endswith("fc1.weight") for name in self._frozen) // 2
        self.learned: dict[str, Tensor] = {}
        for name, weight in self._frozen.items():
            if weight.ndim == 1:
                self.learned[name] = torch.zeros_like(weight)
            elif "embed" not in name:
                rank, inputs = RANKS[name.split(".")[0]], weight[0].numel()
                self.learned[f"{name}.up"] = torch.zeros(len(weight), rank, device=DEVICE)
                self.learned[f"{name}.down"] = torch.randn(rank, inputs, device=DEVICE) / (3 * inputs) ** 0.5
        for tensor in self.learned.values():
            tensor.requires_grad_()
        self.merge()

    @torch.no_grad()
    def merge(self) -> None:
        """Must follow every change to what is learned."""
        self._merged = {
            name: torch.addmm(weight.flatten(1), up, self.learned[f"{name}.down"], alpha=SCALE).to(PRODUCTS)
            for name, weight in self._frozen.items()
            if (up := self.learned.get(f"{name}.up")) is not None
        }

    @torch.no_grad()
    def load_adapter(self, path: Path) -> None:
        """It may be of a lower rank."""
        for name, tensor in load_file(path).items():
            part = self.learned[name][tuple(map(slice, tensor.shape))]
            part.copy_(tensor.float() / (SCALE if name.endswith(".up") else 1))
        self.merge()

    def save_adapter(self, path: Path) -> None:
        scaled = {
            name: t.detach() * (SCALE if name.endswith(".up") else 1) for name, t in self.learned.items()
        }
        save_file({name: tensor.half() for name, tensor in scaled.items()}, path)

    def logits(self, pictures: Tensor, tokens: Tensor, wanted: Tensor) -> Tensor:
        """For the token after each `wanted` one."""
        x = pictures.mT.to(PRODUCTS)
        for name, stride in (("conv1", 1), ("conv2", 2)):
            padded = functional.pad(x, (0, 0, 1, 1))
            patches = torch.stack([padded[:, n : n + x.shape[1] : stride] for n in range(3)], 3).flatten(2)
            x = functional.gelu(self._linear(f"encoder.{name}", patches))
        sound = self._stack("encoder", x, None)
        said = self._stack("decoder", self._tokens[tokens], sound)[wanted]
        return functional.linear(said, self._projection).float()

    def _stack(self, side: str, x: Tensor, sound: Tensor | None) -> Tensor:
        x = x + self._frozen[f"{side}.embed_positions.weight"][: x.shape[1]]
        for number in range(self._depth):
            layer = f"{side}.layers.{number}"
            own = self._norm(f"{layer}.self_attn_layer_norm", x)
            x = x + self._attend(f"{layer}.self_attn", own, own, causal=sound is not None)
            if sound is not None:
                asking = self._norm(f"{layer}.encoder_attn_layer_norm", x)
                x = x + self._attend(f"{layer}.encoder_attn", asking, sound, causal=False)
            wide = self._linear(f"{layer}.fc1", self._norm(f"{layer}.final_layer_norm", x))
            x = x + self._linear(f"{layer}.fc2", functional.gelu(wide))
        return self._norm(f"{side}.layer_norm", x)

    def _attend(self, name: str, asking: Tensor, asked: Tensor, causal: bool) -> Tensor:
        query, key, value = (
            self._linear(f"{name}.{part}_proj", x).unflatten(2, (-1, HEAD_WIDTH)).transpose(1, 2)
            for part, x in (("q", asking), ("k", asked), ("v", asked))
        )
        # Written out, since PyTorch's own attention is three times slower to differentiate on a processor.
        scores = (query * HEAD_WIDTH**-0.5) @ key.mT
        if causal:
            scores = scores + torch.full(scores.shape[2:], -torch.inf, dtype=PRODUCTS, device=DEVICE).triu(1)
        mixed = scores.softmax(-1) @ value
        return self._linear(f"{name}.out_proj", mixed.transpose(1, 2).flatten(2))

    def _linear(self, name: str, x: Tensor) -> Tensor:
        bias = self._vector(f"{name}.bias").to(PRODUCTS) if f"{name}.bias" in self._frozen else None
        up, down = (self.learned[f"{name}.weight.{part}"].to(PRODUCTS) for part in ("up", "down"))
        result: Tensor = _Adapted.apply(x, self._merged[f"{name}.weight"], bias, up, down)
        return result

    def _norm(self, name: str, x: Tensor) -> Tensor:
        weight, bias = self._vector(f"{name}.weight"), self._vector(f"{name}.bias")
        return functional.layer_norm(x, x.shape[-1:], weight, bias).to(PRODUCTS)

    def _vector(self, name: str) -> Tensor:
        return self._frozen[name] + self.learned[name]
