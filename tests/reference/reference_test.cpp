#include <cmath>
#include <map>
#include <numeric>

#include "engine/base/text.hpp"
#include "platform/places.hpp"
#include "support/sandbox.hpp"

// Right answers from other programs, run through the binary. docs/contributing.md lists the files.
namespace wordhall::test {
namespace {

std::string reference_path(std::string_view name) {
  return (Path(environment("WORDHALL_REFERENCE_DIR")) / name).string();
}

std::string magpie_path(std::string_view ending) {
  return reference_path("../magpie-home/data/lexica/TWLENABLE") + std::string(ending);
}

std::vector<Json> reference_rows(std::string_view name) {
  const Finished file{
      .output = std::string(must(read_file(reference_path(name), 64 * kMegabyte)).bytes())};
  return file.objects();
}

// One answer for each row, with ENABLE as the dictionary.
std::vector<Json> answers_to(const std::vector<Json>& rows, const char* key, Strings arguments) {
  static const Sandbox home;
  std::string input;
  for (const Json& row : rows) input += row.at(key).get<std::string>() + '\n';
  arguments.insert(arguments.end(), {"-", "--json", "--dict", reference_path("enable.txt")});
  std::vector<Json> answers = home.run(arguments, input).objects();
  REQUIRE(answers.size() == rows.size());
  return answers;
}

}  // namespace

TEST_CASE("real club files have their standings, and come back from an event unchanged",
          "[.][reference]") {
  const Sandbox home;
  std::map<std::string, std::vector<Json>> expected;
  for (Json row : reference_rows("club/expected.jsonl"))
    expected[row.at("file")].push_back(std::move(row));
  REQUIRE(expected.size() == 5);
  for (const auto& [name, rows] : expected) {
    const std::string file = reference_path("club/" + name);
    std::map<std::pair<std::string, int>, Json> found;
    for (const Json& division : home.run({"club", "standings", file, "--json"}).objects()) {
      for (const Json& row : division.at("standings"))
        found[{division.at("division"), row.at("number")}] = row;
    }
    REQUIRE(found.size() == rows.size());
    for (const Json& row : rows) {
      for (const auto& [key, value] : found.at({row.at("division"), row.at("number")}).items())
        CHECK(value == row.at(key));
    }
    CHECK(
        home.shell(fmt::format(
                       R"("$0" club new {0}.club --from '{1}' && "$0" club export {0}.club -o {0} &&
                                    tr -d '\r' < {0} | cmp - '{1}')",
                       name, file))
            .status == 0);
  }
}

TEST_CASE("NASPA ratings are those that tsh worked out, in one part and in two", "[.][reference]") {
  const std::string file = reference_path("club/withdrawal.t");
  const std::string written(must(read_file(file, kMegabyte)).bytes());
  for (const int round : {12, 23}) {
    const Json table = Sandbox()
                           .run({"club", "season", file, "--ratings", "naspa", "--round",
                                 std::to_string(round), "--json"})
                           .object();
    REQUIRE(table.at("season").size() == 26);
    for (const Json& row : table.at("season")) {
      const std::string ratings =
          written.substr(written.find("newr", written.find(row.at("name").get<std::string>())));
      CHECK(row.at("rating") == std::stoi(std::string(text::tokens(ratings).at(round))));
    }
  }
}

TEST_CASE("every reference position has its plays and scores", "[.][reference]") {
  const std::vector<Json> rows = reference_rows("positions.jsonl");
  REQUIRE_FALSE(rows.empty());
  constexpr std::size_t kAtOnce = 50;  // All their moves together would fill the memory.
  for (auto first = rows.begin(); first != rows.end();) {
    const auto last = first + std::min<std::ptrdiff_t>(kAtOnce, rows.end() - first);
    for (const Json& answer :
         answers_to({first, last}, "cgp", {"moves", "--all", "--sort", "score"})) {
      const Json& row = *first++;
      CAPTURE(row.at("cgp"));
      std::vector<int> scores;
      for (const Json& move : answer.at("moves")) {
        if (move.at("kind") == "play") scores.push_back(move.at("score"));
      }
      CHECK(scores.size() == row.at("plays"));
      CHECK(std::reduce(scores.begin(), scores.end()) == row.at("score_sum"));
      CHECK(answer.at("moves").at(0).at("score") == row.at("top_score"));
    }
  }
}

