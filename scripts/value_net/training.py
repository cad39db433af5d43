"""The loop that learns from a stream of games."""

import argparse
import queue
import sys
import threading
import time
from collections import Counter
from collections.abc import Iterator
from typing import IO

import torch

from .losses import losses
from .model import LARGEST_WEIGHT, ValueNet
from .net_file import read_net, write_net
from .optimiser import Soap
from .samples import Batch, Header, read_batches, read_header

WARMING_STEPS = 200
WEIGHT_DECAY = 0.01
REPORTS = 50


def read_ahead(stream: IO[bytes], header: Header) -> Iterator[Batch]:
    """A pipe holds less than a batch, so without this the games would wait for the training."""
    batches: queue.Queue[Batch | None] = queue.Queue(8)

    def read() -> None:
        try:
            for batch in read_batches(stream, header):
                batches.put(batch)
        finally:
            batches.put(None)

    threading.Thread(target=read, daemon=True).start()
    return iter(batches.get, None)


def train(arguments: argparse.Namespace, stream: IO[bytes]) -> None:
    header = read_header(stream)
    torch.manual_seed(arguments.seed)
    # The matrices are too small to share out, and one thread always adds them up in the same order.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    net = ValueNet(header)
    if arguments.start_from:
        read_net(arguments.start_from, net, header)
    optimiser = Soap(net.parameters())
    started = time.monotonic()
    recent: Counter[str] = Counter()
    for step, batch in enumerate(read_ahead(stream, header), 1):
        parts = losses(net, batch)
        sum(parts.values()).backward()
        rate = arguments.rate * min(step / WARMING_STEPS, 1) * (1 - step / (header.batches + 1))
        optimiser.step(rate, WEIGHT_DECAY)
        for weights in net.parameters():
            weights.data.clamp_(-LARGEST_WEIGHT, LARGEST_WEIGHT)
        recent.update({name: loss.item() for name, loss in parts.items()}, steps=1)
        if step * REPORTS // header.batches > (step - 1) * REPORTS // header.batches:
            means = ", ".join(f"{name} {recent[name] / recent['steps']:.4f}" for name in parts)
            minutes_left = (time.monotonic() - started) * (header.batches - step) / step / 60
            print(f"{step / header.batches:4.0%}, {minutes_left:.0f} min left; losses: {means}", file=sys.stderr)
            recent.clear()
            write_net(arguments.output, net, header)
