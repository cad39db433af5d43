#pragma once

#include "platform/files.hpp"

namespace wordhall::load {

// Writes a new private key, and a certificate that it has signed, to one PEM file.
Result<> write_self_signed_certificate(const Path& path);

}  // namespace wordhall::load
