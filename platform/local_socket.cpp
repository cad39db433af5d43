#include "platform/local_socket.hpp"

#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>

namespace wordhall {
namespace {

// A socket's address is short, so it goes by way of the open folder.
bool attach(const Descriptor& socket, const Path& path,
            int (*how)(int, const sockaddr*, socklen_t)) {
  const Descriptor folder(::open(std::filesystem::absolute(path).parent_path().c_str(),
                                 O_PATH | O_DIRECTORY | O_CLOEXEC));
  if (folder.get() < 0) return false;
  const std::string name =
      fmt::format("/proc/self/fd/{}/{}", folder.get(), path.filename().string());
  sockaddr_un address{.sun_family = AF_UNIX};
  if (name.size() >= sizeof address.sun_path) {
    errno = ENAMETOOLONG;
    return false;
  }
  std::ranges::copy(name, address.sun_path);
  return how(socket.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
}

}  // namespace

Result<Descriptor> listen_privately(const Path& path) {
  if (std::error_code ignored; std::filesystem::is_socket(path, ignored))
    std::filesystem::remove(path, ignored);
  Descriptor socket(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
  // The file gets its mode from the socket, so it is never open to others.
  if (socket.get() >= 0 && ::fchmod(socket.get(), 0600) == 0 && attach(socket, path, ::bind) &&
      ::listen(socket.get(), SOMAXCONN) == 0) {
    return socket;
  }
  return fail("cannot-listen", "cannot make the socket {}: {}", path.string(), system_reason());
}

Result<Descriptor> connect_locally(const Path& path) {
  Descriptor socket(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
  if (socket.get() >= 0 && attach(socket, path, ::connect)) return socket;
  return fail(errno == ENOENT || errno == ECONNREFUSED ? "refused" : "cannot-connect",
              "cannot connect to {}: {}", path.string(), system_reason());
}

}  // namespace wordhall
