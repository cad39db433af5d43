"""Writes and reads the file of a value net (docs/formats.md)."""

import hashlib
import struct
from pathlib import Path

import numpy as np
import torch

from .model import Layer, ValueNet
from .samples import ACTIVATION_ONE, VERSION, Header

HEADER = struct.Struct("<8sIIQ6I16x")
MAGIC = b"WHALLNET"
WEIGHT_ONE = 4096


def layers_of(net: ValueNet) -> list[Layer]:
    return [net.contact, net.summary, net.rates, net.position, net.hidden, net.forecast]


def header_bytes(net: ValueNet, header: Header) -> bytes:
    widths = [len(layer.matrix) for layer in layers_of(net)]
    return HEADER.pack(MAGIC, VERSION, header.faces, int(header.variant, 16), *widths)


@torch.no_grad()
def write_net(path: Path, net: ValueNet, header: Header) -> None:
    content = header_bytes(net, header)
    for layer in layers_of(net):
        weights, biases = layer.matrix[:, :-1], layer.matrix[:, -1]
        if layer is net.contact:
            biases = biases + net.kinds
        in_pairs = weights.reshape(len(weights), -1, 2).transpose(0, 1)
        content += (in_pairs * WEIGHT_ONE).round().numpy().astype("<i2").tobytes()
        content += (biases * WEIGHT_ONE * ACTIVATION_ONE).round().numpy().astype("<i4").tobytes()
    unfinished = path.with_name(path.name + ".part")
    unfinished.write_bytes(content + hashlib.sha256(content).digest())
    unfinished.replace(path)


@torch.no_grad()
def read_net(path: Path, net: ValueNet, header: Header) -> None:
    """Raises ValueError unless the file is a whole net of this shape."""
    content = path.read_bytes()
    if not content.startswith(MAGIC) or hashlib.sha256(content[:-32]).digest() != content[-32:]:
        raise ValueError(f"{path} is not a value net, or is damaged")
    magic, version, faces, _, *widths = HEADER.unpack_from(content)
    if HEADER.pack(magic, version, faces, int(header.variant, 16), *widths) != header_bytes(net, header):
        raise ValueError(f"{path} is for another alphabet or version; train without it")
    offset = HEADER.size

    def take(kind: str, count: int) -> torch.Tensor:
        nonlocal offset
        numbers = np.frombuffer(content, kind, count, offset)
        offset += numbers.nbytes
        return torch.tensor(numbers) / WEIGHT_ONE

    for layer in layers_of(net):
        weights = layer.matrix[:, :-1]
        weights.copy_(take("<i2", weights.numel()).view(-1, len(weights), 2).transpose(0, 1).flatten(1))
        sets = len(net.kinds) if layer is net.contact else 1
        biases = take("<i4", sets * len(weights)).view(sets, -1) / ACTIVATION_ONE
        layer.matrix[:, -1] = biases.mean(0)
        if layer is net.contact:
            net.kinds.copy_(biases - biases.mean(0))