TEST_CASE("every reference endgame has its value", "[.][reference]") {
  std::vector<Json> rows = reference_rows("endgames.jsonl");
  std::erase_if(rows, [](const Json& row) { return !row.contains("value"); });
  REQUIRE_FALSE(rows.empty());
  const std::vector<Json> answers = answers_to(rows, "cgp", {"endgame", "--seconds", "100"});
  for (std::size_t i = 0; i < rows.size(); ++i) {
    CAPTURE(rows[i].at("cgp"));
    CHECK(answers[i].at("proven") == true);
    CHECK(answers[i].at("value") == rows[i].at("value"));
  }
}

TEST_CASE("every reference position has its best equity", "[.][reference]") {
  std::vector<Json> rows = reference_rows("positions.jsonl");
  std::erase_if(rows, [](const Json& row) { return !row.contains("top_equity"); });
  const auto answers =
      answers_to(rows, "cgp", {"moves", "--top", "1", "--leaves", magpie_path(".klv2")});
  for (std::size_t i = 0; i < rows.size(); ++i) {
    CAPTURE(rows[i], answers[i]);
    const double equity = answers[i].at("moves").at(0).at("equity");
    CHECK(std::abs(equity - rows[i].at("top_equity").get<double>()) <= 0.01);
  }
}

TEST_CASE("every reference position's top move has its score", "[.][reference]") {
  std::vector<Json> rows = reference_rows("positions.jsonl");
  std::erase_if(rows, [](const Json& row) { return row.at("plays") == 0; });
  for (Json& row : rows)
    row["line"] = row.at("cgp").get<std::string>() + '\t' + row.at("top_move").get<std::string>();
  const auto answers = answers_to(rows, "line", {"score", "--position"});
  for (std::size_t i = 0; i < rows.size(); ++i)
    CHECK(answers[i].at("score") == rows[i].at("top_score"));
}

TEST_CASE("every reference grid has its words and score", "[.][reference]") {
  std::map<Strings, std::vector<Json>> by_flags;
  for (const Json& row : reference_rows("boggle.jsonl")) {
    Strings flags = {"solve-boggle", "--min-length", row.at("min_length").dump()};
    if (row.at("wrap")) flags.emplace_back("--wrap");
    by_flags[flags].push_back(row);
  }
  for (const auto& [flags, rows] : by_flags) {
    const auto answers = answers_to(rows, "grid", flags);
    Strings briefly = flags;
    briefly.emplace_back("--summary");
    const auto summaries = answers_to(rows, "grid", briefly);
    for (std::size_t i = 0; i < rows.size(); ++i) {
      CAPTURE(rows[i]);
      CHECK(summaries[i] == Json{{"count", rows[i].at("count")}, {"score", rows[i].at("score")}});
      CHECK(answers[i].at("words").size() == rows[i].at("count"));
      CHECK(answers[i].at("score") == rows[i].at("score"));
    }
  }
}

TEST_CASE("every reference game has its totals and its first miscount", "[.][reference]") {
  std::vector<Json> rows = reference_rows("games.jsonl");
  for (Json& row : rows) row["file"] = reference_path(row.at("file").get<std::string>());
  const auto answers = answers_to(rows, "file", {"score"});
  for (std::size_t i = 0; i < rows.size(); ++i) {
    CAPTURE(rows[i], answers[i]);
    CHECK(nlohmann::json(answers[i].at("totals")) == nlohmann::json(rows[i].at("totals")));
    const Strings warnings = answers[i].at("warnings");
    const auto miscount = std::ranges::find_if(
        warnings, [](const std::string& w) { return w == Containing{"recorded"}; });
    CHECK((miscount == warnings.end() ? "" : *miscount) == rows[i].value("first_miscount", ""));
  }
}

TEST_CASE("MAGPIE's KWG holds the words of its list", "[.][reference]") {
  const Sandbox home;
  const std::string list = home.run({"build-dict", "--dump", magpie_path(".txt")}).output;
  CHECK(std::ranges::count(list, '\n') == 169'266);
  CHECK((home.run({"build-dict", "--dump", magpie_path(".kwg")}).output == list));
}

TEST_CASE("self-play on ENABLE keeps its signature", "[.][reference]") {
  const Json result =
      Sandbox()
          .run({"bench", "selfplay", "--games", "3000", "--threads", "2", "--json", "--dict",
                reference_path("enable.txt"), "--leaves", magpie_path(".klv2")})
          .object();
  CHECK(result.at("signature") == "e238217f18078b5b");
  CHECK(std::abs(result.at("mean_score").get<double>() - 423) < 3);  // MAGPIE's mean.
}

}  // namespace wordhall::test
