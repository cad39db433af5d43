#include "engine/club/formats/exchange.hpp"
#include "engine/club/formats/player_line.hpp"
#include "engine/club/standings.hpp"

namespace wordhall::club {
namespace {

using Numbers = std::vector<int>;

Result<Numbers> numbers_of(std::span<const std::string_view> words, std::string_view what) {
  if (words.size() > kMaxRounds + 1) return fail("", "an event has at most {} rounds", kMaxRounds);
  Numbers numbers;
  for (const std::string_view word : words) {
    const std::optional<int> number = text::to_int(word);
    if (!number) return fail("", "{} in {} is not a number", text::quote(word), what);
    numbers.push_back(*number);
  }
  return numbers;
}

// The keyed fields that an event understands. All others are only kept.
constexpr std::array<std::string_view, 5> kKnownKeys = {"board", "lifeg", "off", "p12", "penalty"};

Numbers values_under(std::string_view key, const Player& player) {
  if (key == "lifeg") return player.career_games ? Numbers{*player.career_games} : Numbers();
  if (key == "off") return player.off ? Numbers{*player.off} : Numbers();
  Numbers values;
  for (const auto& [round, line] : player.card) {
    values.resize(round);
    if (key == "board") values.back() = line.board;
    if (key == "penalty") values.back() = line.penalty;
    if (key == "p12" && line.kind == Kind::kGame) values.back() = static_cast<int>(line.starts);
  }
  if (std::ranges::count(values, 0) == std::ssize(values)) values.clear();
  return values;
}

Result<> take_field(Player& player, std::string_view field) {
  const std::string key = text::lower(text::take_token(field));
  if (std::ranges::count(kKnownKeys, key) == 0) return {};
  const Numbers values = WH_TRY(numbers_of(text::tokens(field), key));
  if (key == "lifeg" && !values.empty()) player.career_games = values.front();
  if (key == "off") player.off = values.empty() ? 0 : values.front();
  for (auto& [round, line] : player.card) {
    const int value = round <= std::ssize(values) ? values[round - 1] : 0;
    if (key == "board") line.board = value;
    if (key == "penalty") line.penalty = value;
    if (key != "p12") continue;
    if (value < 0 || value >= std::ssize(kStarts.names))
      return fail("", "p12 is from 0 to 4, not {}", value);
    line.starts = static_cast<Starts>(value);
  }
  return {};
}

Result<Player> read_tsh_line(std::string_view written) {
  const std::vector<std::string_view> fields = text::split(written, ';');
  const NamedNumbers head = WH_TRY(split_name(fields.front()));
  if (head.numbers.empty())
    return fail("",
                "a line of a .t file has a name, a rating and opponents, and after ; the scores");
  const Numbers opening = WH_TRY(numbers_of(head.numbers, "the opponents"));
  const Numbers scores =
      WH_TRY(numbers_of(text::tokens(fields.size() > 1 ? fields[1] : ""), "the scores"));
  Player player{.name = head.name, .rating = opening.front()};
  if (scores.size() >= opening.size())
    return fail("", "{} has more scores than opponents", player.name);
  for (int round = 1; round < std::ssize(opening); ++round) {
    Line& line = player.card[round] = {.opponent = opening[round]};
    if (round <= std::ssize(scores)) line.score = scores[round - 1];
    if (line.opponent == 0) line.kind = line.score.value_or(1) > 0 ? Kind::kBye : Kind::kMissed;
  }
  for (std::size_t field = 2; field < fields.size(); ++field)
    WH_TRY(take_field(player, player.tsh.emplace_back(text::printable(text::trim(fields[field])))));
  return player;
}

// A field stays as it was written for as long as it is true.
std::vector<std::string> keyed_fields(const Player& player) {
  std::vector<std::string> fields = player.tsh;
  Player as_read = {.card = player.card};
  for (auto& [round, line] : as_read.card) line = {.kind = line.kind};
  for (const std::string& field : fields) std::ignore = take_field(as_read, field);
  for (const std::string_view key : kKnownKeys) {
    const Numbers values = values_under(key, player);
    if (values == values_under(key, as_read)) continue;
    auto field = std::ranges::find(
        fields, key, [](std::string_view kept) { return text::lower(text::take_token(kept)); });
    if (field == fields.end()) field = fields.emplace(field);
    *field = fmt::format("{} {}", key, fmt::join(values, " "));
    if (values.empty()) fields.erase(field);
  }
  return fields;
}

// A .t file has no outcomes but those that the scores give.
int tsh_score(const Event& event, int id, int round, Remarks& remarks) {
  const Line& line = event.line(id, round);
  const int score = line.score.value_or(0);
  const int margin =
      score - (line.kind == Kind::kGame ? event.line(line.opponent, round).score.value_or(0) : 0);
  if (!line.outcome || (line.outcome == Outcome::kWin && margin > 0) ||
      (line.outcome == Outcome::kLoss && margin < 0))
    return score;
  remarks.push_back(fmt::format("a .t file cannot show the {} of {} in round {} as it is",
                                kOutcomes.name(*line.outcome), event.name_of(id), round));
  if (line.kind == Kind::kGame) return score;
  return (static_cast<int>(*line.outcome) - 1) * std::max(event.settings.bye_spread, 1);
}

}  // namespace

Result<> read_tsh(Event& event, const std::string& division, std::string_view text) {
  std::vector<Player> players;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = text::take_line(text);
    const bool is_title = players.empty() && line.find(';') == std::string_view::npos &&
                          text.find(';') != std::string_view::npos && !read_tsh_line(line);
    if (text::trim(line).empty()) continue;
    if (line.starts_with('#') || is_title) {
      event.preambles[division].push_back(text::printable(line));
      continue;
    }
    players.push_back(
        WH_TRY(coded("bad-event", located(fmt::format("line {}", number), read_tsh_line(line)))));
    players.back().division = division;
    if (players.size() > kMaxEntrants) break;
  }
  if (players.empty()) return fail("bad-event", "it has no players");
  return add_division(event, std::move(players));
}

std::string write_tsh(const Event& event, const std::string& division, Remarks& remarks) {
  std::string file;
  if (event.preambles.contains(division)) {
    for (const std::string& line : event.preambles.at(division)) {
      if (line.starts_with('#')) file += line + '\n';
    }
  }
  const std::map<int, int> numbers = numbers_in(event, division);
  for (const int id : event.ids_in(division)) {
    const Player& player = event.players.at(id);
    Numbers opponents;
    Numbers scores;
    for (const auto& [round, line] : player.card) {
      opponents.resize(round);
      if (line.kind == Kind::kGame) opponents.back() = numbers.at(line.opponent);
      if (line.score && std::ssize(scores) == round - 1) {
        scores.push_back(tsh_score(event, id, round, remarks));
      } else if (line.score && line.kind == Kind::kGame) {
        remarks.push_back(
            fmt::format("the score of {} in round {} is left out, since an earlier one is missing",
                        player.name, round));
      }
    }
    file += fmt::format("{:<23} {:>4} {}; {}", name_before_numbers(player.name), player.rating,
                        fmt::join(opponents, " "), fmt::join(scores, " "));
    for (const std::string& field : keyed_fields(player)) file += "; " + field;
    file += '\n';
  }
  return file;
}

}  // namespace wordhall::club
