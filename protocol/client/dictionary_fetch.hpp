#pragma once

#include "platform/dictionary_files.hpp"
#include "protocol/client/client.hpp"

namespace wordhall::protocol {

// One of the host's dictionaries: the default one or a cached one if that is the same, and
// otherwise a download, which is then cached.
Result<Lexicon> obtain_dictionary(Client& client, const DictionaryInfo& wanted,
                                  const Remark& remark);

}  // namespace wordhall::protocol
