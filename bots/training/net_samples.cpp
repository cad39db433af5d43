#include "bots/training/net_samples.hpp"

#include <deque>

#include "bots/evaluation/positional_evaluator.hpp"
#include "bots/training/draw_luck.hpp"
#include "engine/base/json.hpp"
#include "engine/crossword/fitting.hpp"
#include "engine/crossword/lead.hpp"
#include "engine/net/encoder.hpp"
#include "engine/net/value_net.hpp"

namespace wordhall::training {
namespace {

constexpr std::size_t kGamesABatch = 32;

// What one move did at a contact.
struct Landing {
  std::uint8_t touches = 0;
  std::uint8_t score = 0;
  std::uint8_t is_bingo = 0;
};

struct ContactSample {
  std::array<std::uint8_t, net::Contact::kInputs> inputs{};
  std::array<Landing, 2> landings{};  // Of the opponent's reply, and of the mover's next move.
  std::uint16_t kind = 0;
};

struct PositionSample {
  float lead = 0;
  float gain = 0;
  float scale = 0;
  float final_lead = 0;
  std::int32_t contacts = 0;
  std::int32_t has_next = 0;  // The position two further on is the same player's, in this game.
  DrawLuck luck{};            // Of the draw after this move.
};

struct Batch {
  std::vector<PositionSample> positions;
  std::vector<net::Activation> wholes;
  std::vector<ContactSample> contacts;
};

class alignas(128) Sampler {
 public:
  explicit Sampler(const Round& round)
      : round_(round),
        evaluator_(round.rules, round.lexicon, round.values),
        encoder_(round.rules, round.lexicon, *round.values.leaves) {}

  void play_batch(std::size_t number) {
    batch_.positions.clear();
    batch_.wholes.clear();
    batch_.contacts.clear();
    const std::size_t end = std::min((number + 1) * kGamesABatch, round_.games);
    for (std::size_t game = number * kGamesABatch; game < end; ++game) play(game);
  }

  [[nodiscard]] const Batch& batch() const { return batch_; }

 private:
  // The contacts of a recent position, which wait for the moves that follow.
  struct Waiting {
    std::size_t first = 0;
    std::vector<std::pair<int, int>> places;  // The line, and the position along it.
  };

  void play(std::size_t number) {
    Playout game(round_.rules, QuickRandom(round_.seed, number));
    QuickRandom whim(~round_.seed, number);
    const std::size_t first = batch_.positions.size();
    std::optional<net::OtherMove> last;
    waiting_ = {};
    while (!game.is_over()) {
      const Seat seat = game.table().to_move;
      const Candidate move = choose(game.view(), whim);
      note_landings(game.view(), move);
      const Pile bag = game.bag();
      if (bag.size > 0) {
        encoder_.look_at(game.view(), last);
        record(encoder_.after(move));
      }
      game.play(move.move, move.score);
      if (bag.size > 0) {
        batch_.positions.back().luck = luck_of_draw(
            round_.rules.tiles, round_.lexicon, game.leave_of(seat), game.rack_of(seat), bag, whim);
      }
      last = {.kept = game.leave_of(seat).size(),
              .score = move.score,
              .leave = round_.values.leaves->value(game.leave_of(seat))};
    }
    const auto positions = std::span(batch_.positions).subspan(first);
    for (std::size_t turn = 0; turn < positions.size(); ++turn) {
      positions[turn].final_lead =
          static_cast<float>(lead_of(game.table(), static_cast<Seat>(turn % 2)));
      positions[turn].has_next = turn + 2 < positions.size() ? 1 : 0;
    }
  }

  // The net will be asked about moves that static play passes over, so it must have seen some.
  Candidate choose(const View& view, QuickRandom& whim) {
    constexpr double kShareOfWhims = 0.12;
    constexpr int kWhimsAmong = 12;
    constexpr Equity kDearestWhim = Equity::of_points(14);
    if (const std::optional<Candidate> last = evaluator_.endgame_move(view)) return *last;
    if (whim.fraction() >= kShareOfWhims) return evaluator_.plain().best(view);
    std::vector<Candidate> moves = evaluator_.plain().top(view, kWhimsAmong);
    const Equity least = moves.front().equity - kDearestWhim;
    std::erase_if(moves, [&](const Candidate& move) { return move.equity < least; });
    return moves[whim.below(static_cast<int>(moves.size()))];
  }

  void note_landings(const View& view, const Candidate& move) {
    if (const auto* placement = std::get_if<Placement>(&move.move)) {
      const auto [direction, square] = placement->at;
      const bool is_across = direction == Direction::kAcross;
      const int line = is_across ? square.row : round_.rules.layout.rows() + square.column;
      const int start = is_across ? square.column : square.row;
      const bool is_bingo =
          std::popcount(fit(view.table.board, *placement).fresh) == round_.rules.rack_size;
      for (const int age : {0, 1}) {
        for (std::size_t i = waiting_[age].first;
             const auto& [its_line, at] : waiting_[age].places) {
          ContactSample& contact = batch_.contacts[i++];
          if (its_line != line || at < start || at >= start + placement->tiles.size()) continue;
          contact.landings[age] = {.touches = 1,
                                   .score = static_cast<std::uint8_t>(std::min(move.score, 255)),
                                   .is_bingo = static_cast<std::uint8_t>(is_bingo)};
        }
      }
    }
    std::swap(waiting_[0], waiting_[1]);
    waiting_[0].first = batch_.contacts.size();
    waiting_[0].places.clear();
  }

  void record(const net::Inputs& inputs) {
    batch_.positions.push_back({.lead = static_cast<float>(inputs.lead),
                                .gain = inputs.gain,
                                .scale = inputs.scale,
                                .contacts = static_cast<int>(inputs.contacts.size())});
    batch_.wholes.insert(batch_.wholes.end(), inputs.whole.begin(), inputs.whole.end());
    for (const net::Contact& contact : inputs.contacts) {
      batch_.contacts.push_back({.inputs = contact.inputs, .kind = contact.kind});
      waiting_[0].places.emplace_back(contact.line, contact.position);
    }
  }

  const Round& round_;
  PositionalEvaluator evaluator_;
  net::Encoder encoder_;
  Batch batch_;
  std::array<Waiting, 2> waiting_;  // The latest first.
};

}  // namespace

void write_net_samples(const Round& round, const std::function<void(std::string_view)>& write) {
  const std::size_t batches = (round.games + kGamesABatch - 1) / kGamesABatch;
  const int faces = round.rules.tiles.faces().size();
  write(json::line({{"version", ValueNet::kVersion},
                    {"variant", fmt::format("{:016x}", ValueNet::variant_of(round.rules))},
                    {"faces", faces},
                    {"whole_inputs", net::whole::inputs(faces)},
                    {"batches", batches}}) +
        '\n');
  std::deque<Sampler> samplers;
  while (samplers.size() < round.threads) samplers.emplace_back(round);
  for (std::size_t done = 0; done < batches; done += samplers.size()) {
    const std::size_t count = std::min(samplers.size(), batches - done);
    parallel_for(count, count,
                 [&](std::size_t, std::size_t i) { samplers[i].play_batch(done + i); });
    for (std::size_t i = 0; i < count; ++i) {
      const auto& [positions, wholes, contacts] = samplers[i].batch();
      write(bytes_of(std::array<std::uint64_t, 2>{positions.size(), contacts.size()}));
      write(bytes_of(positions));
      write(bytes_of(wholes));
      write(bytes_of(contacts));
    }
  }
}

}  // namespace wordhall::training
