#pragma once

#include "platform/dictionary_files.hpp"
#include "protocol/client/client.hpp"

namespace wordhall::protocol {

// The host's dictionary: the default one or a cached one if that is the same, and otherwise a
// download, which is then cached.
Result<Lexicon> obtain_dictionary(Client& client, const Remark& remark);

}  // namespace wordhall::protocol
