#include "protocol/host/transport/tls_context.hpp"

#include <boost/asio/buffer.hpp>
#include <boost/asio/ssl/context.hpp>

namespace wordhall::protocol {

Result<TlsContext> load_tls_context(const Path& certificate, const Path& key) {
  namespace ssl = boost::asio::ssl;
  const Blob chain = WH_TRY(read_file(certificate, kMegabyte));
  const Blob secret = WH_TRY(read_file(key, kMegabyte));
  const auto context = std::make_shared<ssl::context>(ssl::context::tls_server);
  SSL_CTX_set_min_proto_version(context->native_handle(), TLS1_2_VERSION);
  SSL_CTX_set_num_tickets(context->native_handle(), 0);
  // Nobody is there to type one.
  context->set_password_callback([](std::size_t, ssl::context::password_purpose) { return ""; });
  boost::system::error_code error;
  if (context->use_certificate_chain(boost::asio::buffer(chain.bytes()), error)) {
    return fail("bad-certificate", "{} is not a usable certificate ({}); give one in PEM form",
                certificate.string(), error.message());
  }
  if (context->use_private_key(boost::asio::buffer(secret.bytes()), ssl::context::pem, error) ||
      SSL_CTX_check_private_key(context->native_handle()) != 1) {
    return fail("bad-certificate", "{} is not the key of {}, in PEM form and without a passphrase",
                key.string(), certificate.string());
  }
  return TlsContext(context, context->native_handle());
}

}  // namespace wordhall::protocol
