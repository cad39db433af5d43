#include "engine/rating/glicko.hpp"

#include <cmath>
#include <numbers>

namespace wordhall {
namespace {

constexpr double kScale = 173.7178;
constexpr double kCentre = 1500;
constexpr double kTau = 0.5;  // How fast volatility may change.

double squared(double x) { return x * x; }

// The paper's step 5, by the Illinois method.
double new_volatility(double volatility, double phi, double variance, double improvement) {
  const double start = std::log(squared(volatility));
  const double spread = squared(phi) + variance;
  const auto f = [&](double x) {
    return (std::exp(x) * (squared(improvement) - spread - std::exp(x)) /
            (2 * squared(spread + std::exp(x)))) -
           ((x - start) / squared(kTau));
  };
  double a = start;
  double b = start - kTau;
  if (squared(improvement) > spread) {
    b = std::log(squared(improvement) - spread);
  } else {
    while (f(b) < 0) b -= kTau;
  }
  double fa = f(a);
  double fb = f(b);
  while (std::abs(b - a) > 1e-6) {
    const double c = a + ((a - b) * fa / (fb - fa));
    const double fc = f(c);
    if (fc * fb <= 0) {
      a = b;
      fa = fb;
    } else {
      fa /= 2;
    }
    b = c;
    fb = fc;
  }
  return std::exp(a / 2);
}

}  // namespace

Rating rated_after(const Rating& before, std::span<const Encounter> encounters) {
  const double mu = (before.value - kCentre) / kScale;
  const double phi = before.deviation / kScale;
  double information = 0;
  double surprise = 0;
  for (const auto& [opponent, result] : encounters) {
    const double g =
        1 / std::sqrt(1 + (3 * squared(opponent.deviation / kScale / std::numbers::pi)));
    const double expected = 1 / (1 + std::exp(-g * (mu - ((opponent.value - kCentre) / kScale))));
    information += squared(g) * expected * (1 - expected);
    surprise += g * (result - expected);
  }
  const double volatility =
      new_volatility(before.volatility, phi, 1 / information, surprise / information);
  const double new_phi = 1 / std::sqrt((1 / (squared(phi) + squared(volatility))) + information);
  return {.value = kCentre + (kScale * (mu + (squared(new_phi) * surprise))),
          .deviation = kScale * new_phi,
          .volatility = volatility,
          .games = before.games + 1};
}

}  // namespace wordhall
