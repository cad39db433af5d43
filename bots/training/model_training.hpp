#pragma once

#include "bots/training/round.hpp"

namespace wordhall::training {

// Fits the forecasts and the table of winning chances. `trust`, from 0 to 1, is how far the model
// so far stands in for the rest of each game, which takes out much of the luck.
PositionModel learn_model(const Round& round, double trust);

}  // namespace wordhall::training
