#include "bots/training/course.hpp"

#include "bots/training/leave_fitting.hpp"
#include "bots/training/leave_training.hpp"
#include "bots/training/model_training.hpp"
#include "engine/base/json.hpp"
#include "engine/evaluation/guessed_leaves.hpp"
#include "engine/formats/klv.hpp"
#include "engine/formats/preset.hpp"
#include "platform/editions.hpp"

namespace wordhall::training {
namespace {

struct Stage {
  int percent = 0;              // Of the games.
  std::optional<double> trust;  // Only in a round for the model.
};

// Early rounds only prepare the last of their kind, so they are short.
constexpr std::array<Stage, 8> kStages = {{{.percent = 1},
                                           {.percent = 2},
                                           {.percent = 4},
                                           {.percent = 23},
                                           {.percent = 5, .trust = 0},
                                           {.percent = 5, .trust = 0},
                                           {.percent = 10, .trust = 0.4},
                                           {.percent = 50, .trust = 0.7}}};

class Trainer {
 public:
  Trainer(const Rules& rules, const Lexicon& lexicon, const Course& course)
      : rules_(rules),
        lexicon_(lexicon),
        course_(course),
        values_{.leaves = std::make_shared<const GuessedLeaves>(rules.tiles),
                .model = PositionModel::untrained()},
        identity_{{"dictionary", lasting_fingerprint(lexicon)},
                  {"rules", hex(sha256(identity_of(rules)))},
                  {"games", course.games},
                  {"seed", course.seed}} {}

  Result<int> run() {
    const int first = WH_TRY(resume());
    for (int round = first; round < std::ssize(kStages); ++round) {
      WH_TRY(play(round, kStages.size()));
      WH_TRY(save_model(round + 1));
      if (!kStages[round].trust) WH_TRY(write_file(course_.output, leaves_.bytes()));
    }
    return static_cast<int>(kStages.size()) - first;
  }

  // It is short, so nothing is saved on the way.
  Result<int> run_for_small_model() {
    WH_TRY(prepare_folder(std::filesystem::absolute(course_.output).parent_path()));
    if (std::error_code ignored; std::filesystem::exists(course_.output, ignored))
      return fail("exists", "{} is there already; name another file, or remove it",
                  course_.output.string());
    const int rounds =
        static_cast<int>(std::ranges::count(kStages, std::optional<double>(), &Stage::trust));
    for (int round = 0; round < rounds; ++round) WH_TRY(play(round, rounds));
    Json saved = {
        {"version", FittedLeaves::kVersion}, {"tiles", rules_.tiles.name()}, {"course", identity_}};
    saved.update(fit_leaves(rules_, *values_.leaves, course_.seed).to_json());
    WH_TRY(write_file(course_.output, a_key_a_line(saved), WriteMode::kNew));
    return rounds;
  }

 private:
  static std::string a_key_a_line(const Json& object) {
    std::string file = "{";
    for (const auto& [key, value] : object.items())
      file += fmt::format("{}\n  \"{}\": {}", file.size() > 1 ? "," : "", key, json::line(value));
    return file + "\n}\n";
  }

  static std::string checksum_of(std::string_view leaves) { return hex(sha256(leaves)); }

  [[nodiscard]] std::string difference_from(const Json& other) const {
    for (const auto& [key, value] : identity_.items()) {
      if (!other.contains(key) || other.at(key) == value) continue;
      return value.is_number() ? fmt::format(": it had --{} {}", key, json::line(other.at(key)))
                               : fmt::format(": it differs in its {}", key);
    }
    return "";
  }

