#include "engine/club/formats/exchange.hpp"
#include "engine/club/formats/player_line.hpp"
#include "engine/club/standings.hpp"

namespace wordhall::club {
namespace {

constexpr int kUsualBye = 350;
// A score below zero is written as 2000 less as much, which would otherwise be a tie above 900.
constexpr int kFirstNegative = 1900;
constexpr std::string_view kNoHighWord = "                                      0";

bool is_date_line(std::string_view line) {
  return line.size() > 2 && (line[1] == 'M' || line[1] == 'm') && line[0] == '*' &&
         line.find('.') < 6 && std::isdigit(static_cast<unsigned char>(line[2])) != 0;
}

void take_date_line(Settings& settings, std::string_view line) {
  line.remove_prefix(2);
  const std::vector<std::string_view> parts = text::split(text::take_token(line), '.');
  // The line is kept as it is, whatever can be made of it.
  if (parts.size() == 3)
    std::ignore =
        settings.set("date", fmt::format("{}-{:0>2}-{:0>2}", parts[2], parts[1], parts[0]));
  std::ignore = settings.set("title", line);
}

Result<Player> read_tou_line(std::string_view written, int own_number) {
  NamedNumbers row = WH_TRY(split_name(written));
  if (row.numbers.size() % 2 == 1) {
    row.name = fmt::format("{} {}", row.name, row.numbers.front());
    row.numbers.erase(row.numbers.begin());
  }
  if (row.numbers.size() > 2UL * kMaxRounds)
    return fail("", "an event has at most {} rounds", kMaxRounds);
  Player player{.name = row.name};
  for (int round = 1; 2 * round <= std::ssize(row.numbers); ++round) {
    const int number = text::to_int(row.numbers[(2 * round) - 2]).value_or(0);
    const std::string_view opponent = row.numbers[(2 * round) - 1];
    if (std::abs(number) > kMaxScore) return fail("", "{} is not a score", number);
    Line& line = player.card[round] = {.opponent = text::to_int(opponent).value_or(0)};
    if (opponent.starts_with('+')) line.starts = Starts::kFirst;
    const int thousands = std::clamp(number / 1000, 0, 2);
    line.score = number - (1000 * thousands);
    line.outcome = static_cast<Outcome>(thousands);
    if (number >= kFirstNegative && number < 2000)
      line = {.opponent = line.opponent, .starts = line.starts, .score = number - 2000};
    if (!line.outcome || number < 0) line.tou_number = number;
    if (line.opponent != own_number && line.opponent != 0) continue;
    line = {.kind = Kind::kBye,
            .starts = line.starts,
            .score = 0,
            .outcome = static_cast<Outcome>(thousands),
            .tou_number = number};
  }
  return player;
}

// What follows from both players' lines together.
void complete_games(Event& event) {
  for (auto& [id, player] : event.players) {
    for (auto& [round, line] : player.card) {
      if (line.kind != Kind::kGame) continue;
      const Line& other = event.line(line.opponent, round);
      if (line.starts == Starts::kNeither)
        line.starts = other.starts == Starts::kFirst ? Starts::kSecond : Starts::kUndecided;
      const std::optional<Outcome> written = std::exchange(line.outcome, std::nullopt);
      if (reckon(event, id, round).value_or(Reckoning()).outcome != written) line.outcome = written;
    }
  }
}

class TouReader {
 public:
  Result<> take(std::string_view line) {
    const std::string_view bare = text::trim(line);
    if (is_date_line(bare)) {
      if (!std::exchange(has_date_, true)) take_date_line(event_.settings, bare);
      date_lines_.push_back(text::printable(bare));
    } else if (line.starts_with('*')) {
      WH_TRY(end_division());
      division_ = text::printable(text::trim(bare.substr(1)));
      if (division_.empty()) division_ = "A";
      if (event_.preambles.contains(division_))
        return fail("", "division {} comes twice; rename one", division_);
      event_.preambles[division_] = std::exchange(date_lines_, {});
      awaits_high_word_ = true;
    } else if (!bare.empty() && !division_.empty()) {
      WH_TRY(take_row(line));
    }
    return {};
  }

  Result<Event> finish() {
    WH_TRY(end_division());
    if (event_.players.empty()) return fail("", "it has no players");
    complete_games(event_);
    event_.settings.rounds = event_.rounds_paired();
    return std::move(event_);
  }

 private:
  Result<> take_row(std::string_view line) {
    // That line is set in from the margin, or has one number, unlike a player's.
    const Result<NamedNumbers> row = split_name(line);
    const bool is_high_word = !row || row->numbers.size() == 1 || line.starts_with("  ");
    if (std::exchange(awaits_high_word_, false) && is_high_word) {
      event_.preambles[division_].push_back(' ' + text::printable(line));
      return {};
    }
    if (players_.size() == kMaxEntrants)
      return fail("", "an event has at most {} players", kMaxEntrants);
    players_.push_back(WH_TRY(read_tou_line(line, static_cast<int>(players_.size()) + 1)));
    players_.back().division = division_;
    return {};
  }

