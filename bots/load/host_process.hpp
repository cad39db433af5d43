#pragma once

#include <atomic>

#include "bots/load/load.hpp"
#include "platform/line_reader.hpp"
#include "platform/tethered_process.hpp"

namespace wordhall::load {

// The host under load: a process of its own, so that it can be measured and killed.
class HostProcess {
 public:
  explicit HostProcess(const Plan& plan) : plan_(plan) {}

  // Kills the last, if it is running, and starts another on the same store.
  Result<Start> restart();
  // Call it often. Fails if the host has stopped.
  Result<> tend();
  void kill() { running_.reset(); }

  [[nodiscard]] Path store() const { return plan_.folder / "hall.db"; }
  [[nodiscard]] Path certificate() const { return plan_.folder / "host.pem"; }
  [[nodiscard]] const std::atomic<std::uint16_t>& port() const { return port_; }
  [[nodiscard]] double megabytes() const { return status_figure("VmRSS:"); }
  [[nodiscard]] double peak_megabytes() const { return status_figure("VmHWM:"); }

 private:
  struct Running {
    TetheredProcess process;
    Descriptor output;
  };

  [[nodiscard]] double status_figure(std::string_view label) const;

  const Plan& plan_;
  std::unique_ptr<Running> running_;
  std::atomic<std::uint16_t> port_ = 0;
};

}  // namespace wordhall::load
