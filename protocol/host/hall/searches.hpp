#pragma once

#include <list>
#include <mutex>
#include <thread>

#include "protocol/host/hall/clients.hpp"
#include "protocol/host/hall/tutor.hpp"

namespace wordhall::protocol {

// The searches that clients have started, each on a thread of low priority.
class Searches {
 public:
  using Work = std::function<Result<notice::Thought>(const std::stop_token&, const Tutor::Report&)>;

  struct News {
    std::weak_ptr<ConnectedClient> client;
    std::string nick;
    notice::Thought thought;
    double seconds = 0;  // That it took, once it is done.
  };

  // `wake` is called on a search's thread when it has news.
  explicit Searches(std::function<void()> wake) : wake_(std::move(wake)) {}

  // It takes the place of the user's last one. Every thought gets the names of `heading`.
  Result<> start(ConnectedClient& client, const notice::Thought& heading, std::size_t most,
                 Millis now, Work work);
  void stop(const std::string& nick);
  void stop(const ConnectedClient& client);

  // Only the latest from each.
  std::vector<News> take_news(Millis now);

 private:
  struct Search {
    News news;
    Millis started = 0;
    bool has_news = false;
    std::jthread thread;
  };

  std::function<void()> wake_;
  std::mutex mutex_;  // For each search's thought and `has_news`.
  std::list<Search> searches_;
};

}  // namespace wordhall::protocol
