#pragma once

#include <boost/asio/ssl/context.hpp>

#include "platform/files.hpp"

namespace wordhall::protocol {

// Both files are PEM, and the certificate may be followed by its chain.
Result<boost::asio::ssl::context> load_tls_context(const Path& certificate, const Path& key);

}  // namespace wordhall::protocol
