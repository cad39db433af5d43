#include "engine/movegen/generator.hpp"

#include "engine/movegen/line_board.hpp"
#include "engine/movegen/span_filler.hpp"
#include "engine/movegen/span_queue.hpp"

namespace wordhall {

class MoveGenerator::Search {
 public:
  Search(const Rules& rules, const Lexicon& lexicon, Instructions instructions)
      : subracks_(rules.tiles, lexicon),
        rules_(rules),
        lexicon_(lexicon),
        board_(rules, lexicon),
        queue_(board_.lines().size()),
        instructions_(instructions) {}

  template <MoveSink Sink>
  void run(const View& view, const Leaves& leaves, Sink& sink) {
    // In three parts, since one function of it all would only be harder to compile well.
    run_with(instructions_, [&] { board_.show(view.table.board); });
    run_with(instructions_, [&] { subracks_.load(view.rack, leaves); });
    run_with(instructions_, [&] { find_moves(view, sink); });
  }

 private:
  template <MoveSink Sink>
  void find_moves(const View& view, Sink& sink) {
    // Exchanges cost nothing to find, and give the plays a mark to beat.
    offer_exchanges(rules_.most_exchangeable(view.table.bag_size), sink);
    queue_spans(sink.threshold());

    SpanFiller filler(rules_.tiles, lexicon_, subracks_, attempts_, sink);

    std::span<const SpanQueue::Entry> spans = queue_.reaching(sink.threshold());
    for (std::size_t next = 0; next < spans.size(); spans = queue_.reaching(sink.threshold())) {
      for (; next < spans.size() && !filler.is_full(); ++next) {
        const Line& line = board_.lines()[spans[next].line];
        filler.add(line, line.spans()[spans[next].span]);
      }
      filler.finish_batch();
    }
  }

  template <MoveSink Sink>
  void offer_exchanges(int most, Sink& sink) const {
    for (int size = std::min(most, kLargestRack); size > 0; --size) {
      const Subracks::Group& group = subracks_.of_size(size);
      if (group.best_leave < sink.threshold()) continue;
      for (const Subrack* subrack : group.members()) {
        if (subrack->leave >= sink.threshold())
          sink.take({.move = Exchange{subracks_.tiles_of(*subrack)}, .equity = subrack->leave});
      }
    }
  }

  // A span's bound puts the dearest tiles on its richest squares and keeps the best leave there is.
  void queue_spans(Equity threshold) {
    const LetterSet playable = subracks_.playable();
    const Descending points = subracks_.whole().points;
    SpanQueue::Entry* end = queue_.room();
    for (std::uint16_t line_number = 0; const Line& line : board_.lines()) {
      std::uint32_t closed = 0;
      for (const int position : SetBits(line.narrowed)) {
        closed |= (line.cells[position].allowed & playable).empty() ? 1U << position : 0;
      }
      for (std::uint16_t span_number = 0; const Span& span : line.spans()) {
        const Subracks::Group& group = subracks_.of_size(span.tiles);
        const Equity most = bound(span, points, group.best_leave);
        bool wanted = (span.fresh & closed) == 0;
        wanted &= group.partners.contains(span.through);
        wanted &= most >= threshold;
        // Written either way, to spare a branch, and by field, or GCC stalls on a copy of it.
        end->bound = most;
        end->line = line_number;
        end->span = span_number++;
        end += wanted ? 1 : 0;
      }
      ++line_number;
    }
    queue_.sort(end, threshold);
  }

  Subracks subracks_;
  const Rules& rules_;
  const Lexicon& lexicon_;
  LineBoard board_;
  SpanQueue queue_;
  AttemptLists attempts_;
  Instructions instructions_;
};

namespace {

Candidate pass(const View& view, const Leaves& leaves) {
  return {.move = Pass{}, .equity = leaves.value(view.rack)};
}

}  // namespace

MoveGenerator::MoveGenerator(const Rules& rules, const Lexicon& lexicon, Instructions instructions)
    : search_(std::make_unique<Search>(rules, lexicon, instructions)) {}

MoveGenerator::~MoveGenerator() = default;

Candidate MoveGenerator::best(const View& view, const Leaves& leaves) {
  BestSink sink;
  search_->run(view, leaves, sink);
  return std::holds_alternative<Pass>(sink.best.move) ? pass(view, leaves) : sink.best;
}

std::vector<Candidate> MoveGenerator::top(const View& view, const Leaves& leaves, int count) {
  assert(count > 0);
  std::vector<Candidate> moves;
  moves.reserve(std::min(count, 64));
  TopSink sink{.heap = moves, .limit = static_cast<std::size_t>(count)};
  search_->run(view, leaves, sink);
  std::ranges::sort_heap(moves, better_equity);
  if (moves.empty()) moves.push_back(pass(view, leaves));
  return moves;
}

std::vector<Candidate> MoveGenerator::all(const View& view, const Leaves& leaves) {
  std::vector<Candidate> moves;
  constexpr std::size_t kUsualMoves = 1024;
  moves.reserve(kUsualMoves);
  AllSink sink{moves};
  search_->run(view, leaves, sink);
  if (moves.empty()) moves.push_back(pass(view, leaves));
  return moves;
}

}  // namespace wordhall
