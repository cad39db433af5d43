#include "bots/search/simulation.hpp"

#include <cmath>

#include "bots/search/stopping_rule.hpp"
#include "platform/parallel.hpp"

namespace wordhall {
namespace {

class Mean {
 public:
  void add(double value) {
    ++count_;
    sum_ += value;
    squares_ += value * value;
  }
  [[nodiscard]] double value() const { return sum_ / std::max(count_, 1.0); }
  // Of the mean. `usual`, that of one sample, counts for a few samples, since the first may agree
  // by chance.
  [[nodiscard]] double variance(double usual) const {
    constexpr double kSamplesAssumed = 4;
    const double scatter = std::max(squares_ - (sum_ * value()), 0.0) + (kSamplesAssumed * usual);
    return scatter / (count_ + kSamplesAssumed) / std::max(count_, 1e-9);
  }

 private:
  double count_ = 0;
  double sum_ = 0;
  double squares_ = 0;
};

struct Contender {
  PositionalEvaluator::Ranked move;
  std::vector<Prospect> trials;  // Trial i of every move has the same deal.
  ReplyTally replies;
  bool ends_game = false;
  bool is_live = true;
  // Against the leader.
  Prospect gap;
  double doubt = 0;           // The standard error of that gap's merit.
  bool is_ruled_out = false;  // By its trials alone, it is no better than the leader.

  [[nodiscard]] int tried() const { return static_cast<int>(trials.size()); }
};

class Simulation {
 public:
  Simulation(const SearchRequest& request, const RackGuess& guess, const WinTable& wins,
             std::uint64_t seed)
      : request_(request), guess_(guess), seed_(seed) {
    for (const auto& move : request.moves) contenders_.push_back({.move = move});
    const int bag = request.view.table.bag_size;
    scale_ = wins.row(std::max(bag, 1)).scale;
    const bool is_late = bag <= 2 * request.rules.rack_size;
    static_error_ = (is_late ? 8 : 4) * (request.is_ranked_by_net ? 0.6 : 1);
  }

  std::vector<Appraisal> run(int most_trials) {
    while (trials_ < most_trials && play_round(most_trials)) {
      compare();
      choose_live();
      if (request_.on_progress) request_.on_progress(appraisals());
      const auto rivals = std::span(contenders_).subspan(1);
      if (!request_.is_thorough && std::ranges::all_of(rivals, &Contender::is_ruled_out)) break;
    }
    compare();
    for (Contender& contender : contenders_) measure(contender);
    return appraisals();
  }

 private:
  static constexpr int kDealsAJob = 4;
  static constexpr double kUsualScatter = 30;  // Points, between two moves on one deal.
  static constexpr double kUsualBias = 1.5;    // Points that no number of short trials would find.
  static constexpr double kTrialsAForecast = 16;
  static constexpr double kRisk = 0.05;   // Of stopping while a move is better than the leader
  static constexpr double kTrifle = 0.5;  // by more than so many points.

  // How many deals it is to have had when the leader has had `end`.
  [[nodiscard]] int quota(const Contender& contender, int end, bool is_last_round) const {
    constexpr int kFirstRoundMoves = 20;
    const int tried = contender.tried();
    if (&contender == contenders_.data() || request_.pins(contender.move.candidate.move))
      return end;
    // If time is very short, the likely moves have had their turn.
    if (trials_ == 0)
      return is_last_round || &contender - contenders_.data() < kFirstRoundMoves ? end : 0;
    // Luck may have made a move look bad, so none is ever quite given up.
    if (!contender.is_live) return std::clamp(static_cast<int>(std::sqrt(end)), tried, end);
    if (tried > 0 && contender.gap.merit() > 0) return end;
    return std::min(tried + std::max(end - trials_, tried / 4), end);
  }

