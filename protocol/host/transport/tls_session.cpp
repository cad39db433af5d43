#include "protocol/host/transport/tls_session.hpp"

#include <array>

#include <openssl/err.h>

namespace wordhall::protocol {

const BIO_METHOD* TlsSession::in_memory() {
  static const BIO_METHOD* const kMethod = [] {
    BIO_METHOD* method = BIO_meth_new(BIO_get_new_index() | BIO_TYPE_SOURCE_SINK, "session");
    BIO_meth_set_read_ex(method, [](BIO* bio, char* room, std::size_t size, std::size_t* count) {
      std::string_view& unread = static_cast<TlsSession*>(BIO_get_data(bio))->unread_;
      *count = unread.copy(room, size);
      unread.remove_prefix(*count);
      BIO_clear_retry_flags(bio);
      if (*count == 0) BIO_set_retry_read(bio);
      return *count > 0 ? 1 : 0;
    });
    BIO_meth_set_write_ex(method,
                          [](BIO* bio, const char* bytes, std::size_t size, std::size_t* count) {
                            static_cast<TlsSession*>(BIO_get_data(bio))->wire_->append(bytes, size);
                            *count = size;
                            return 1;
                          });
    BIO_meth_set_ctrl(
        method, [](BIO*, int command, long, void*) { return command == BIO_CTRL_FLUSH ? 1L : 0L; });
    return method;
  }();
  return kMethod;
}

TlsSession::TlsSession(SSL_CTX& context, Role role) : session_(SSL_new(&context), SSL_free) {
  BIO* bio = session_ ? BIO_new(in_memory()) : nullptr;
  if (bio == nullptr) throw std::bad_alloc();
  BIO_set_data(bio, this);
  BIO_set_init(bio, 1);
  SSL_set_bio(session_.get(), bio, bio);
  SSL_set_mode(session_.get(), SSL_MODE_RELEASE_BUFFERS);
  role == Role::kServer ? SSL_set_accept_state(session_.get())
                        : SSL_set_connect_state(session_.get());
}

bool TlsSession::receive(std::string_view bytes, std::string& plain, std::string& wire) {
  unread_ = bytes;
  wire_ = &wire;
  ERR_clear_error();  // Or another session's failure would be taken for this one's.
  std::array<char, 4096> piece{};
  std::size_t count = 0;
  while (SSL_read_ex(session_.get(), piece.data(), piece.size(), &count) == 1) {
    plain.append(piece.data(), count);
    if (unread_.empty() && SSL_has_pending(session_.get()) == 0) return true;
  }
  return SSL_get_error(session_.get(), 0) == SSL_ERROR_WANT_READ;
}

void TlsSession::send(std::string_view plain, std::string& wire) {
  wire_ = &wire;
  std::size_t count = 0;
  SSL_write_ex(session_.get(), plain.data(), plain.size(), &count);
}

void TlsSession::close(std::string& wire) {
  wire_ = &wire;
  if (is_established()) SSL_shutdown(session_.get());
}

}  // namespace wordhall::protocol