  Result<> end_division() {
    return located("division " + division_, add_division(event_, std::exchange(players_, {})));
  }

  Event event_;
  std::string division_;
  std::vector<Player> players_;
  std::vector<std::string> date_lines_;
  bool has_date_ = false;
  bool awaits_high_word_ = false;
};

Result<int> tou_number(const Event& event, int id, int round) {
  const Line& line = event.line(id, round);
  if (line.tou_number) return *line.tou_number;
  const auto outcome = static_cast<int>(
      reckon(event, id, round).value_or(Reckoning()).outcome.value_or(Outcome::kLoss));
  if (line.kind != Kind::kGame) return (1000 * outcome) + (outcome == 0 ? 0 : kUsualBye);
  const int score = line.score.value_or(0);
  const int number = score < 0 ? 2000 + score : (1000 * outcome) + score;
  if (score < 0 ? number >= kFirstNegative : score < 900 || (outcome == 2 && number <= kMaxScore))
    return number;
  return fail("bad-event", "a .tou file cannot hold the {} of {} in round {}; export a .t file",
              score, event.name_of(id), round);
}

std::string ascii(const std::string& words, Remarks& remarks) {
  std::string plain = text::without_accents(words);
  if (plain != words) remarks.push_back(fmt::format("{} is written as {}", words, plain));
  return plain;
}

// An imported date line stays for as long as it is true.
std::string tou_heading(const Event& event, const std::string& division, bool is_first,
                        Remarks& remarks) {
  const Settings& settings = event.settings;
  std::string dates;
  std::string high_word(kNoHighWord);
  Settings as_read = settings;
  for (const std::string& line :
       event.preambles.contains(division) ? event.preambles.at(division) : Preamble()) {
    if (line.starts_with(' ')) high_word = line.substr(1);
    if (!is_date_line(line)) continue;
    if (dates.empty()) take_date_line(as_read, line);
    dates += line + "\r\n";
  }
  if (is_first && (dates.empty() || as_read.listed() != settings.listed())) {
    const std::vector<std::string_view> day =
        text::split(settings.date.empty() ? "2000-01-01" : std::string_view(settings.date), '-');
    dates =
        fmt::format("*M{}.{}.{} {}\r\n", day[2], day[1], day[0], ascii(settings.title, remarks));
  }
  return fmt::format("{}*{}\r\n{}\r\n", dates, ascii(division, remarks), high_word);
}

// The rounds before the first that lacks a result.
int finished_rounds(const Event& event, const std::string& division) {
  int rounds = event.rounds_paired(division);
  for (const int id : event.ids_in(division)) {
    for (const auto& [round, line] : event.players.at(id).card) {
      if (!event.is_finished(id, round)) rounds = std::min(rounds, round - 1);
    }
  }
  return rounds;
}

}  // namespace

bool is_tou(std::string_view text) {
  return text::trim(text).starts_with('*') || text.find("\n*") != std::string_view::npos;
}

Result<Event> read_tou(std::string_view text) {
  TouReader reader;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = text::take_line(text);
    if (text::trim(line).starts_with("***")) break;
    WH_TRY(coded("bad-event", located(fmt::format("line {}", number), reader.take(line))));
  }
  return coded("bad-event", reader.finish());
}

Result<std::string> write_tou(const Event& event, Remarks& remarks) {
  std::string file;
  bool drops_spread = false;
  for (const std::string& division : event.divisions()) {
    file += tou_heading(event, division, file.empty(), remarks);
    const int rounds = finished_rounds(event, division);
    if (rounds < event.rounds_paired(division))
      remarks.push_back(fmt::format("division {} ends before round {}, which lacks results",
                                    division, rounds + 1));
    const std::map<int, int> numbers = numbers_in(event, division);
    for (const int id : event.ids_in(division)) {
      file += fmt::format("{:<20}", name_before_numbers(ascii(event.name_of(id), remarks)));
      for (const auto& [round, line] : event.players.at(id).card) {
        if (round > rounds) break;
        const bool was_played = line.kind == Kind::kGame;
        drops_spread = drops_spread || (!was_played && !line.tou_number);
        const bool starts = line.starts == Starts::kFirst && line.kind != Kind::kForfeit;
        file += fmt::format(
            " {:>4} {:>3}", WH_TRY(tou_number(event, id, round)),
            (starts ? "+" : "") + std::to_string(numbers.at(was_played ? line.opponent : id)));
      }
      file += "\r\n";
    }
  }
  if (drops_spread)
    remarks.emplace_back(
        "in a .tou file a bye or forfeit has no spread, and a missed round is a loss");
  return file + "*** END OF FILE ***\r\n";
}

}  // namespace wordhall::club
