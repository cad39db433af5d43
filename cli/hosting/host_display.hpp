#pragma once

#include "protocol/client/table_mirror.hpp"
#include "protocol/host/transport/connection.hpp"

namespace wordhall::cli {

// Shows the games on the host's screen. It is a spectator like any other and sees no rack, since
// whoever runs the host may be playing too.
class HostDisplay final : public protocol::Connection {
 public:
  explicit HostDisplay(bool board_after_each_play)
      : board_after_each_play_(board_after_each_play) {}

  void send(std::string_view line) override;
  void close() override {}
  [[nodiscard]] bool shows(int table) const { return table_.info().id == table; }

 private:
  protocol::TableMirror table_{""};
  bool board_after_each_play_;
  int tiles_shown_ = 0;
};

}  // namespace wordhall::cli
