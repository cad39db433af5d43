#include "protocol/host/store/card_rows.hpp"

#include "engine/tiles/language.hpp"
#include "protocol/host/store/query.hpp"

namespace wordhall::protocol {
namespace {

std::string kind_name(const Card& card) { return std::string(kCardKinds.name(card.kind)); }

// From the columns of `cards` that follow the owner's.
Card card_in(const Query& row) {
  return {.kind = kCardKinds.parse("kind", row.text(2)).value_or(CardKind::kAnagrams),
          .question = row.text(3),
          .memory = {.stability = row.real(4), .difficulty = row.real(5)},
          .due = row.date(6),
          .last_review = row.date(7),
          .reviews = row.number(8),
          .lapses = row.number(9)};
}

std::optional<Card> find_card(Database& database, const CardboxName& box, const Card& card) {
  Query row(database,
            "SELECT * FROM cards WHERE nick = ? AND language = ? AND kind = ? AND question = ?",
            box.nick, box.language, kind_name(card), card.question);
  return row.next_row() ? std::optional(card_in(row)) : std::nullopt;
}

void save_card(Database& database, const CardboxName& box, const Card& card,
               bool replaces_progress) {
  Query(database,
        "INSERT INTO cards VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10) ON CONFLICT DO UPDATE "
        "SET stability = ?5, difficulty = ?6, due = ?7, last_review = ?8, reviews = ?9, "
        "lapses = ?10 WHERE ?11 OR stability = 0",
        box.nick, box.language, kind_name(card), card.question, card.memory.stability,
        card.memory.difficulty, card.due, card.last_review, card.reviews, card.lapses,
        replaces_progress ? 1 : 0)
      .run();
}

}  // namespace

CardboxName CardboxName::of(std::string nick, const TileSet& tiles) {
  const Language* language = language_of_lexicon(tiles.name());
  return {.nick = std::move(nick),
          .language = language != nullptr ? language->tiles : tiles.name()};
}

CardCounts count_cards(Database& database, const CardboxName& box, std::int64_t now) {
  CardCounts counts;
  database.read([&] {
    Query row(database,
              "SELECT count(*), total(due BETWEEN 1 AND ?3), total(due = 0), "
              "min(due) FILTER (WHERE due > ?3) FROM cards WHERE nick = ?1 AND language = ?2",
              box.nick, box.language, now);
    row.next_row();
    counts = {.cards = row.number(0), .due = row.number(1), .unseen = row.number(2)};
    if (row.date(3) > 0) counts.next_due = row.date(3);
  });
  return counts;
}

std::vector<Card> load_due_cards(Database& database, const CardboxName& box, std::int64_t now,
                                 int most) {
  std::vector<Card> cards;
  database.read([&] {
    for (const auto& [first, last] : {std::pair<std::int64_t, std::int64_t>(1, now), {0, 0}}) {
      Query row(database,
                "SELECT * FROM cards WHERE nick = ? AND language = ? AND due BETWEEN ? AND ? "
                "ORDER BY due, rowid LIMIT ?",
                box.nick, box.language, first, last, most - static_cast<int>(cards.size()));
      while (row.next_row()) cards.push_back(card_in(row));
    }
  });
  return cards;
}

std::optional<Card> load_card(Database& database, const CardboxName& box, const Card& card) {
  std::optional<Card> found;
  database.read([&] { found = find_card(database, box, card); });
  return found;
}

std::vector<Card> cards_not_held(Database& database, const CardboxName& box,
                                 std::span<const Card> cards) {
  std::vector<Card> lacking;
  database.read([&] {
    std::ranges::copy_if(cards, std::back_inserter(lacking),
                         [&](const Card& card) { return !find_card(database, box, card); });
  });
  return lacking;
}

void add_cards(Database& database, const CardboxName& box, std::span<const Card> cards) {
  for (const Card& card : cards) save_card(database, box, card, false);
}

void grade_card(Database& database, const CardboxName& box, const Card& card, fsrs::Grade grade,
                std::int64_t now) {
  if (const std::optional<Card> held = find_card(database, box, card))
    save_card(database, box, held->reviewed(grade, now), true);
}

void remove_card(Database& database, const CardboxName& box, const Card& card) {
  Query(database, "DELETE FROM cards WHERE nick = ? AND language = ? AND kind = ? AND question = ?",
        box.nick, box.language, kind_name(card), card.question)
      .run();
}

}  // namespace wordhall::protocol
