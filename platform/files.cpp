#include "platform/files.hpp"

#include <array>
#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/base/json.hpp"
#include "engine/base/text.hpp"
#include "platform/descriptor.hpp"
#include "platform/entropy.hpp"

namespace wordhall {
namespace {

tl::unexpected<Error> cannot_write(const Path& path) {
  return fail(errno == EEXIST ? "exists" : "cannot-write", "cannot write {}: {}", path.string(),
              system_reason());
}

// NFS refuses RENAME_NOREPLACE. There a second link does the same, and the draft's name is removed
// afterwards.
bool put_in_place(const Path& draft, const Path& path, WriteMode mode) {
  const unsigned flags = mode == WriteMode::kReplace ? 0 : RENAME_NOREPLACE;
  if (::renameat2(AT_FDCWD, draft.c_str(), AT_FDCWD, path.c_str(), flags) == 0) return true;
  const bool unsupported = errno == EINVAL || errno == ENOSYS || errno == EOPNOTSUPP;
  return flags != 0 && unsupported && ::link(draft.c_str(), path.c_str()) == 0;
}

}  // namespace

std::string system_reason() { return std::generic_category().message(errno); }

Result<Blob> read_file(const Path& path, std::size_t size_limit) {
  const auto cannot_read = [&] {
    return fail("cannot-read", "cannot read {}: {}", path.string(), system_reason());
  };
  const auto too_large = [&] {
    return fail("too-large", "{} is larger than the limit of {} MB for such a file", path.string(),
                size_limit / kMegabyte);
  };
  const Descriptor file(path == "-" ? ::dup(STDIN_FILENO)
                                    : ::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status{};
  if (file.get() < 0 || ::fstat(file.get(), &status) != 0) return cannot_read();

  if (const auto size = static_cast<std::size_t>(status.st_size);
      S_ISREG(status.st_mode) && size > 0) {
    if (size > size_limit) return too_large();
    void* start = ::mmap(nullptr, size, PROT_READ, MAP_PRIVATE | MAP_POPULATE, file.get(), 0);
    if (start == MAP_FAILED) return cannot_read();
    return Blob(std::shared_ptr<void>(start, [size](void* mapped) { ::munmap(mapped, size); }),
                {static_cast<const char*>(start), size});
  }
  std::string bytes;
  std::array<char, 65536> buffer{};
  while (const ssize_t count = ::read(file.get(), buffer.data(), buffer.size())) {
    if (count < 0) return cannot_read();
    bytes.append(buffer.data(), count);
    if (bytes.size() > size_limit) return too_large();
  }
  return Blob(std::move(bytes));
}

Result<Json> read_json_file(const Path& path) {
  const Blob file = WH_TRY(read_file(path, kMegabyte));
  return located(path.string(), text::decode(file.bytes()).and_then(json::parse_object));
}

Result<> check_not_dash(const Path& path) {
  if (path != "-") return {};
  return fail(
      "usage",
      "- means standard output, but this needs a file or folder; for one of that name, write ./-");
}

Result<> write_file(const Path& path, std::string_view bytes, WriteMode mode) {
  std::error_code ignored;
  if (std::filesystem::is_other(path, ignored)) {  // A device or a pipe must not be replaced.
    const Descriptor stream(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
    if (stream.get() < 0 || !write_all(stream.get(), bytes)) return cannot_write(path);
    return {};
  }
  return make_file(path, mode, [&](const Path& /*draft*/, int descriptor) {
    return write_all(descriptor, bytes);
  });
}

Result<> make_file(const Path& path, WriteMode mode,
                   const std::function<bool(const Path& draft, int descriptor)>& fill) {
  WH_TRY(check_not_dash(path));
  const Scratch draft(path.string() + ".part-" + hex(fresh_secret().bytes).substr(0, 8));
  const Descriptor file(::open(draft.path().c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                               mode == WriteMode::kNewPrivate ? 0600 : 0666));
  if (file.get() < 0 || !fill(draft.path(), file.get()) || ::fsync(file.get()) != 0 ||
      !put_in_place(draft.path(), path, mode)) {
    return cannot_write(path);
  }
  ::unlink(draft.path().c_str());
  return sync_folder(path.parent_path());
}

Result<> sync_folder(const Path& folder) {
  const Path place = folder.empty() ? "." : folder;
  const Descriptor opened(::open(place.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  // Nothing can be done for a folder that we may only write in, or whose file system cannot sync.
  if (opened.get() < 0 ? errno == EACCES : ::fsync(opened.get()) == 0 || errno == EINVAL) return {};
  return fail("cannot-write", "cannot sync the folder {}: {}", place.string(), system_reason());
}

Result<> prepare_private_folder(const Path& folder) {
  Path reached;
  for (const Path& step : folder) {
    reached /= step;
    ::mkdir(reached.c_str(), 0700);  // Any failure that matters is reported below.
  }
  return prepare_folder(folder);
}

Result<> prepare_folder(const Path& folder) {
  WH_TRY(check_not_dash(folder));
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (!error && ::access(folder.c_str(), W_OK) == 0) return {};
  return fail("cannot-write", "cannot write in the folder {}: {}", folder.string(),
              error ? error.message() : system_reason());
}

Blob in_huge_pages(const Blob& file) {
  constexpr std::size_t kHugePage = 2 * kMegabyte;
  const std::size_t size = ((file.bytes().size() / kHugePage) + 1) * kHugePage;
  const std::shared_ptr<void> copy(std::aligned_alloc(kHugePage, size), std::free);
  if (!copy) throw std::bad_alloc();
  ::madvise(copy.get(), size, MADV_HUGEPAGE);
  std::ranges::copy(file.bytes(), static_cast<char*>(copy.get()));
  return {copy, {static_cast<const char*>(copy.get()), file.bytes().size()}};
}

}  // namespace wordhall
