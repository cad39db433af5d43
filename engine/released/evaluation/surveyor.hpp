#pragma once

#include "engine/evaluation/feature_extractor.hpp"

namespace wordhall {

using Surveyor = FeatureExtractor;

}  // namespace wordhall
