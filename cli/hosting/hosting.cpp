#include "cli/hosting/hosting.hpp"

#include <csignal>
#include <future>

#include "bots/analysis/analyst.hpp"
#include "bots/evaluation/hints.hpp"
#include "bots/levels/strategy.hpp"
#include "bots/study/tutor.hpp"
#include "cli/hosting/host_report.hpp"
#include "platform/entropy.hpp"
#include "platform/meaning_files.hpp"
#include "platform/places.hpp"

namespace wordhall::cli {
namespace {

protocol::Moment present_moment() {
  using namespace std::chrono;
  return {.now = duration_cast<milliseconds>(steady_clock::now().time_since_epoch()).count(),
          .date = duration_cast<seconds>(system_clock::now().time_since_epoch()).count()};
}

std::vector<std::string> bot_flags(const Hosting::Plan& plan) {
  const SetupFlags& flags = plan.flags;
  std::vector<std::string> arguments = {"--lobby", "--no-pins", "--reconnect-seconds=0"};
  // A pipe cannot be read twice, so then the bots download the dictionary as anyone would.
  if (const std::string dictionary = lasting_dictionary_name(flags.dictionary); !dictionary.empty())
    arguments.push_back("--dict=" + dictionary);
  if (!flags.leaves.empty()) arguments.push_back("--leaves=" + flags.leaves);
  if (!flags.net.empty()) arguments.push_back("--net=" + flags.net);
  if (plan.bot_seconds) arguments.push_back(fmt::format("--seconds={}", *plan.bot_seconds));
  return arguments;
}

std::vector<std::string> bot_arguments(const protocol::Address& address,
                                       std::vector<std::string> flags) {
  flags.insert(flags.begin(), address.to_string());
  if (address.needs_tls) flags.push_back("--fingerprint=" + address.fingerprint);
  return flags;
}

Result<protocol::Analysis> analyse_record(const Rules& rules, const Lexicon& lexicon,
                                          const Values& values, const std::string& gcg,
                                          const std::stop_token& stop) {
  const gcg::Record record = WH_TRY(gcg::read(gcg)).record;
  const gcg::Replay replay = WH_TRY(gcg::decisions_of(record, rules, lexicon));
  const Deadline deadline =
      Deadline::after(AnalysisPlan::kUsualTime, [stop] { return stop.stop_requested(); });
  return analyse(record, replay, rules, lexicon, values, {}, deadline);
}

}  // namespace

Result<protocol::HallSettings> hall_settings(const SetupFlags& flags,
                                             std::optional<std::uint64_t> seed) {
  Setup setup(flags);
  protocol::HallSettings settings{.rules = *WH_TRY(setup.rules())};
  settings.lexicon = WH_TRY(setup.lexicon(settings.rules.tiles));
  // A fault in them is better found here than by every bot.
  const Values values = WH_TRY(setup.values(settings.rules.tiles, settings.lexicon));
  const ValuesFor values_for = [values, usual = settings.lexicon.fingerprint(),
                                counts = settings.rules.tiles.counts()](const Rules& rules,
                                                                        const Lexicon& lexicon) {
    const bool suits = lexicon.fingerprint() == usual && rules.tiles.counts() == counts;
    return (suits ? values : builtin_values(rules.tiles, lexicon)).under(rules);
  };
  settings.analyse = [values_for](const Rules& rules, const Lexicon& lexicon,
                                  const std::string& gcg, const std::stop_token& stop) {
    return analyse_record(rules, lexicon, values_for(rules, lexicon), gcg, stop);
  };
  settings.tutor = make_tutor(values_for);
  settings.meanings = std::make_shared<const Meanings>(
      WH_TRY(load_meanings(settings.lexicon, flags.dictionary, flags.definitions)));
  settings.find_moves = find_hints;
  settings.warn = remark;
  settings.secret = seed ? Secret::from_seed(*seed) : fresh_secret();
  settings.clock = present_moment;
  settings.bot_levels.assign(kLevels.names.begin(), kLevels.names.end());
  return settings;
}

Result<Path> usual_store(int number) {
  return WH_TRY(data_folder()) / (number == 1 ? "hall.db" : fmt::format("hall-{}.db", number));
}

Result<std::uint16_t> Hosting::listen(const std::string& bind, std::uint16_t port) {
  bind_ = bind;
  address_ = local_address(bind, WH_TRY(server_.listen(bind, port)));
  return address_.port;
}

Result<> Hosting::secure(const Path& certificate, const Path& key) {
  const auto [fingerprint, has_expired] = WH_TRY(server_.secure(certificate, key));
  if (has_expired)
    remark(certificate.string() + " has expired, so clients may refuse it; renew it");
  address_.fingerprint = fingerprint;
  address_.needs_tls = true;
  certificate_ = certificate;
  key_ = key;
  return {};
}

void Hosting::serve(protocol::Site site) {
  const protocol::Address outside = address_for_friends(bind_, address_.port);
  page_ = site.public_url.value_or(
      protocol::Link{.is_secure = address_.needs_tls, .host = outside.host, .port = outside.port});
  server_.serve_site(std::move(site));
}

void Hosting::reload_certificate() {
  if (!address_.needs_tls) return;
  if (const Result<> loaded = secure(certificate_, key_); !loaded) {
    remark(loaded.error().message + "; the old certificate stays in use");
    return;
  }
  if (crew_) crew_->set_arguments(bot_arguments(address_, bot_flags_));
  remark("the certificate is reloaded; its fingerprint is " + address_.fingerprint);
}

Result<> Hosting::open(Plan plan) {
  plan.hall.limits.connections = std::min(plan.hall.limits.connections, capacity());
  if (page_) plan.hall.url = page_->to_string();
  bot_flags_ = bot_flags(plan);
  BotCrew& crew =
      crew_.emplace(bot_arguments(address_, bot_flags_), plan.hall.password, plan.quiet_bots);
  server_.on_signal(SIGCHLD,
                    [this, &crew] { close_unless(hall_->closed() ? Result<>() : crew.revive()); });
  plan.hall.wake = [this] { server_.wake(); };
  plan.hall.start_bot = [this, &crew](const protocol::Player& bot, const std::string& secret) {
    close_unless(crew.start(bot, secret));
  };
  hall_ = WH_TRY(protocol::Hall::open(std::move(plan.hall), plan.database));
  return {};
}

void Hosting::close_unless(const Result<>& result) {
  if (result) return;
  crew_outcome_ = result;
  server_.post([this] { hall_->close("a bot failed"); });
}

void Hosting::run() {
  for (const int signal : {SIGINT, SIGTERM})
    server_.on_signal(signal, [this] { hall_->close("it was stopped"); });
  server_.on_signal(SIGHUP, [this] { reload_certificate(); });
  server_.run(*hall_);
  closed_ = true;
}

void Hosting::run_in_background() {
  thread_ = std::thread([this] {
    server_.run(*hall_);
    closed_ = true;
  });
}

Result<protocol::Reply> Hosting::operate(const protocol::Order& order) {
  if (!thread_.joinable()) return hall_->operate(order);
  const auto task = std::make_shared<std::packaged_task<Result<protocol::Reply>()>>(
      [this, order] { return hall_->operate(order); });
  std::future<Result<protocol::Reply>> result = task->get_future();
  server_.post([task] { (*task)(); });
  while (result.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
    if (closed_) return fail("host-closed", "the host has closed");
  }
  return result.get();
}

void Hosting::stop(const std::string& reason) {
  if (!thread_.joinable()) return;
  server_.post([this, reason] { hall_->close(reason); });
  thread_.join();
}

Result<> Hosting::outcome() const {
  if (const auto& failure = hall_->failure()) return tl::unexpected(*failure);
  return crew_outcome_;
}

}  // namespace wordhall::cli
