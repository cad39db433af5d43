#pragma once

#include "engine/study/cards.hpp"
#include "protocol/host/store/database.hpp"

// The store's rows about quizzes. Those that read take the database's lock themselves; those that
// write belong inside `Database::write`.
namespace wordhall::protocol {

// One person's cards in one language.
struct CardboxName {
  std::string nick;
  std::string language;

  static CardboxName of(std::string nick, const TileSet& tiles);
};

struct CardCounts {
  int cards = 0;
  int due = 0;  // For a review, which a new card is not.
  int unseen = 0;
  std::optional<std::int64_t> next_due;  // Of those that are not due yet.
};

CardCounts count_cards(Database& database, const CardboxName& box, std::int64_t now);
// The longest overdue first, and then new ones in the order in which they were added.
std::vector<Card> load_due_cards(Database& database, const CardboxName& box, std::int64_t now,
                                 int most);
std::optional<Card> load_card(Database& database, const CardboxName& box, const Card& card);
std::vector<Card> cards_not_held(Database& database, const CardboxName& box,
                                 std::span<const Card> cards);

// A card that has been reviewed here stays as it is.
void add_cards(Database& database, const CardboxName& box, std::span<const Card> cards);
// Nothing happens if the box lacks the card.
void grade_card(Database& database, const CardboxName& box, const Card& card, fsrs::Grade grade,
                std::int64_t now);
void remove_card(Database& database, const CardboxName& box, const Card& card);

}  // namespace wordhall::protocol
