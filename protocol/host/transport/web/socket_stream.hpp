#pragma once

#include <utility>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/compose.hpp>
#include <boost/asio/post.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/buffers_range.hpp>
#include <boost/beast/core/role.hpp>

#include "protocol/host/transport/socket.hpp"

namespace wordhall::protocol {

// A Socket as the stream that Beast expects. Every write goes whole into the socket's queue, so
// none blocks, and a message cannot land in the middle of a pong.
class SocketStream {
 public:
  using ErrorCode = boost::system::error_code;
  using executor_type = asio::any_io_executor;

  explicit SocketStream(Socket& socket) : socket_(socket.shared_from_this()) {}

  [[nodiscard]] executor_type get_executor() const { return socket_->executor(); }

  template <class Buffers>
  std::size_t write_some(const Buffers& buffers, ErrorCode& error) {
    error = {};
    return write_some(buffers);
  }

  template <class Buffers>
  std::size_t write_some(const Buffers& buffers) {
    for (const asio::const_buffer piece : boost::beast::buffers_range_ref(buffers))
      socket_->queue({static_cast<const char*>(piece.data()), piece.size()});
    return asio::buffer_size(buffers);
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    const std::size_t length = write_some(buffers);
    socket_->flush_soon();
    complete_soon(std::forward<Handler>(handler), ErrorCode(), length);
  }

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    if (!socket_->input().empty()) {
      complete_soon(std::forward<Handler>(handler), ErrorCode(), take_input(*socket_, buffers));
      return;
    }
    asio::co_spawn(get_executor(), socket_->read_more(),
                   [socket = socket_, buffers, done = std::forward<Handler>(handler)](
                       const std::exception_ptr& /*none*/, bool has_more) mutable {
                     done(has_more ? ErrorCode() : asio::error::eof, take_input(*socket, buffers));
                   });
  }

  // Beast asks for these of any stream that it writes to, but calls neither.
  template <class Buffers>
  std::size_t read_some(const Buffers& buffers);
  template <class Buffers>
  std::size_t read_some(const Buffers& buffers, ErrorCode& error);

  template <class Handler>
  friend void async_teardown(boost::beast::role_type /*any*/, SocketStream& stream,
                             Handler&& handler) {
    stream.socket_->close();
    stream.complete_soon(std::forward<Handler>(handler), ErrorCode());
  }

  friend void beast_close_socket(SocketStream& stream) { stream.socket_->drop(); }

 private:
  template <class Buffers>
  static std::size_t take_input(Socket& socket, const Buffers& buffers) {
    const std::size_t length = asio::buffer_copy(buffers, asio::buffer(socket.input()));
    socket.input().erase(0, length);
    return length;
  }

  template <class Handler, class... Results>
  void complete_soon(Handler&& handler, Results... results) {
    asio::post(get_executor(),
               boost::beast::bind_front_handler(std::forward<Handler>(handler), results...));
  }

  std::shared_ptr<Socket> socket_;
};

}  // namespace wordhall::protocol
