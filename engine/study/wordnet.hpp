#pragma once

#include <array>
#include <string>
#include <vector>

#include "engine/base/blob.hpp"

namespace wordhall {

// Princeton's WordNet, searched in place in the bytes of its files.
class WordNet {
 public:
  static constexpr std::array<std::string_view, 4> kParts = {"noun", "verb", "adj", "adv"};
  static constexpr std::string_view kNotice =
      "WordNet 3.0 Copyright 2006 by Princeton University. All rights reserved.";

  // index.PART, data.PART and PART.exc
  struct Files {
    Blob index;
    Blob data;
    Blob exceptions;
  };

  WordNet() = default;
  explicit WordNet(std::array<Files, kParts.size()> files) : files_(std::move(files)) {}

  // The commonest sense that is not a name, without its examples. Empty if there is none. Words
  // are in lower case.
  [[nodiscard]] std::string_view gloss(std::string_view word, std::size_t part) const;
  // What the word is an irregular inflection of.
  [[nodiscard]] std::vector<std::string> listed_roots(std::string_view word,
                                                      std::size_t part) const;
  // What it would be a regular inflection of, if those were words.
  static std::vector<std::string> regular_roots(std::string_view word, std::size_t part);

 private:
  std::array<Files, kParts.size()> files_;
};

}  // namespace wordhall
