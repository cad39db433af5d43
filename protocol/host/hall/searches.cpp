#include "protocol/host/hall/searches.hpp"

#include "platform/worker.hpp"

namespace wordhall::protocol {

Result<> Searches::start(ConnectedClient& client, const notice::Thought& heading, std::size_t most,
                         Millis now, Work work) {
  const std::string& nick = client.user->nick;
  const auto others =
      static_cast<std::size_t>(std::ranges::count_if(searches_, [&](Search& search) {
        return search.news.nick != nick && !search.thread.get_stop_token().stop_requested();
      }));
  // One that has been stopped may take a moment to notice.
  if (others >= most || searches_.size() > 2 * most)
    return fail("busy", "the host is running as many searches as it may; try again shortly");
  stop(nick);
  Search& search = searches_.emplace_back(
      Search{.news = {.client = client.weak_from_this(), .nick = nick}, .started = now});
  const auto report = [this, &search, heading](notice::Thought thought) {
    thought.search = heading.search;
    thought.game = heading.game;
    std::unique_lock lock(mutex_);
    search.news.thought = std::move(thought);
    search.has_news = true;
    lock.unlock();
    if (wake_) wake_();
  };
  search.thread = std::jthread([report, task = std::move(work)](const std::stop_token& stop) {
    yield_to_other_threads();
    const Result<notice::Thought> found = task(stop, report);
    notice::Thought last = found ? *found : notice::Thought{.error = ErrorInfo::of(found.error())};
    last.is_done = true;
    report(std::move(last));
  });
  return {};
}

void Searches::stop(const std::string& nick) {
  for (Search& search : searches_) {
    if (search.news.nick == nick) search.thread.request_stop();
  }
}

void Searches::stop(const ConnectedClient& client) {
  for (Search& search : searches_) {
    if (search.news.client.lock().get() == &client) search.thread.request_stop();
  }
}

std::vector<Searches::News> Searches::take_news(Millis now) {
  std::vector<News> all;
  for (auto search = searches_.begin(); search != searches_.end();) {
    std::unique_lock lock(mutex_);
    const bool has_news = std::exchange(search->has_news, false);
    if (has_news) all.push_back(search->news);
    lock.unlock();
    const bool is_done = has_news && all.back().thought.is_done;
    if (is_done) all.back().seconds = static_cast<double>(now - search->started) / 1000;
    search = is_done ? searches_.erase(search) : std::next(search);
  }
  return all;
}

}  // namespace wordhall::protocol
