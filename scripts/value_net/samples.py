"""Reads what `wordhall net-samples` writes (docs/formats.md)."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO

import numpy as np
import torch
from torch import Tensor

VERSION = 1
CONTACT_INPUTS = 64
ACTIVATION_ONE = 1024
CONTACT_ONE = 128
LANDINGS = 6
LUCKS = 48

POSITION = np.dtype([("numbers", "<f4", 4), ("contacts", "<i4"), ("has_next", "<i4"), ("luck", "<f4", LUCKS)])
CONTACT = np.dtype([("inputs", "u1", CONTACT_INPUTS), ("landings", "u1", LANDINGS), ("kind", "<i2")])


@dataclass(frozen=True)
class Header:
    version: int
    variant: str
    faces: int
    whole_inputs: int
    batches: int


@dataclass(frozen=True)
class Batch:
    """Whole games, a row for each position or for each contact."""

    whole: Tensor
    lead: Tensor
    gain: Tensor
    scale: Tensor
    final_lead: Tensor
    has_next: Tensor
    luck: Tensor  # How the draw after the move differed from the average.
    contact_inputs: Tensor  # Bytes, in 128ths.
    contact_kind: Tensor
    contact_owner: Tensor  # The row of its position.
    landings: Tensor  # Touched, score and bingo: for the reply, and then for the mover's next move.


def read_header(stream: IO[bytes]) -> Header:
    return Header(**json.loads(stream.readline()))


def read_array(stream: IO[bytes], kind: np.dtype, count: int) -> np.ndarray:
    return np.frombuffer(stream.read(kind.itemsize * count), kind, count)


def read_batches(stream: IO[bytes], header: Header) -> Iterator[Batch]:
    for _ in range(header.batches):
        position_count, contact_count = map(int, read_array(stream, np.dtype("<u8"), 2))
        positions = read_array(stream, POSITION, position_count)
        whole = read_array(stream, np.dtype("<i2"), position_count * header.whole_inputs)
        contacts = read_array(stream, CONTACT, contact_count)
        lead, gain, scale, final_lead = torch.tensor(positions["numbers"]).unbind(1)
        yield Batch(
            whole=torch.tensor(whole).view(position_count, -1) / ACTIVATION_ONE,
            lead=lead,
            gain=gain,
            scale=scale,
            final_lead=final_lead,
            has_next=torch.tensor(positions["has_next"]).bool(),
            luck=torch.tensor(positions["luck"]),
            contact_inputs=torch.tensor(contacts["inputs"]),
            contact_kind=torch.tensor(contacts["kind"]).long(),
            contact_owner=torch.repeat_interleave(torch.tensor(positions["contacts"]).long()),
            landings=torch.tensor(contacts["landings"]),
        )
