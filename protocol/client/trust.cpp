#include "protocol/client/trust.hpp"

#include "engine/base/json.hpp"
#include "engine/base/text.hpp"
#include "platform/places.hpp"

namespace wordhall::protocol {
namespace {

constexpr int kKnownHostVersion = 1;

Result<Path> record_of(const Address& address) {
  std::string name = text::lower(address.to_string()) + ".json";
  std::ranges::replace(name, '/', '_');
  return WH_TRY(data_folder()) / "known-hosts" / name;
}

// Empty if it has not been met.
Result<std::string> known_fingerprint(const Address& address) {
  if (!is_known_to_use_tls(address)) return "";
  const Path file = WH_TRY(record_of(address));
  const Json record = WH_TRY(read_json_file(file));
  WH_TRY(located(file.string(),
                 json::check_format(record, kKnownHostVersion, UnknownKeys::kIgnore, {})));
  return located(file.string(), json::string(record, "sha256"));
}

Result<Path> remember(const Address& address, const Certificate& certificate) {
  Path file = WH_TRY(record_of(address));
  WH_TRY(prepare_folder(file.parent_path()));
  const Json record = {{"version", kKnownHostVersion}, {"sha256", certificate.fingerprint}};
  WH_TRY(write_file(file, json::line(record) + '\n'));
  return file;
}

}  // namespace

bool is_known_to_use_tls(const Address& address) {
  if (!address.uses_pins) return false;
  const Result<Path> file = record_of(address);
  std::error_code ignored;
  return file && std::filesystem::exists(*file, ignored);
}

Result<std::string> check_certificate(const Address& address, const Certificate& certificate) {
  const std::string host = address.to_string();
  if (!address.fingerprint.empty()) {
    if (address.fingerprint != certificate.fingerprint) {
      return fail("bad-certificate", "the certificate of {} has another fingerprint: {}", host,
                  certificate.fingerprint);
    }
    if (address.uses_pins) std::ignore = remember(address, certificate);
    return "";
  }
  const std::string known = WH_TRY(known_fingerprint(address));
  if (known == certificate.fingerprint && certificate.is_self_signed) return "";
  if (certificate.problem.empty()) {
    if (known != certificate.fingerprint && address.uses_pins)
      std::ignore = remember(address, certificate);
    return "";
  }
  if (!certificate.is_self_signed || !address.uses_pins) {
    return fail("bad-certificate",
                "the certificate of {} cannot be verified: {}; check the host's name, or tell its "
                "operator, who can give you a --fingerprint to trust",
                host, certificate.problem);
  }
  if (!known.empty()) {
    return fail("certificate-changed",
                "the certificate of {} has changed, so somebody may be listening in. Its "
                "fingerprint is now {}. If its operator confirms that, give it with --fingerprint",
                host, certificate.fingerprint);
  }
  return fmt::format(
      "{} has a self-signed certificate, trusted from now on. Its fingerprint, "
      "which the host shows too, is {}; it is pinned in {}",
      host, certificate.fingerprint, WH_TRY(remember(address, certificate)).string());
}

Error lacks_tls(const Address& address) {
  const std::string remedy = is_known_to_use_tls(address)
                                 ? "it did before; if its operator confirms the change, delete " +
                                       record_of(address).value_or("").string()
                                 : "leave out --tls and --fingerprint to play unencrypted";
  return fail("no-tls", "{} does not use TLS: {}", address.to_string(), remedy).value();
}

}  // namespace wordhall::protocol
