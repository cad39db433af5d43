#include "engine/club/settings.hpp"

#include <chrono>

#include "engine/base/overloaded.hpp"

namespace wordhall::club {
namespace {

constexpr int kWidestSpread = 1000;

template <class AnySettings, class Visit>
void for_each_key(AnySettings& settings, Visit visit) {
  visit("title", settings.title);
  visit("date", settings.date);
  visit("rounds", settings.rounds, 0, kMaxRounds);
  visit("pairing", settings.pairing);
  visit("repeats", settings.repeats, 0, kMaxRounds);
  visit("gibson", settings.gibson, 0, 100);
  visit("spread_cap", settings.spread_cap);
  visit("bye_spread", settings.bye_spread, 0, kWidestSpread);
  visit("forfeit_spread", settings.forfeit_spread, 0, kWidestSpread);
  visit("missed_spread", settings.missed_spread, -kWidestSpread, kWidestSpread);
  visit("ratings", settings.ratings);
  visit("handicaps", settings.handicaps);
  visit("round_minutes", settings.round_minutes, 1, 24 * 60);
  visit("online", settings.online);
  visit("no_show_minutes", settings.no_show_minutes, 1, 31 * 24 * 60);
  visit("bye_bot", settings.bye_bot);
}

template <class Value>
const Value& in_round(const std::vector<Value>& values, int round) {
  return values[std::clamp(round, 1, static_cast<int>(values.size())) - 1];
}

bool is_date(std::string_view written) {
  const std::vector<std::string_view> parts = text::split(written, '-');
  if (written.size() != 10 || parts.size() != 3 || parts[0].size() != 4) return false;
  const auto part = [&](int index) { return text::to_int(parts[index]).value_or(0); };
  return (std::chrono::year(part(0)) / part(1) / part(2)).ok();
}

// Reads one typed value into whichever setting it is given.
struct SettingReader {
  std::string_view key;
  std::string_view typed;

  Result<> operator()(std::string& words) const {
    constexpr std::size_t kLongest = 100;
    if (text::characters(typed).size() > kLongest)
      return fail("bad-field", "{} has at most {} characters", key, kLongest);
    if (key == "date" && !typed.empty() && !is_date(typed))
      return fail("bad-field", "the date is written as 2026-03-31, not {}", text::quote(typed));
    words = text::printable(typed);
    return {};
  }

  Result<> operator()(int& number, int low, int high) const {
    const std::optional<int> read = text::to_int(text::trim(typed));
    if (!read || *read < low || *read > high)
      return fail("bad-field", "{} is a number from {} to {}, not {}", key, low, high,
                  text::quote(typed));
    number = *read;
    return {};
  }

  Result<> operator()(bool& flag) const {
    constexpr Choices<int, 4> kAnswers{{"false", "true", "no", "yes"}};
    flag = WH_TRY(kAnswers.parse(key, typed)) % 2 == 1;
    return {};
  }

  Result<> operator()(competition::Formula& formula) const {
    formula = WH_TRY(competition::kFormulas.parse(key, typed));
    return {};
  }

  Result<> operator()(std::vector<Method>& methods) const {
    std::vector<Method> read;
    for (const std::string_view name : text::split(typed, ','))
      read.push_back(WH_TRY(method_named(name)));
    methods = std::move(read);
    return {};
  }

  Result<> operator()(std::vector<int>& caps) const {
    std::vector<int> read;
    for (const std::string_view cap : text::split(typed, ','))
      WH_TRY(SettingReader{.key = key, .typed = cap}(read.emplace_back(), 0, kWidestSpread));
    caps = std::move(read);
    return {};
  }
};

}  // namespace

Result<Method> method_named(std::string_view name) {
  const auto letters_of = [](std::string_view written) {
    std::string letters = text::lower(written);
    std::erase_if(letters, [](char sign) { return sign == '-' || sign == '_' || sign == ' '; });
    return letters;
  };
  const std::string given = letters_of(name);
  if (given == "koth" || given == "king") return Method::kKingOfTheHill;
  if (given == "rr") return Method::kRoundRobin;
  const auto* known = std::ranges::find(kMethods.names, given, letters_of);
  return kMethods.parse("pairing", known == kMethods.names.end() ? name : *known);
}

Method Settings::method_in(int round) const { return in_round(pairing, round); }

int Settings::cap_in(int round) const { return in_round(spread_cap, round); }

std::vector<std::pair<std::string, std::string>> Settings::listed() const {
  const Overloaded written{
      [](competition::Formula formula) {
        return std::string(competition::kFormulas.name(formula));
      },
      [](const std::vector<int>& caps) { return fmt::to_string(fmt::join(caps, ",")); },
      [](const std::vector<Method>& methods) {
        std::vector<std::string_view> names(methods.size());
        std::ranges::transform(methods, names.begin(), [](Method m) { return kMethods.name(m); });
        return fmt::to_string(fmt::join(names, ","));
      },
      [](const auto& plain) { return fmt::format("{}", plain); }};
  std::vector<std::pair<std::string, std::string>> all;
  for_each_key(*this, [&](const char* key, const auto& value, auto... /*limits*/) {
    all.emplace_back(key, written(value));
  });
  return all;
}

Result<> Settings::set(std::string_view key, std::string_view value) {
  std::string wanted = text::lower(text::trim(key));
  std::ranges::replace(wanted, '-', '_');
  std::vector<std::string_view> keys;
  std::optional<Result<>> outcome;
  for_each_key(*this, [&](const char* name, auto& setting, auto... limits) {
    if (keys.emplace_back(name) == wanted)
      outcome = SettingReader{.key = name, .typed = text::trim(value)}(setting, limits...);
  });
  if (outcome) return *outcome;
  return fail("bad-field", "an event has no setting {}; it has {}", text::quote(key),
              fmt::join(keys, ", "));
}

}  // namespace wordhall::club
