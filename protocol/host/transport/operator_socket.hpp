#pragma once

#include <boost/asio/awaitable.hpp>
#include <boost/asio/local/stream_protocol.hpp>

#include "platform/descriptor.hpp"
#include "platform/files.hpp"
#include "protocol/host/transport/service.hpp"

namespace wordhall::protocol {

// Takes the operator's orders on a listening socket, whose file it removes in the end.
class OperatorSocket {
 public:
  OperatorSocket(const boost::asio::any_io_executor& executor, Descriptor socket, Path file)
      : acceptor_(executor, Local(), socket.release()), caller_(executor), file_(std::move(file)) {}

  boost::asio::awaitable<void> serve(Service& service);
  void close();

 private:
  using Local = boost::asio::local::stream_protocol;

  boost::asio::awaitable<void> answer_caller(Service& service);

  Local::acceptor acceptor_;
  Local::socket caller_;
  Scratch file_;
};

}  // namespace wordhall::protocol
