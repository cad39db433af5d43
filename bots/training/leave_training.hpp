#pragma once

#include <string>

#include "bots/training/rack_features.hpp"
#include "bots/training/round.hpp"

namespace wordhall::training {

// A leave is worth what it adds to the equity of the next move, once the rack is filled at random.
// Returns a KLV2 file.
std::string learn_leaves(const Round& round, RackFeatures& features);

}  // namespace wordhall::training