  // False if time ran out. Then only the deals on which every move due was tried are kept.
  bool play_round(int most_trials) {
    constexpr int kLongestRound = 512;
    const int end =
        std::min(trials_ + std::clamp(trials_ / 12, 2 * kDealsAJob, kLongestRound), most_trials);
    struct Job {
      int first = 0;
      int end = 0;
      Contender* contender = nullptr;
      std::array<TrialRunner::Finding, kDealsAJob> findings{};
    };
    std::vector<Job> jobs;
    for (Contender& contender : contenders_) {
      const int due = quota(contender, end, end == most_trials);
      for (int first = contender.tried(); first < due; first += kDealsAJob)
        jobs.push_back(
            {.first = first, .end = std::min(first + kDealsAJob, due), .contender = &contender});
    }
    std::ranges::stable_sort(jobs, {}, &Job::first);
    std::atomic<int> whole = end;
    parallel_for(jobs.size(), request_.runners.size(), [&](std::size_t worker, std::size_t number) {
      Job& job = jobs[number];
      for (int trial = job.first; trial < std::min(job.end, whole.load()); ++trial) {
        if (request_.deadline.passed()) {
          for (int seen = whole; trial < seen && !whole.compare_exchange_weak(seen, trial);) {
          }
          return;
        }
        job.findings[trial - job.first] = request_.runners[worker].run(
            deal(trial), job.contender->move.candidate, depth_of(trial));
      }
    });
    for (const Job& job : jobs) {
      for (int trial = job.first; trial < std::min(job.end, whole.load()); ++trial) {
        const TrialRunner::Finding& finding = job.findings[trial - job.first];
        job.contender->trials.push_back(finding.prospect);
        job.contender->replies.add(finding.replies);
        job.contender->ends_game = finding.ended_at_once;
      }
    }
    trials_ = contenders_.front().tried();
    return whole == end;
  }

  // A short search needs many deals, and a long one can afford truer endgames.
  [[nodiscard]] TrialRunner::Depth depth_of(int trial) const {
    constexpr int kQuickTrials = 128;
    const auto doublings = std::bit_width(static_cast<unsigned>(trial / kQuickTrials));
    return {.plies = request_.plies,
            .effort = std::min(2 * static_cast<int>(doublings), 8),
            .closeness = 30,
            .is_repeatable = true};
  }

  [[nodiscard]] Playout deal(int trial) const {
    QuickRandom random(seed_, trial);
    const Rack kept = guess_.sample(random);
    return {request_.rules, request_.view, kept, random};
  }

  // A few trials that all went one way do not make a game decided.
  [[nodiscard]] double chance_a_point(double chance, int trials) const {
    const double doubted = ((std::clamp(chance, 0.0, 1.0) * trials) + 0.5) / (trials + 1);
    return doubted * (1 - doubted) / scale_;
  }

  // Moves are compared deal by deal, which cancels the luck that they share. The static verdict
  // counts as one more measurement, but it knows nothing of ending the game.
  void measure(Contender& contender) const {
    const Contender& leader = contenders_.front();
    Mean chance;
    Mean gain;
    Mean merit;
    for (std::size_t i = 0; i < contender.trials.size(); ++i) {
      chance.add(contender.trials[i].chance - leader.trials[i].chance);
      gain.add(contender.trials[i].gain - leader.trials[i].gain);
      merit.add(contender.trials[i].merit() - leader.trials[i].merit());
    }
    const double steepness =
        chance_a_point(leaders_.chance + (chance.value() / 2), contender.tried());
    const double slope = steepness + Prospect::kChanceAPoint;
    const double static_gap = contender.move.worth - leader.move.worth;
    const double static_variance = std::pow(
        slope * (static_error_ + (std::abs(static_gap) / (request_.is_thorough ? 2 : 4))), 2);
    const double variance = merit.variance(std::pow(slope * kUsualScatter, 2));
    const double risk = kRisk / static_cast<double>(contenders_.size());
    contender.is_ruled_out =
        contender.tried() > 0 &&
        merit.value() + (errors_allowed(contender.tried(), risk) * std::sqrt(variance)) <
            slope * kTrifle;
    const bool has_static_verdict =
        (!contender.ends_game && !leader.ends_game) || contender.trials.empty();
    const double trust =
        has_static_verdict
            ? static_variance / (static_variance + variance + std::pow(slope * kUsualBias, 2))
            : 1;
    contender.gap = {.chance = std::lerp(static_gap * steepness, chance.value(), trust),
                     .gain = std::lerp(static_gap, gain.value(), trust)};
    contender.doubt = std::sqrt(
        has_static_verdict ? variance * static_variance / (static_variance + variance) : variance);
  }

