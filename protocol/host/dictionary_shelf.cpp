#include "protocol/host/dictionary_shelf.hpp"

#include "protocol/messages/wire.hpp"

namespace wordhall::protocol {

Result<Json> DictionaryShelf::piece_for(const Request& request) {
  const std::string fingerprint = WH_TRY(json::string(request.fields, "fingerprint"));
  const Lexicon* lexicon = &request.floor.settings().lexicon;
  bool shared = request.floor.settings().share_dictionary;
  // A stored game may use an earlier one.
  for (const Table* table = request.floor.table_after(0);
       table != nullptr && lexicon->fingerprint() != fingerprint;
       table = request.floor.table_after(table->settings().id)) {
    lexicon = &table->lexicon();
    shared = table->settings().share_dictionary;
  }
  if (lexicon->fingerprint() != fingerprint)
    return fail("no-such-dictionary", "this host has no dictionary with that fingerprint");
  if (!shared) return fail("not-shared", "this host does not share its dictionary");
  std::string& file = files_[fingerprint];
  if (file.empty()) file = lexicon->portable();
  const int offset =
      WH_TRY(json::integer(request.fields, "offset", 0, static_cast<int>(file.size()), 0));
  return Json{{"size", file.size()},
              {"data", to_base64(std::string_view(file).substr(offset, kDictionaryChunkBytes))}};
}

}  // namespace wordhall::protocol
