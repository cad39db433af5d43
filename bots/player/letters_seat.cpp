#include "bots/levels/letter_strategy.hpp"
#include "bots/player/seat.hpp"

namespace wordhall {
namespace {

class LettersSeat final : public BotSeat {
 public:
  LettersSeat(protocol::Session& session, Level level, Knowledge knowledge)
      : session_(session), level_(level), knowledge_(std::move(knowledge)) {}

  std::optional<Time> act(const protocol::TableMirror& table) override {
    if (!table.has_turn()) return std::nullopt;
    const Board& board = std::get<protocol::LettersView>(table.game()).state().board;
    std::optional<LetterMove> letter = choose_letter(level_, *table.rules(), knowledge_, board);
    if (is_refused_for_words(table, letter) && letter) {
      letter->claim = Claim::kNone;
      is_refused_for_words(table, letter);
    }
    return std::nullopt;
  }

 private:
  // Any other refusal means that the table has moved on, and its notices will call `act` again.
  bool is_refused_for_words(const protocol::TableMirror& table,
                            const std::optional<LetterMove>& letter) {
    const auto reply = session_.ask(
        table.move_request(letter ? to_string(*letter, table.rules()->alphabet()) : "-"));
    return !reply && reply.error().code == "unknown-words";
  }

  protocol::Session& session_;
  Level level_;
  Knowledge knowledge_;
};

}  // namespace

std::unique_ptr<BotSeat> make_letters_seat(protocol::Session& session, const BotSettings& settings,
                                           Knowledge knowledge) {
  return std::make_unique<LettersSeat>(session, settings.level, std::move(knowledge));
}

}  // namespace wordhall
