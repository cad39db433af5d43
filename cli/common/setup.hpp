#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "cli/common/data_files.hpp"
#include "engine/crossword/position.hpp"
#include "engine/evaluation/values.hpp"
#include "engine/formats/gcg.hpp"
#include "engine/lexicon/lexicon.hpp"
#include "platform/dictionary_source.hpp"

namespace wordhall::cli {

// The flags that say what is played, and with which data. An empty one was not given.
struct SetupFlags {
  std::string dictionary;
  std::string tiles;
  std::string rules;
  std::vector<std::string> settings;  // KEY=VALUE
  std::string leaves;
  std::string net;
  std::string definitions;
};

Result<> check_crossword(const Rules& rules);

// Turns the flags into rules and data. A flag wins over what a position or record says, and that
// wins over the dictionary's own tile set and the default preset. What had to be assumed, or does
// not belong together, is said once on standard error.
class Setup {
 public:
  // A few milliseconds more at the start make a long search about a tenth faster.
  enum class Use : bool { kBrief, kLongSearch };

  explicit Setup(SetupFlags flags, Use use = Use::kBrief) : flags_(std::move(flags)), use_(use) {}

  // For a bot, whose tiles are the host's affair.
  void keep_quiet() { is_quiet_ = true; }

  // The same object for as long as the variant stays the same.
  Result<std::shared_ptr<const Rules>> rules(const Variant& variant = {});

  // The dictionary in its own tiles, or in those of --tiles.
  Result<Lexicon> lexicon();
  // Fails with the code "wrong-tiles" if the dictionary has other letters.
  Result<Lexicon> lexicon(const TileSet& tiles);
  // Finds a missing or damaged file early, without compiling a list.
  Result<> open_dictionary();

  // The built-in ones, but for what --leaves, the model beside that file and --net give.
  [[nodiscard]] Result<Values> values(const TileSet& tiles, const Lexicon& lexicon) const;
  // Says so if a search must do without a value net.
  void tell_if_no_net(const Values& values, const Rules& rules, int players);

  struct Puzzle {
    std::shared_ptr<const Rules> rules;
    Position position;
  };
  Result<Puzzle> read_position(std::string_view cgp);

  struct Game {
    gcg::Record record;
    std::vector<std::string> warnings;
    std::shared_ptr<const Rules> rules;
    Blob file;
  };
  Result<Game> read_record(const std::string& path, const std::string& encoding);
  // Also fails with "wrong-tiles" if the default dictionary has the letters but not the language.
  Result<Lexicon> lexicon_for_record(const Rules& rules);

 private:
  [[nodiscard]] Result<Json> chosen_preset() const;
  [[nodiscard]] bool flags_name_tiles() const;
  Result<TileSet> usual_tiles();
  Result<Lexicon> compile_list(const TileSet& tiles);
  void tell(const std::string& notice);
  void tell_if_assumed(const Variant& variant, const Rules& rules, std::string_view what);

  [[nodiscard]] Blob placed(const Blob& file) const {
    return use_ == Use::kLongSearch ? in_huge_pages(file) : file;
  }

  SetupFlags flags_;
  Use use_;
  DictionarySource source_;
  std::optional<Blob> dictionary_file_;
  std::optional<Lexicon> lexicon_;
  bool is_compiled_ = false;  // Otherwise it is a list, which can be compiled for any tiles.
  std::pair<Variant, std::shared_ptr<const Rules>> last_rules_;
  std::string asked_lexicon_;  // By the last position.
  std::string tiles_checked_;
  std::set<std::string> told_;
  bool is_quiet_ = false;
};

}  // namespace wordhall::cli
