#pragma once

#include <memory>

#include <openssl/ssl.h>

#include "platform/files.hpp"

namespace wordhall::protocol {

using TlsContext = std::shared_ptr<SSL_CTX>;

// Both files are PEM, and the certificate may be followed by its chain.
Result<TlsContext> load_tls_context(const Path& certificate, const Path& key);

}  // namespace wordhall::protocol
