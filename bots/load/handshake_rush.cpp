#include "bots/load/handshake_rush.hpp"

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/io_context.hpp>

#include "platform/worker.hpp"

namespace wordhall::load {

HandshakeRush::HandshakeRush(int clients, const protocol::TlsContext& tls,
                             const std::atomic<std::uint16_t>& port)
    : thread_([this, clients, tls, &port](const std::stop_token& stop) {
        yield_to_other_threads();
        while (!stop.stop_requested()) {
          Network network{.tls = tls};
          asio::io_context context(1);
          network.executor = context.get_executor();
          std::deque<AsyncClient> rush;
          for (int count = 0; count < clients; ++count) {
            AsyncClient& client = rush.emplace_back(network, "", "");
            asio::co_spawn(context, client.connect(port),
                           [this](const std::exception_ptr& failure) {
                             if (!failure) ++completed_;
                           });
          }
          const std::stop_callback on_stop(stop, [&] { context.stop(); });
          const auto keep_waiting = asio::make_work_guard(context);
          context.run_for(std::chrono::seconds(2));
        }
      }) {}

}  // namespace wordhall::load
