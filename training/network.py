"""The decoder in torch, with a trainable adapter. Its own weights stay fixed, in 8-bit integers.

Integer products, forward and backward, train twice as fast on a CPU as bfloat16 does.
"""

from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import numpy as np
import torch
from safetensors import safe_open
from torch import Tensor, nn
from torch.nn import functional

from nilai.judge.local.catalog import DecoderModel
from nilai.judge.local.graph import hadamard
from nilai.judge.local.llama import ADAPTED, DecoderConfig

_RANK = 16
_ROTATION = torch.from_numpy(hadamard(32)).bfloat16()

Memory = tuple[Tensor, Tensor]  # Keys and values.


def _rotate(rows: Tensor) -> Tensor:
    return (rows.reshape(-1, len(_ROTATION)) @ _ROTATION).reshape(rows.shape)


def _quantise(rows: Tensor) -> tuple[Tensor, Tensor]:
    """The largest integer is 126, which leaves room for bfloat16's rounding."""
    scale = rows.abs().amax(1, keepdim=True).clamp_min(1e-20) / 126
    return (rows / scale).round_().to(torch.int8), scale


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, rows: Tensor, weight: Tensor, weight_scale: Tensor) -> Tensor:
        context.weight = weight, weight_scale
        integers, scale = _quantise(_rotate(rows.bfloat16()))
        product = torch._int_mm(integers, weight.T).bfloat16()
        return product.mul_(scale).mul_(weight_scale)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None, None]:
        weight, weight_scale = context.weight
        integers, scale = _quantise(gradient * weight_scale)
        return (
            _rotate(torch._int_mm(integers, weight).bfloat16().mul_(scale)),
            None,
            None,
        )


class _Projection(nn.Module):
    def __init__(self, weight: Tensor, is_adaptable: bool) -> None:
        super().__init__()
        self.weight, scale = _quantise(_rotate(weight).float())
        self.scale = scale.T.bfloat16()
        self.is_adaptable = is_adaptable
        if is_adaptable:
            outputs, inputs = weight.shape
            self.down = nn.Parameter(torch.randn(inputs, _RANK) / inputs**0.5)
            self.up = nn.Parameter(torch.zeros(_RANK, outputs))

    def forward(self, rows: Tensor, adapts: bool) -> Tensor:
        result: Tensor = _Product.apply(rows, self.weight, self.scale)
        if adapts and self.is_adaptable:
            return result + rows @ self.down.bfloat16() @ self.up.bfloat16()
        return result


class Places(NamedTuple):
    """Where tokens stand, and which tokens each may see."""

    cosines: Tensor
    sines: Tensor
    mask: Tensor


class Layer(nn.Module):
    def __init__(self, tensors: Any, config: DecoderConfig, number: int, adaptable: bool) -> None:
        super().__init__()
        self.config = config
        self.has_positions = config.has_positions(number)

        def weight(name: str) -> Tensor:
            return tensors.get_tensor(f"model.layers.{number}.{name}.weight")

        def projections(block: str, *parts: str) -> nn.ModuleDict:
            names = {f"{part}_proj": f"{block}.{part}_proj" for part in parts}
            return nn.ModuleDict(
                {
                    key: _Projection(weight(name), adaptable and name in ADAPTED)
                    for key, name in names.items()
                }
            )

        self.gains = weight("input_layernorm"), weight("post_attention_layernorm")
        self.self_attn = projections("self_attn", "q", "k", "v", "o")
        self.mlp = projections("mlp", "gate", "up", "down")

    def forward(
        self, states: Tensor, places: Places, past: Memory | None = None
    ) -> tuple[Tensor, Memory]:
        """Tokens that follow a `past` are those that the adapter reads."""
        adapts = past is not None
        normed = self._norm(states, self.gains[0])
        queries, keys, values = (
            self.self_attn[f"{part}_proj"](normed, adapts).unflatten(1, (-1, self.config.head_size))
            for part in "qkv"
        )
        if self.has_positions:
            queries, keys = _turn(queries, places), _turn(keys, places)
        if past is not None:
            keys, values = torch.cat([past[0], keys]), torch.cat([past[1], values])
        attended = _attend(queries, keys, values, places.mask)
        states = states + self.self_attn["o_proj"](attended, adapts)

        normed = self._norm(states, self.gains[1])
        gate = functional.silu(self.mlp["gate_proj"](normed, adapts))
        inner = gate * self.mlp["up_proj"](normed, adapts)
        return states + self.mlp["down_proj"](inner, adapts), (keys, values)

    def _norm(self, states: Tensor, gain: Tensor) -> Tensor:
        normed = functional.rms_norm(states, states.shape[1:], eps=self.config.rms_norm_eps)
        return normed.bfloat16() * gain


def _attend(queries: Tensor, keys: Tensor, values: Tensor, mask: Tensor) -> Tensor:
    """Written out, since torch's fused attention is three times slower on a CPU with a mask."""
    tokens, _, size = queries.shape
    grouped = (queries * size**-0.5).transpose(0, 1).reshape(keys.shape[1], -1, size)
    scores = (grouped @ keys.permute(1, 2, 0)).unflatten(1, (-1, tokens)) + mask
    attended = scores.softmax(-1).flatten(1, 2) @ values.transpose(0, 1)
    return attended.reshape(-1, tokens, size).transpose(0, 1).flatten(1)


def _turn(heads: Tensor, places: Places) -> Tensor:
    halves = heads.unflatten(2, (2, -1))
    return (halves * places.cosines + halves.flip(2) * places.sines).flatten(2).bfloat16()


class Network(nn.Module):
    def __init__(self, files: dict[str, Path], decoder: DecoderModel) -> None:
        super().__init__()
        adapted_from, layers = decoder.adapted_from, decoder.layers
        self.config = msgspec.json.decode(files["config.json"].read_bytes(), type=DecoderConfig)
        with safe_open(files[decoder.model.weights], "pt") as tensors:
            self.words = tensors.get_tensor("model.embed_tokens.weight")
            self.lower = [Layer(tensors, self.config, n, False) for n in range(adapted_from)]
            self.upper = nn.ModuleDict(
                {str(n): Layer(tensors, self.config, n, True) for n in range(adapted_from, layers)}
            )

    def places(self, positions: Tensor, mask: Tensor) -> Places:
        rotations = map(torch.from_numpy, self.config.rotations(np.asarray(positions)))
        return Places(*rotations, torch.where(mask, 0.0, -torch.inf).bfloat16())

    @torch.no_grad()
    def read_fixed(
        self, tokens: Tensor, positions: Tensor, mask: Tensor, given: int
    ) -> dict[str, Tensor]:
        """All that the adapter cannot change. The first `given` tokens are read without it."""
        states = self.words[tokens].float()
        places = self.places(positions, mask)
        for layer in self.lower:
            states, _ = layer(states, places)
        fixed = {"states": states[given:].bfloat16()}
        states = states[:given]
        places = self.places(positions[:given], mask[:given, :given])
        for name, layer in self.upper.items():
            states, (fixed[f"{name}.keys"], fixed[f"{name}.values"]) = layer(states, places)
        return fixed

    def forward(self, fixed: dict[str, Tensor], positions: Tensor, mask: Tensor) -> Tensor:
        """The last states of the tokens that the adapter reads, scaled to a mean square of 1."""
        states = fixed["states"].float()
        places = self.places(positions[-len(states) :], mask[-len(states) :])
        for name, layer in self.upper.items():
            states, _ = layer(states, places, (fixed[f"{name}.keys"], fixed[f"{name}.values"]))
        return functional.rms_norm(states, states.shape[1:])
