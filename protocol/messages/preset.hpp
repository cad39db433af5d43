#pragma once

#include <memory>
#include <optional>
#include <string>

#include "engine/crossword/rules.hpp"

namespace wordhall::protocol {

// A file of one of the engine's formats inside a message, as the text of a JSON value.
struct Document {
  std::string json;
};

// Rules with their preset written out. That is long, so copies share it.
class Preset {
 public:
  Preset() = default;
  explicit Preset(Rules rules);
  // Ignores keys that only a later version knows.
  static Result<Preset> read(const Document& document);

  explicit operator bool() const { return rules_ != nullptr; }
  const Rules& operator*() const { return *rules_; }
  const Rules* operator->() const { return rules_.get(); }
  [[nodiscard]] const std::shared_ptr<const Rules>& rules() const { return rules_; }
  [[nodiscard]] const Document& document() const { return *document_; }

 private:
  std::shared_ptr<const Rules> rules_;
  std::shared_ptr<const Document> document_;
};

// `rules` is a built-in preset's name or a whole preset, or else `current` serves; `changes` has
// some of its keys. No file is ever read on a client's word.
Result<Preset> requested_preset(const std::optional<Document>& rules,
                                const std::optional<Document>& changes, const Preset& current,
                                const TileSet& usual_tiles);

Document document_of(const TileSet& tiles);
Result<TileSet> tiles_in(const Document& document);

}  // namespace wordhall::protocol
