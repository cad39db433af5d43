#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/base/choice.hpp"
#include "engine/base/json_fwd.hpp"

namespace wordhall::tournament {

inline constexpr int kMaxEntrants = 64;
inline constexpr int kMaxPairs = 10'000'000;

enum class Format : std::uint8_t { kHeadToHead, kRoundRobin, kGauntlet, kSwiss };
inline constexpr Choices<Format, 4> kFormats{{"head-to-head", "round-robin", "gauntlet", "swiss"}};

// Is the first player `elo1` stronger than the second, or only `elo0`?
struct SequentialTest {
  double elo0 = 0;
  double elo1 = 10;
  double alpha = 0.05;
  double beta = 0.05;
};

struct Shard {
  int number = 1;
  int of = 1;
};

// All that decides which games are played. Results belong together only if their plans agree.
struct Plan {
  struct Player {
    std::string name;
    std::string spec;  // What follows the name in --player.
  };

  std::vector<Player> players;
  Format format = Format::kRoundRobin;
  int pairs = 0;   // For each meeting of two players.
  int rounds = 0;  // Of a Swiss.
  std::uint64_t seed = 0;
  std::optional<SequentialTest> test;
  Shard shard;
  std::string preset;      // Its name.
  std::string dictionary;  // Likewise.
  std::string conditions;  // A digest of the rules, the words and the times.
  // The fingerprint of the default dictionary, if the games began with a corrected edition of it.
  // All its editions count as the same words.
  std::string edition;

  [[nodiscard]] Result<> check() const;
  // Fails, naming the difference, unless they agree in all but perhaps the shard and the edition.
  [[nodiscard]] Result<> check_same_as(const Plan& other) const;

  [[nodiscard]] Json to_json() const;
  static Result<Plan> from_json(const Json& json);
};

}  // namespace wordhall::tournament
