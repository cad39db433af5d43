#include "protocol/client/dictionary_fetch.hpp"

#include "engine/base/text.hpp"

namespace wordhall::protocol {
namespace {

Result<Blob> download(Client& client, const std::string& fingerprint) {
  std::string file;
  for (std::size_t size = 1; file.size() < size;) {
    const reply::DictionaryPiece piece = WH_TRY(client.ask(
        request::Dictionary{.fingerprint = fingerprint, .offset = static_cast<int>(file.size())}));
    size = piece.size;
    const std::string chunk = WH_TRY(from_base64(piece.data));
    if (chunk.empty()) return fail("bad-host", "the download stopped short");
    file += chunk;
  }
  return Blob(std::move(file));
}

}  // namespace

Result<Lexicon> obtain_dictionary(Client& client, const DictionaryInfo& wanted,
                                  const Remark& remark) {
  // It becomes the name of a file in the cache.
  if (!is_fingerprint(wanted.fingerprint))
    return fail("bad-host", "a dictionary's fingerprint must be 64 hexadecimal digits");
  auto usual = default_dictionary();
  if (usual && usual->fingerprint() == wanted.fingerprint) return usual;
  auto cached = find_cached(wanted.fingerprint);
  if (cached && cached->fingerprint() == wanted.fingerprint) return std::move(*cached);
  if (!wanted.shared) {
    return fail("not-shared",
                "the host does not share its dictionary {}; give your copy with --dict",
                text::quote(wanted.name));
  }

  remark(fmt::format("getting the dictionary {} ({}) from the host", text::quote(wanted.name),
                     text::counted(wanted.words, "word")));
  Lexicon lexicon =
      WH_TRY(located("the host's dictionary",
                     download(client, wanted.fingerprint).and_then(Lexicon::from_portable)));
  if (lexicon.fingerprint() != wanted.fingerprint) {
    return fail("bad-host", "the host sent a different dictionary from the one that it announced");
  }
  store_cached(wanted.fingerprint, lexicon, remark);
  return lexicon;
}

}  // namespace wordhall::protocol
