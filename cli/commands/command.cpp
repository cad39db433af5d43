#include "cli/commands/command.hpp"

#include <charconv>

#include <fmt/ranges.h>

#include "engine/base/corpus.hpp"
#include "engine/base/text.hpp"
#include "platform/parallel.hpp"

namespace wordhall::cli {
namespace {

// Also rewrites the text, since CLI11 would read 010 as octal and -1 as a huge unsigned number.
template <class Number>
CLI::Validator whole_number(Number low, Number high) {
  const auto check = [low, high](std::string& given) {
    Number value = 0;
    const auto [end, error] = std::from_chars(given.data(), given.data() + given.size(), value);
    if (error != std::errc() || end != given.data() + given.size() || value < low || value > high) {
      return fmt::format("give a whole number from {} to {}, not {}", low, high,
                         text::quote(given));
    }
    given = std::to_string(value);
    return std::string();
  };
  return {check, ""};
}

}  // namespace

Command::Command(CLI::App& parent, const std::string& name, const std::string& summary,
                 const std::string& examples)
    : app_(*parent.add_subcommand(name, summary)) {
  app_.footer("Examples:\n" + examples);
}

void Command::add_json_flag() {
  app_.add_flag("--json", output_.json, "Print one JSON object a line");
}

void Command::add_dictionary_flag() {
  app_.add_option("--dict", setup_flags_.dictionary,
                  "A language, such as french, or a compiled dictionary, KWG or word list")
      ->type_name("NAME|FILE");
}

void Command::add_tiles_flag() {
  app_.add_option("--tiles", setup_flags_.tiles,
                  fmt::format("Tile set: {}", fmt::join(corpus::names("tiles"), ", ")))
      ->type_name("NAME|FILE");
}

void Command::add_rules_flags() {
  add_dictionary_flag();
  add_tiles_flag();
  app_.add_option("--rules", setup_flags_.rules,
                  fmt::format("Rule preset: {}", fmt::join(corpus::names("rules"), ", ")))
      ->type_name("NAME|FILE");
  app_.add_option("--set", setup_flags_.settings, "Change one rule; may be repeated")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
}

void Command::add_leaves_flag() {
  app_.add_option("--leaves", setup_flags_.leaves,
                  "Leave values: KLV2, CSV, or a small model from train")
      ->type_name("FILE");
}

void Command::add_values_flags() {
  add_leaves_flag();
  app_.add_option("--net", setup_flags_.net, "A value net from scripts/train-net, or none")
      ->type_name("FILE");
}

void Command::add_record_encoding_flag(std::string& encoding) const {
  app_.add_option("--encoding", encoding, "Of a game record, whatever it declares")
      ->type_name("NAME");
}

void Command::add_bot_seconds_flag(double& seconds) const {
  add_seconds("--bot-seconds", seconds,
              "A champion's most thinking time a move (default 1, or with a clock 10)");
}

void Command::add_password_flag(std::string& password) const {
  app_.add_option("--password", password, "The hall's password")
      ->envname("WORDHALL_PASSWORD")
      ->type_name("TEXT");
}

void Command::add_tls_flags() {
  app_.add_flag("--tls")->description("Refuse to play unencrypted");
  app_.add_option("--fingerprint", fingerprint_,
                  "Likewise, and believe only the certificate that has it")
      ->type_name("SHA256");
}

Result<protocol::Address> Command::secured(protocol::Address address) const {
  address.needs_tls = was_given("--tls") || was_given("--fingerprint");
  // OpenSSL prints it in capitals with colons, after an equals sign.
  address.fingerprint = text::lower(text::trim(fingerprint_.substr(fingerprint_.find('=') + 1)));
  std::erase(address.fingerprint, ':');
  if (!was_given("--fingerprint") || protocol::is_fingerprint(address.fingerprint)) return address;
  return fail("usage", "--fingerprint takes the 64 hexadecimal digits that the host shows");
}

void Command::add_reconnect_flag(int& seconds) const {
  seconds = 120;
  add_number("--reconnect-seconds", seconds, 0, 1'000'000,
             "How long to try after a lost connection (default 120)");
}

void Command::add_plain_flag(bool& plain) const {
  app_.add_flag("--plain", plain,
                "Lines of text rather than a full screen, as for pipes and screen readers");
}

void Command::add_portable_flag(Instructions& instructions) const {
  app_.add_flag_callback(
      "--portable", [&instructions] { instructions = Instructions::kPortable; },
      "Use the code for processors without AVX2");
}

void Command::add_definitions_flag() {
  app_.add_option("--definitions", setup_flags_.definitions,
                  "A word list with definitions (default: that of --dict, and then WordNet)")
      ->type_name("FILE");
}

void Command::add_turn_flag(std::optional<int>& turn) const {
  app_.add_option("--turn", turn, "Of a record, as analyze counts them (default: after the last)")
      ->type_name("N");
}

void Command::add_try_flag(std::vector<std::string>& moves) const {
  app_.add_option("--try", moves, "A move to include, however it ranks; it may be repeated")
      ->type_name("MOVE")
      ->allow_extra_args(false);
}

void Command::add_word_search_flags(WordSearch& search, std::string& other_list) const {
  const auto add = [&](const char* flag, auto& value, const char* type, const char* meaning) {
    return app_.add_option(flag, value, meaning)->type_name(type)->group("Search");
  };
  CLI::Option* anagram = add("--anagram", search.anagram, "RACK",
                             "Words of these tiles; ? is a blank, and [AEIOU] one of those");
  app_.add_flag("--partial", search.partial, "With --anagram, also words of only some tiles")
      ->needs(anagram)
      ->group("Search");
  add("--pattern", search.pattern, "PATTERN",
      "Matches: ? is one tile, * any number, [AEIOU] one of those, [^S] any other");
  add("--length", search.length, "RANGE", "In tiles, such as 7 or 7-8");
  add("--includes", search.includes, "LETTERS", "Words that have all of these");
  add("--vowels", search.vowels, "RANGE", "How many");
  add("--probability", search.probability, "RANGE",
      "The rank among words of that length, such as 1-500");
  add("--not-in", other_list, "NAME|FILE", "Only words that this other dictionary lacks");
}

Result<std::optional<Lexicon>> Command::other_lexicon(const std::string& name) const {
  if (name.empty()) return std::nullopt;
  Setup setup({.dictionary = name, .tiles = setup_flags_.tiles});
  setup.keep_quiet();
  return WH_TRY(located("--not-in", setup.lexicon()));
}

Result<Command::Student> Command::student() const {
  const Preferences preferences = WH_TRY(load_preferences());
  Student student{
      .name = WH_TRY(protocol::check_nick(preferences.name.empty() ? "player" : preferences.name)),
      .flags = setup_flags_};
  student.flags.dictionary = preferences.dictionary;
  student.flags.tiles = preferences.tiles;
  return student;
}

void Command::add_name_flag() {
  app_.add_option("--name", name_, "Your nickname (default: as saved, or your login name)")
      ->type_name("NICK");
}

void Command::add_person_flags() {
  add_name_flag();
  app_.add_option("--language", language_, "Shown to others (default: as saved, or from LANG)")
      ->type_name("TEXT");
  app_.add_option("--country", country_, "Likewise")->type_name("TEXT");
}

void Command::add_save_flag() {
  app_.add_flag("--save-settings", saves_, "Keep these flags as your defaults");
}

Result<Preferences> Command::load_preferences() const {
  Preferences preferences = WH_TRY(Preferences::load());
  preferences.name = name_.value_or(preferences.name);
  preferences.language = language_.value_or(preferences.language);
  preferences.country = country_.value_or(preferences.country);
  if (was_given("--dict")) preferences.dictionary = setup_flags_.dictionary;
  if (was_given("--tiles")) preferences.tiles = setup_flags_.tiles;
  // Changes that were saved for one preset may not suit another.
  if (!setup_flags_.rules.empty() &&
      std::exchange(preferences.rules, setup_flags_.rules) != setup_flags_.rules)
    preferences.settings.clear();
  for (const std::string& setting : setup_flags_.settings) {
    std::erase_if(preferences.settings, [&](const std::string& saved) {
      return saved.starts_with(setting.substr(0, setting.find('=')) + '=');
    });
    preferences.settings.push_back(setting);
  }
  return preferences;
}

Result<> Command::save_if_asked(const Preferences& preferences) const {
  if (saves_) remark("settings saved in " + WH_TRY(preferences.save()).string());
  return {};
}

void Command::add_threads_flag(std::size_t& threads, Threads usual) const {
  const bool all = usual == Threads::kAll;
  threads = all ? available_cores() : 1;
  app_.add_option("--threads", threads,
                  all ? "Threads to use (default: all cores)" : "Threads to use (default 1)")
      ->type_name("N")
      ->transform(whole_number(1, 256));
}

CLI::Option* Command::add_seed_flag(std::uint64_t& seed, const std::string& purpose) const {
  return app_.add_option("--seed", seed, purpose)
      ->type_name("N")
      ->transform(whole_number<std::uint64_t>(0, UINT64_MAX));
}

CLI::Option* Command::add_seconds(const std::string& name, double& value,
                                  const std::string& description) const {
  const auto check = [](const std::string& given) {
    const double seconds = text::to_number(given).value_or(-1);
    const bool fits = seconds >= 0 && seconds <= 1e6;
    return fits ? std::string()
                : fmt::format("give a number of seconds, such as 0.5, not {}", text::quote(given));
  };
  return app_.add_option(name, value, description)->type_name("S")->check(check);
}

CLI::Option* Command::add_number(const std::string& name, int& value, int low, int high,
                                 const std::string& description) const {
  return app_.add_option(name, value, description)
      ->type_name("N")
      ->transform(whole_number(low, high));
}

Result<Status> status_of_visit(const Output& output, const Result<>& visit) {
  if (visit) return Status::kSuccess;
  const std::string& code = visit.error().code;
  if (code != "name-taken" && code != "game-started" && code != "table-full" &&
      code != "host-full" && code != "bad-password" && code != "banned" && code != "too-fast") {
    return tl::unexpected(visit.error());
  }
  output.report(visit.error());
  return Status::kNo;
}

}  // namespace wordhall::cli
