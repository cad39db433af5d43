#pragma once

#include "engine/movegen/word_seater.hpp"

namespace wordhall {

// No play of these tiles in this span has a higher equity.
inline Equity bound(const Span& span, const Descending& points, Equity leave) {
  return span.fixed + Equity::of_points(span.weights.dot(points)) + leave;
}

// Room for the attempts that are under way.
struct AttemptLists {
  static constexpr int kBatch = 32;
  static constexpr int kCapacity = kBatch + Subracks::kMostOfOneSize;

  struct Probe {
    const Line* line;
    const Span* span;
    const Subrack* subrack;
    AnagramKey key;
  };
  struct Probes {
    std::array<Probe, kCapacity> items{};
    int count = 0;
  };

  std::array<Probes, 2> probes;  // Without a blank, and with.
  std::array<Attempt, kCapacity> leads;

  struct Match {
    const Attempt* lead;
    PackedWord word;
  };
  std::array<Match, kCapacity> matches{};
};

// Finds the plays that fill spans. For each subrack that could still win, it asks a filter whether
// those tiles and the span's letters make a word, and if so looks the words up.
//
// Both steps mostly miss the cache. So they are gathered into batches, whose memory is asked for
// ahead and arrives together.
template <MoveSink Sink>
class SpanFiller {
 public:
  SpanFiller(const TileSet& tiles, const Lexicon& lexicon, const Subracks& subracks,
             AttemptLists& lists, Sink& sink)
      : tiles_(tiles), lexicon_(lexicon), subracks_(subracks), lists_(lists), sink_(sink) {}

  void add(const Line& line, const Span& span) {
    const Subracks::Group& group = subracks_.of_size(span.tiles);
    constexpr int kFirst = SubrackSieve::kCapacity;
    sift(line, span, group.sieves[0], group.members().first(std::min(group.count, kFirst)));
    if (group.count > kFirst) [[unlikely]]
      sift(line, span, group.sieves[1], group.members().subspan(kFirst));
  }

  [[nodiscard]] bool is_full() const {
    return lists_.probes[0].count + lists_.probes[1].count >= AttemptLists::kBatch;
  }

  void finish_batch() {
    const std::span<AttemptLists::Probe> plain = take(lists_.probes[0]);
    std::size_t passed = 0;
    std::array<std::uint8_t, AttemptLists::kCapacity> passing;  // NOLINT(*-member-init)
    for (std::size_t number = 0; number < plain.size(); ++number) {
      passing[passed] = static_cast<std::uint8_t>(number);
      passed += shelf_for(*plain[number].span).may_spell(plain[number].key) ? 1 : 0;
    }
    for (const std::uint8_t number : std::span(passing).first(passed)) {
      const auto& [line, span, subrack, key] = plain[number];
      shelf_for(*span).prefetch_words(key);
      lists_.leads[leads_++] = {.line = line, .span = span, .subrack = subrack, .key = key};
    }
    for (const auto& [line, span, subrack, key] : take(lists_.probes[1]))
      name_blanks({.line = line, .span = span, .subrack = subrack, .key = key});
    follow_leads();
  }

 private:
  // Up to this many blanks, trying every letter for them beats walking the word graph.
  static constexpr int kMostBlanksLookedUp = 2;

  static std::span<AttemptLists::Probe> take(AttemptLists::Probes& probes) {
    return std::span(probes.items).first(std::exchange(probes.count, 0));
  }

  [[nodiscard]] const AnagramIndex::Shelf& shelf_for(const Span& span) const {
    return lexicon_.anagrams().shelf(span.length);
  }

  void sift(const Line& line, const Span& span, const SubrackSieve& sieve,
            std::span<const Subrack* const> members) {
    const AnagramIndex::Shelf& shelf = shelf_for(span);
    const std::uint64_t hopefuls =
        sieve.hopefuls(span, sink_.threshold(), static_cast<int>(members.size()));
    for (const bool has_blank : {false, true}) {
      AttemptLists::Probes& probes = lists_.probes[has_blank ? 1 : 0];
      int count = probes.count;
      for (const int bit :
           SetBits(hopefuls & (has_blank ? sieve.with_blanks() : ~sieve.with_blanks()))) {
        const Subrack* subrack = members[SubrackSieve::member_at(bit)];
        const AnagramKey key = subrack->key + span.key;
        shelf.prefetch(key, has_blank);
        probes.items[count++] = {.line = &line, .span = &span, .subrack = subrack, .key = key};
      }
      probes.count = count;
    }
  }

