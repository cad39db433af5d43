"""The value net in floating point. engine/net/value_net.cpp is its twin in whole numbers."""

import math
from dataclasses import dataclass

import torch
from torch import Tensor, nn

from .samples import CONTACT_INPUTS, CONTACT_ONE, LUCKS, Batch, Header

CONTACT_WIDTH = 64
SUMMARY_WIDTH = 32
RATES = 8
POSITION_WIDTH = 192
HIDDEN_WIDTH = 32
FORECASTS = 8  # Three are used. The engine computes eight at a time.

LARGEST_ACTIVATION = 8.0
LARGEST_WEIGHT = 7.99
POINTS_A_UNIT = 32
OTHER_LEAVE_INPUTS = 2  # They come first.


class Layer(nn.Module):
    """The biases are the last column of the weights, so that the optimiser sees the two together."""

    def __init__(self, inputs: int, outputs: int, spread: float = 1.0, bias: float = 0.0) -> None:
        super().__init__()
        weights = torch.randn(outputs, inputs + 1) * spread / math.sqrt(inputs)
        weights[:, -1] = bias
        self.matrix = nn.Parameter(weights)

    def forward(self, inputs: Tensor) -> Tensor:
        return nn.functional.linear(inputs, self.matrix[:, :-1], self.matrix[:, -1])


@dataclass(frozen=True)
class Forecast:
    log_odds: Tensor
    final_lead: Tensor
    odds_a_point: Tensor


class ValueNet(nn.Module):
    def __init__(self, header: Header) -> None:
        super().__init__()
        self.kinds = nn.Parameter(torch.zeros(2 * header.faces, CONTACT_WIDTH))
        self.contact = Layer(CONTACT_INPUTS, CONTACT_WIDTH, spread=2)
        self.summary = Layer(CONTACT_WIDTH, SUMMARY_WIDTH, bias=0.1)
        self.rates = Layer(SUMMARY_WIDTH, RATES, bias=-6)
        self.position = Layer(SUMMARY_WIDTH + RATES + header.whole_inputs, POSITION_WIDTH)
        self.hidden = Layer(POSITION_WIDTH, HIDDEN_WIDTH, bias=0.2)
        self.forecast = Layer(HIDDEN_WIDTH, FORECASTS, spread=0.01)
        # What draws are worth, early and late. It serves only in training.
        self.luck = nn.Parameter(torch.zeros(LUCKS, 2))

    def survey(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """What each position's contacts add up to, and the base 2 logarithms of each one's rates."""
        weights = self.contact.matrix
        sums = (self.kinds + weights[:, -1]).index_select(0, batch.contact_kind)
        sums.addmm_(batch.contact_inputs.float(), weights[:, :-1].T / CONTACT_ONE)
        # The engine also limits these activations, at a level that they are not seen to reach.
        summaries = self.summary(sums.relu_()).relu_()
        log_rates = self.rates(summaries)

        def pooled(rows: Tensor) -> Tensor:
            return rows.new_zeros(len(batch.whole), rows.shape[1]).index_add_(0, batch.contact_owner, rows)

        both = torch.cat([pooled(summaries) / 16, pooled(log_rates.clamp(max=0).exp2())], 1)
        return both.clamp(max=LARGEST_ACTIVATION), log_rates

    def judge(self, batch: Batch, pooled: Tensor, *, knows_other_leave: bool) -> Forecast:
        whole = batch.whole.clone()
        if not knows_other_leave:
            whole[:, :OTHER_LEAVE_INPUTS] = 0
        activations = torch.cat([pooled, whole], 1)
        for layer in (self.position, self.hidden):
            activations = layer(activations).clamp(0, LARGEST_ACTIVATION)
        outputs = self.forecast(activations)
        final_lead = batch.lead + batch.gain + POINTS_A_UNIT * outputs[:, 0]
        odds_a_point = outputs[:, 1].clamp(-2, 2).exp() / batch.scale
        return Forecast(final_lead * odds_a_point + outputs[:, 2], final_lead, odds_a_point)
