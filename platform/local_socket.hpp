#pragma once

#include "platform/descriptor.hpp"
#include "platform/files.hpp"

// Sockets in the file system, whose permissions say who may connect.
namespace wordhall {

// Only this user may connect. It takes the place of an earlier socket, but of no other file.
Result<Descriptor> listen_privately(const Path& path);
// Fails with the code "refused" if nobody listens there.
Result<Descriptor> connect_locally(const Path& path);

}  // namespace wordhall