  // The number of rounds that are done.
  Result<int> resume() {
    std::error_code ignored;
    const Path model = model_path(course_.output);
    const bool has_leaves = std::filesystem::exists(course_.output, ignored);
    if (!has_leaves && !std::filesystem::exists(model, ignored)) {
      WH_TRY(prepare_folder(std::filesystem::absolute(model).parent_path()));
      return 0;
    }
    const auto saved = read_json_file(model);
    if (!saved || saved->value("course", Json()) != identity_) {
      return fail("exists",
                  "{} is not from this training{}; name another file, or remove it and {}",
                  (has_leaves ? course_.output : model).string(),
                  saved ? difference_from(saved->value("course", Json())) : "",
                  (has_leaves ? model : course_.output).string());
    }
    if (!has_leaves) return 0;
    const int done = WH_TRY(located(
        model.string(), json::integer(*saved, "rounds_done", 1, static_cast<int>(kStages.size()))));
    values_.model = WH_TRY(located(model.string(), PositionModel::from_json(*saved)));
    WH_TRY(take_leaves(WH_TRY(read_file(course_.output, kMaxLeavesBytes))));
    if (saved->value("leaves_sha256", Json()) == checksum_of(leaves_.bytes())) return done;
    // The model is saved first, so it is a round ahead if the run ended between the two.
    if (!kStages[done - 1].trust) return done - 1;
    return fail("exists", "{} has changed since it was trained; name another file",
                course_.output.string());
  }

  Result<> take_leaves(const Blob& file) {
    leaves_ = in_huge_pages(file);
    values_.leaves = std::make_shared<const KlvLeaves>(
        WH_TRY(located(course_.output.string(), KlvLeaves::open(leaves_, rules_.tiles))));
    return {};
  }

  Result<> play(int number, std::size_t rounds) {
    const Stage& stage = kStages[number];
    const std::size_t games = std::max(1L, 1L * course_.games * stage.percent / 100);
    course_.on_step(fmt::format("round {} of {}: {} from {}", number + 1, rounds,
                                stage.trust ? "positions and winning chances" : "leaves",
                                text::counted(static_cast<long long>(games), "game")));
    const Round round{.rules = rules_,
                      .lexicon = lexicon_,
                      .values = values_,
                      .seed = scrambled(course_.seed) + number,
                      .games = games,
                      .threads = course_.threads,
                      .progress = [&](std::size_t done) {
                        course_.on_progress(static_cast<double>(done) / static_cast<double>(games));
                      }};
    if (stage.trust) {
      features_.reset();
      values_.model = WH_TRY(PositionModel::from_json(learn_model(round, *stage.trust).to_json()));
    } else {
      if (!features_) features_.emplace(rules_, lexicon_);
      WH_TRY(take_leaves(Blob(learn_leaves(round, *features_))));
    }
    return {};
  }

  [[nodiscard]] Result<> save_model(int rounds_done) const {
    Json saved = {{"version", PositionModel::kVersion},
                  {"tiles", rules_.tiles.name()},
                  {"course", identity_},
                  {"rounds_done", rounds_done},
                  {"leaves_sha256", checksum_of(leaves_.bytes())},
                  {"two_letter_words", two_letter_words(lexicon_)}};
    saved.update(values_.model.to_json());
    return write_file(model_path(course_.output), a_key_a_line(saved));
  }

  const Rules& rules_;
  const Lexicon& lexicon_;
  const Course& course_;
  Values values_;
  Json identity_;
  Blob leaves_;
  std::optional<RackFeatures> features_;
};

}  // namespace

Path model_path(const Path& leaves) { return Path(leaves).replace_extension(".json"); }

Result<int> train(const Rules& rules, const Lexicon& lexicon, const Course& course) {
  if (course.output == "-") return fail("usage", "training writes files, so -o cannot be -");
  if (!course.small && model_path(course.output) == course.output)
    return fail("usage", "name the file of leaves, such as mine.klv2; the .json goes beside it");
  if (rules.rack_size < 2 || rules.tiles.counts().total() < 4 * rules.rack_size)
    return fail("usage", "training needs racks of two tiles or more, and tiles for four racks");
  Trainer trainer(rules, lexicon, course);
  return course.small ? trainer.run_for_small_model() : trainer.run();
}

}  // namespace wordhall::training