  void compare() {
    for (int pass = 0; pass < 2; ++pass) {
      Mean chance;
      Mean gain;
      for (const Prospect& trial : contenders_.front().trials) {
        chance.add(trial.chance);
        gain.add(trial.gain);
      }
      leaders_ = {.chance = trials_ > 0 ? chance.value() : 0.5, .gain = gain.value()};
      for (Contender& contender : contenders_) measure(contender);
      const auto best = std::ranges::max_element(contenders_, {}, [&](const Contender& contender) {
        return contender.tried() == trials_ ? contender.gap.merit() : -1;
      });
      if (best == contenders_.begin() || pass == 1) break;
      std::swap(*best, contenders_.front());
    }
  }

  // At first, trials are better spent on the likely moves than on being sure of the others. Later
  // it asks for ever more evidence, and takes a move up again if that is lacking.
  void choose_live() {
    const std::size_t always_live = request_.is_thorough ? 2 : 1;
    const double errors =
        std::min((request_.is_thorough ? 1.2 : 0) + (0.2 * std::log2(trials_)), 4.0);
    std::vector<Contender*> rivals;
    for (Contender& contender : std::span(contenders_).subspan(1)) {
      contender.is_live =
          contender.gap.merit() + (errors * contender.doubt) >= 0 || contender.trials.empty();
      if (request_.is_thorough || !contender.is_ruled_out) rivals.push_back(&contender);
    }
    std::ranges::stable_sort(rivals, std::greater(),
                             [](const Contender* rival) { return rival->gap.merit(); });
    for (Contender* rival : std::span(rivals).first(std::min(always_live, rivals.size())))
      rival->is_live = true;
    contenders_.front().is_live = true;
  }

  // A few trials say less than the net does, so its forecast counts as so many more.
  [[nodiscard]] Prospect leaders_prospect() const {
    const std::optional<Prospect>& forecast = contenders_.front().move.forecast;
    if (!forecast || contenders_.front().ends_game) return leaders_;
    const double trust = trials_ / (trials_ + kTrialsAForecast);
    return {.chance = std::lerp(forecast->chance, leaders_.chance, trust),
            .gain = std::lerp(forecast->gain, leaders_.gain, trust)};
  }

  [[nodiscard]] std::vector<Appraisal> appraisals() const {
    std::vector<Appraisal> all;
    for (const Contender& contender : contenders_) {
      if (contender.trials.empty() && trials_ > 0) continue;
      // One that has had fewer trials than the leader cannot come out ahead.
      const Prospect gap =
          contender.tried() < trials_ && contender.gap.merit() > 0 ? Prospect() : contender.gap;
      const Prospect best = contender.ends_game ? leaders_ : leaders_prospect();
      Mean chance;
      for (const Prospect& trial : contender.trials) chance.add(trial.chance);
      const double scatter =
          contender.ends_game ? 0 : chance_a_point(chance.value(), trials_) * kUsualScatter;
      all.push_back({.candidate = contender.move.candidate,
                     .prospect = {.chance = std::clamp(best.chance + gap.chance, 0.0, 1.0),
                                  .gain = best.gain + gap.gain},
                     .error = trials_ == 0
                                  ? 0.5
                                  : std::min(std::sqrt(chance.variance(scatter * scatter)), 0.5),
                     .trials = contender.tried(),
                     .replies = contender.replies.means(),
                     .doubt = contender.doubt});
    }
    std::ranges::stable_sort(all, std::greater(),
                             [](const Appraisal& a) { return a.prospect.merit(); });
    return all;
  }

  const SearchRequest& request_;
  const RackGuess& guess_;
  std::uint64_t seed_;
  double scale_ = 1;
  double static_error_ = 0;  // Points by which static evaluation typically misjudges a gap.
  std::vector<Contender> contenders_;  // The leader first.
  int trials_ = 0;
  Prospect leaders_;
};

}  // namespace

std::vector<Appraisal> simulate(const SearchRequest& request, const RackGuess& guess,
                                const WinTable& wins, std::uint64_t seed, int most_trials) {
  return Simulation(request, guess, wins, seed).run(most_trials);
}

}  // namespace wordhall
