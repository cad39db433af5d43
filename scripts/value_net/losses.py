"""What the net is taught: how each game ended, and where its next two moves landed."""

import math

import torch
from torch import Tensor

from .model import POINTS_A_UNIT, Forecast, ValueNet
from .samples import LANDINGS, Batch

# The share of each target that comes from further on than the mover's next position.
TRACE = 0.5
MOST_TURNS = 12  # Of one player. Later ones would add next to nothing.
LATE_SCALE = 20
USUAL_MISS = 45  # Points.
LANDING_UNITS = torch.tensor([1, 1 / 128, 1, 1, 1 / 128, 1])
LANDING_WEIGHTS = torch.tensor([0.02, 0.1, 0.05, 0.02, 0.1, 0.05])


def traced_back(result: Tensor, forecast: Tensor, luck: Tensor, has_next: Tensor) -> Tensor:
    """The true result less the luck of the draws, and steadied by the net's later forecasts: TD(lambda)."""
    target = result
    for _ in range(MOST_TURNS):
        target = torch.where(has_next, torch.lerp(forecast, target, TRACE).roll(-2), result) - luck
    return target


def luck_of(net: ValueNet, batch: Batch) -> Tensor:
    """In points, for the mover: that of their next rack, less that of the opponent's."""
    early, late = (batch.luck @ net.luck * POINTS_A_UNIT).unbind(1)
    own = early + late * (LATE_SCALE / batch.scale - 1 / 2)
    # The first position of a game follows the last two of another.
    is_first = ~batch.has_next.roll(1) & ~batch.has_next.roll(2)
    return own - torch.where(is_first, 0, own.roll(1))


def result_loss(forecast: Forecast, chance: Tensor, final_lead: Tensor) -> Tensor:
    winning = torch.nn.functional.binary_cross_entropy_with_logits(forecast.log_odds, chance)
    return 3 * winning + ((forecast.final_lead - final_lead) / USUAL_MISS).square().mean() / 2


def landing_loss(log_rates: Tensor, batch: Batch) -> Tensor:
    """Poisson's, so that the rates of a position's contacts add up to what is expected of the board."""
    logarithms = log_rates[:, :LANDINGS] * math.log(2)
    misses = logarithms.exp() - logarithms * (batch.landings * LANDING_UNITS)
    return misses.sum(0) @ LANDING_WEIGHTS / len(batch.whole)


def losses(net: ValueNet, batch: Batch) -> dict[str, Tensor]:
    pooled, log_rates = net.survey(batch)
    informed = net.judge(batch, pooled, knows_other_leave=True)
    luck = luck_of(net, batch)
    with torch.no_grad():
        won = (batch.final_lead.sign() + 1) / 2
        expected = informed.log_odds.sigmoid()
        chance_a_point = expected * (1 - expected) * informed.odds_a_point
        chance = traced_back(won, expected, luck * chance_a_point, batch.has_next)
        final_lead = traced_back(batch.final_lead, informed.final_lead, luck, batch.has_next)
        surprise = torch.where(batch.has_next, informed.final_lead.roll(-2), batch.final_lead) - informed.final_lead
    at_the_table = net.judge(batch, pooled, knows_other_leave=False)
    return {
        "result": (result_loss(informed, chance, final_lead) + result_loss(at_the_table, chance, final_lead)) / 2,
        "luck": ((surprise - luck) / USUAL_MISS).square().mean(),
        "landing": landing_loss(log_rates, batch),
    }
