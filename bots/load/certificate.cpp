#include "bots/load/certificate.hpp"

#include <openssl/ec.h>
#include <openssl/pem.h>

namespace wordhall::load {

Result<> write_self_signed_certificate(const Path& path) {
  constexpr long kLifeSeconds = 7L * 86'400;
  const std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)> key(EVP_EC_gen("P-256"), EVP_PKEY_free);
  const std::unique_ptr<X509, decltype(&X509_free)> certificate(X509_new(), X509_free);
  const std::unique_ptr<BIO, decltype(&BIO_free)> file(BIO_new_file(path.c_str(), "w"), BIO_free);
  const bool written =
      key && certificate && file &&
      X509_gmtime_adj(X509_getm_notBefore(certificate.get()), 0) != nullptr &&
      X509_gmtime_adj(X509_getm_notAfter(certificate.get()), kLifeSeconds) != nullptr &&
      X509_set_pubkey(certificate.get(), key.get()) == 1 &&
      X509_sign(certificate.get(), key.get(), EVP_sha256()) > 0 &&
      PEM_write_bio_X509(file.get(), certificate.get()) == 1 &&
      PEM_write_bio_PrivateKey(file.get(), key.get(), nullptr, nullptr, 0, nullptr, nullptr) == 1;
  if (!written) return fail("cannot-write", "cannot write a certificate to {}", path.string());
  return {};
}

}  // namespace wordhall::load