  void name_blanks(const Attempt& attempt) {
    // A narrowed square that suits none of the lettered tiles takes a blank.
    LetterSet others = tiles_.alphabet().letters();
    LetterSet required = others;
    int blanks_needed = 0;
    for (const int position : SetBits(attempt.span->fresh & attempt.line->narrowed)) {
      const LetterSet allowed = attempt.line->cells[position].allowed;
      const bool takes_blank = (allowed & attempt.subrack->letters).empty();
      blanks_needed += takes_blank ? 1 : 0;
      required = takes_blank ? allowed : required;
    }
    if (blanks_needed > attempt.subrack->blanks) return;
    if (attempt.subrack->blanks == 1) {
      name_last_blank(attempt, required);
    } else if (attempt.subrack->blanks == kMostBlanksLookedUp) {
      for (const Letter letter : required)
        shelf_for(*attempt.span).prefetch(attempt.key + key_of(letter), true);
      for (const Letter letter : required) {  // Each pair of letters once.
        name_last_blank(with_blank_as(attempt, letter), others);
        others.erase(letter);
      }
    } else {
      WordSeater(tiles_, subracks_, attempt, sink_).walk_graph(lexicon_.graph());
    }
  }

  static Attempt with_blank_as(Attempt attempt, Letter letter) {
    attempt.key += key_of(letter);
    attempt.blanks = (attempt.blanks << 8) | index(letter);
    return attempt;
  }

  void name_last_blank(const Attempt& attempt, LetterSet choices) {
    if (leads_ + kMaxLetters > AttemptLists::kCapacity) follow_leads();
    const AnagramIndex::Shelf& shelf = shelf_for(*attempt.span);
    for (const Letter letter : shelf.completions(attempt.key, choices)) {
      lists_.leads[leads_] = with_blank_as(attempt, letter);
      shelf.prefetch_words(lists_.leads[leads_++].key);
    }
  }

  // Whether a slot holds a match cannot be predicted, so several are read without asking.
  void follow_leads() {
    constexpr int kSlots = AnagramIndex::kSlotsReadAtOnce;
    AttemptLists::Match* const first = lists_.matches.data();
    AttemptLists::Match* end = first;
    for (const Attempt& lead : std::span(lists_.leads).first(std::exchange(leads_, 0))) {
      if (lead.span->length > PackedWord::kMaxLength) {
        WordSeater(tiles_, subracks_, lead, sink_).walk_graph(lexicon_.graph());
        continue;
      }
      const auto [letters, mask] = lead.line->packed(lead.span->start, lead.span->length);
      const PackedWord pattern = letters | PackedWord::tag(lead.key);
      const PackedWord compared = mask | PackedWord::tag_mask();
      const PackedWord* words = shelf_for(*lead.span).words_from(lead.key);
      for (bool goes_on = true; goes_on; words += kSlots) {
        if (end - first > AttemptLists::kCapacity - kSlots)
          seat({first, std::exchange(end, first)});
#pragma GCC unroll 4
        for (int slot = 0; slot < kSlots; ++slot) {
          const PackedWord word = words[slot];
          goes_on &= !word.empty();
          *end = {.lead = &lead, .word = word};
          end += static_cast<int>(goes_on) & static_cast<int>((word & compared) == pattern);
        }
      }
    }
    seat({first, end});
  }

  void seat(std::span<AttemptLists::Match> matches) {
    std::size_t suited = 0;
    for (const auto [lead, word] : matches) {
      matches[suited] = {.lead = lead, .word = word};
      suited += suits_squares(*lead, word) ? 1 : 0;
    }
    if (suited == 0) return;
    WordSeater seater(tiles_, subracks_, *matches.front().lead, sink_);
    for (const auto& [lead, word] : matches.first(suited)) {
      seater.turn_to(*lead);
      seater.weigh(word);
    }
  }

  static bool suits_squares(const Attempt& attempt, PackedWord word) {
    bool suits = true;
    for (const int position : SetBits(attempt.span->fresh & attempt.line->narrowed)) {
      suits &= attempt.line->cells[position].allowed.contains(word[position - attempt.span->start]);
    }
    return suits;
  }

  const TileSet& tiles_;
  const Lexicon& lexicon_;
  const Subracks& subracks_;
  AttemptLists& lists_;
  Sink& sink_;
  int leads_ = 0;
};

}  // namespace wordhall
