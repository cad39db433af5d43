#include "protocol/client/secrets.hpp"

#include "engine/base/json.hpp"
#include "engine/base/text.hpp"
#include "platform/entropy.hpp"
#include "platform/places.hpp"

namespace wordhall::protocol {
namespace {

constexpr int kKeptSecretVersion = 1;

std::string account_name(const Address& address, const std::string& nick) {
  const std::string host = address.host == "localhost" ? Address().host : text::lower(address.host);
  return host + ' ' + text::comparison_key(nick);
}

Result<Path> kept_secret_file(const Address& address, const std::string& nick) {
  std::string name = fmt::format("{} {}.json", account_name(address, nick), address.port);
  std::ranges::replace(name, '/', '_');
  return WH_TRY(data_folder()) / "secrets" / name;
}

Result<std::string> read_kept_secret(const Path& file) {
  const Json record = WH_TRY(read_json_file(file));
  WH_TRY(located(file.string(),
                 json::check_format(record, kKeptSecretVersion, UnknownKeys::kIgnore, {})));
  return located(file.string(), json::string(record, "secret"));
}

}  // namespace

Result<std::string> secret_for(const Address& address, const std::string& nick) {
  if (std::string given = environment("WORDHALL_SECRET"); !given.empty()) return given;
  std::error_code ignored;
  if (const Path kept = WH_TRY(kept_secret_file(address, nick));
      std::filesystem::exists(kept, ignored))
    return read_kept_secret(kept);

  const Path path = WH_TRY(data_folder()) / "key";
  if (!std::filesystem::exists(path, ignored)) {
    const auto made = write_file(path, "wordhall-key-1 " + hex(fresh_secret().bytes) + '\n',
                                 WriteMode::kNewPrivate);
    if (!made && made.error().code != "exists") return tl::unexpected(made.error());
  }
  const Blob key = WH_TRY(read_file(path, kMegabyte));
  const Secret master{sha256(text::trim(key.bytes()))};
  return hex(master.derive(account_name(address, nick)).bytes);
}

Result<> keep_secret(const Address& address, const std::string& nick, const std::string& secret) {
  const Path file = WH_TRY(kept_secret_file(address, nick));
  WH_TRY(prepare_private_folder(file.parent_path()));
  return write_file(file, json::line({{"version", kKeptSecretVersion}, {"secret", secret}}) + '\n');
}

}  // namespace wordhall::protocol
