#include "protocol/host/store/zyzzyva_cardbox.hpp"

#include <SQLiteCpp/SQLiteCpp.h>

namespace wordhall::protocol {
namespace {

// Zyzzyva waits so many days in each box, which is how long the card has shown that it lasts.
constexpr std::array kDaysInBox = {0.5,  4.0,  7.0,   12.0,  20.0, 30.0,
                                   60.0, 90.0, 150.0, 270.0, 480.0};

void take_progress(SQLite::Statement& row, Card& card) {
  const int box =
      std::min(row.getColumn("cardbox").getInt(), static_cast<int>(kDaysInBox.size()) - 1);
  const int right = std::clamp(row.getColumn("correct").getInt(), 0, 1'000'000);
  const int wrong = std::clamp(row.getColumn("incorrect").getInt(), 0, 1'000'000);
  if (box == 0 && right + wrong == 0) return;
  card.memory = {.stability = kDaysInBox[box],
                 .difficulty = 1 + (9 * (wrong + 1.0) / (right + wrong + 2))};
  card.due = std::clamp<std::int64_t>(row.getColumn("next_scheduled").getInt64(), 1, UINT32_MAX);
  card.last_review = card.due - std::llround(kDaysInBox[box] * kSecondsADay);
  card.reviews = right + wrong;
  card.lapses = wrong;
}

}  // namespace

Result<ImportedCards> read_zyzzyva_cardbox(const Path& path, CardKind kind,
                                           const Lexicon& lexicon) {
  ImportedCards imported;
  try {
    const SQLite::Database file(std::filesystem::absolute(path).string(), SQLite::OPEN_READONLY);
    SQLite::Statement row(file,
                          "SELECT question, correct, incorrect, cardbox, next_scheduled "
                          "FROM questions WHERE cardbox >= 0 ORDER BY next_scheduled");
    while (row.executeStep()) {
      const std::string question = row.getColumn("question").getString();
      const std::array words = {lexicon.alphabet().read_word(question).value_or(Word())};
      std::vector<Card> made = cards_for(kind, words, lexicon.alphabet());
      if (made.empty() || words_on(made.front(), lexicon).empty()) {
        imported.skipped.push_back(question);
        continue;
      }
      take_progress(row, imported.cards.emplace_back(std::move(made.front())));
    }
  } catch (const SQLite::Exception& failure) {
    return fail("bad-cardbox",
                "cannot read {} as a Zyzzyva cardbox ({}); it is a file such as "
                "Zyzzyva/quiz/data/LEXICON/Anagrams.db",
                path.string(), failure.what());
  }
  return imported;
}

}  // namespace wordhall::protocol
