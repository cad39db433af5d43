#pragma once

#include <optional>
#include <string>

#include "cli/common/output.hpp"
#include "cli/hosting/record_folder.hpp"
#include "protocol/client/address.hpp"
#include "protocol/host/hall/hall_settings.hpp"
#include "protocol/messages/link.hpp"

namespace wordhall::cli {

// What a host tells its operator, and the records that it saves for them.
class HostReport {
 public:
  // With an empty folder, no records are saved.
  HostReport(const Output& output, const std::string& record_folder)
      : output_(output),
        records_(record_folder.empty() ? std::nullopt
                                       : std::optional(RecordFolder(record_folder))) {}

  void announce(const protocol::HallSettings& hall, const std::string& bind,
                const protocol::Address& address, const std::optional<protocol::Link>& page,
                const std::optional<Path>& store) const;
  // `shown` is whether the host's screen has followed that game.
  void conclude(int table, const std::optional<protocol::Outcome>& outcome,
                const std::optional<std::string>& gcg, bool shown);

  // Reports a failure, which then shows in the exit status. True if there was none.
  bool note(const Result<>& result);
  [[nodiscard]] Status status() const { return status_; }

  bool shows_qr_code = true;  // On a terminal.
  // Where its lines go.
  std::function<void(std::string_view)> print = Output::print;

 private:
  const Output& output_;
  std::optional<RecordFolder> records_;
  Status status_ = Status::kSuccess;
};

// Where a program on this computer reaches a host that listens on `bind`.
protocol::Address local_address(const std::string& bind, std::uint16_t port);
// Where another computer most likely reaches it.
protocol::Address address_for_friends(const std::string& bind, std::uint16_t port);

}  // namespace wordhall::cli
