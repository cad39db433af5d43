#pragma once

#include <cmath>

namespace wordhall {

// How many standard errors the mean of so many samples may stray, if it is looked at after every
// sample and must be right at all of them but for that risk. This is Robbins's normal-mixture
// boundary. Unlike a fixed number of errors, it allows for stopping at a lucky moment.
inline double errors_allowed(int samples, double risk) {
  constexpr double kMixture = 50;  // It is tightest at about ten times as many samples.
  const double spread = 1 + (samples / kMixture);
  return std::sqrt(spread / (spread - 1) * std::log(spread / (risk * risk)));
}

}  // namespace wordhall
