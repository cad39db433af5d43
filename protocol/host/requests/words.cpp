// Meanings, searches for words, and the quiz.
#include "protocol/host/requests/handlers.hpp"
#include "protocol/host/requests/help_rules.hpp"
#include "protocol/host/requests/lessons.hpp"
#include "protocol/host/store/card_rows.hpp"
#include "protocol/messages/word_details.hpp"

namespace wordhall::protocol {
namespace {

Result<CardboxName> cardbox_of(const Caller& caller) {
  WH_TRY(check_name_is_claimed(caller.user));
  WH_TRY(check_may_have(Help::kSearch, caller));
  return CardboxName::of(caller.user.nick, caller.hall.lexicon->tiles());
}

Result<std::vector<Word>> find_for_study(WordFinder& finder, const WordSearch& search) {
  if (search.is_empty())
    return fail("bad-search", "give some letters, a length or another condition");
  return finder.find(search);
}

Result<std::vector<Word>> bingos_missed_in(std::span<const Tutor::OwnGame> games,
                                           const Tutor& tutor) {
  std::vector<Word> words;
  for (const Tutor::OwnGame& game : games)
    std::ranges::copy(WH_TRY(tutor.missed_bingos(game)), std::back_inserter(words));
  return words;
}

}  // namespace

Result<Lookup> handle(const Caller& caller, const request::Define& request) {
  constexpr std::size_t kMostWords = 30;
  WH_TRY(check_may_have(Help::kWordCheck, caller));
  if (request.words.size() > kMostWords)
    return fail("bad-field", "ask about {} words at most", kMostWords);
  return [request, &hall = caller.hall](Database& /*unused*/) {
    reply::Definitions definitions;
    for (const std::string& typed : request.words) {
      const Result<Word> word = hall.lexicon->alphabet().read_word(text::trim(typed));
      definitions.words.push_back(word ? defined(*word, *hall.lexicon, *hall.meanings)
                                       : reply::DefinedWord{.word = text::printable(typed)});
    }
    return reply_with(std::move(definitions));
  };
}

Result<Lookup> handle(const Caller& caller, const request::FindWords& request) {
  WH_TRY(check_may_have(Help::kSearch, caller));
  // A licensed list is not to be copied by the page.
  constexpr int kMostUnshared = 25;
  const int count = caller.hall.settings.share_dictionary ? request.count
                                                          : std::min(request.count, kMostUnshared);
  return [request, count, &hall = caller.hall](Database& /*unused*/) -> Result<FinishLookup> {
    const std::vector<Word> words = WH_TRY(find_for_study(hall.word_finder, request.search));
    reply::FoundWords found{.total = static_cast<int>(words.size())};
    for (const Word& word : std::span(words).first(std::min(found.total, count)))
      found.words.push_back(detailed(word, hall.word_finder, *hall.meanings));
    return reply_with(std::move(found));
  };
}

Result<Lookup> handle(const Caller& caller, const request::AddCards& request) {
  const CardboxName box = WH_TRY(cardbox_of(caller));
  const Tutor* tutor = WH_TRY(tutor_of(caller.hall));
  return [request, box, tutor, uploaded = WH_TRY(usual_lesson(caller.hall, caller.client.record)),
          &hall = caller.hall](Database& database) -> Result<FinishLookup> {
    std::vector<Word> words;
    if (request.missed_bingos) {
      words = WH_TRY(bingos_missed_in(
          request.seat ? std::vector{Tutor::OwnGame{.lesson = uploaded, .seat = *request.seat}}
                       : own_games(database, box.nick, hall.lexicon, Limits::kOwnGamesStudied),
          *tutor));
    } else {
      words = WH_TRY(find_for_study(hall.word_finder, request.search));
      hall.word_finder.sort_by_probability(words);
    }
    const std::vector<Card> cards = cards_for(request.kind, words, hall.lexicon->alphabet());
    const Limits& limits = hall.settings.limits;
    // Moves wait for the store, so it is never given much at once.
    if (std::ssize(cards) > limits.cards_at_once) {
      return fail("too-large",
                  "that makes {} cards, and {} can be added at once; narrow the search",
                  cards.size(), limits.cards_at_once);
    }
    const std::vector<Card> fresh = cards_not_held(database, box, cards);
    if (count_cards(database, box, 0).cards + std::ssize(fresh) > limits.cards)
      return fail("too-large", "this host keeps at most {} cards for each person", limits.cards);
    return [box, fresh, found = static_cast<int>(cards.size())](HallState& state) {
      state.store.submit([box, fresh](Database& store) { add_cards(store, box, fresh); });
      return reply::CardsAdded{.found = found, .added = static_cast<int>(fresh.size())};
    };
  };
}

Result<Lookup> handle(const Caller& caller, const request::NextCard& /*request*/) {
  return [box = WH_TRY(cardbox_of(caller)), now = caller.hall.moment.date,
          &hall = caller.hall](Database& database) {
    const auto [cards, due, unseen, next_due] = count_cards(database, box, now);
    reply::Cardbox cardbox{.cards = cards, .due = due, .unseen = unseen};
    if (next_due) cardbox.next_due = *next_due - now;
    for (const Card& card : load_due_cards(database, box, now, 1))
      cardbox.next = question_on(card, hall.word_finder, *hall.meanings);
    return reply_with(std::move(cardbox));
  };
}

Result<reply::Done> handle(const Caller& caller, const request::GradeCard& request) {
  caller.hall.store.submit([request, box = WH_TRY(cardbox_of(caller)),
                            now = caller.hall.moment.date](Database& database) {
    const Card card{.kind = request.kind, .question = request.question};
    if (request.grade) grade_card(database, box, card, *request.grade, now);
    if (!request.grade) remove_card(database, box, card);
  });
  return {};
}

Result<Lookup> handle(const Caller& caller, const request::FindPuzzle& request) {
  return
      [request, tutor = WH_TRY(tutor_of(caller.hall)), lesson = WH_TRY(usual_lesson(caller.hall)),
       reader = caller.reader()](Database& database) -> Result<FinishLookup> {
        std::vector<Tutor::OwnGame> games;
        if (request.own && !reader.empty())
          games = own_games(database, reader, lesson.lexicon, Limits::kOwnGamesStudied);
        return reply_with(WH_TRY(tutor->puzzle(lesson, games, request)));
      };
}

}  // namespace wordhall::protocol
