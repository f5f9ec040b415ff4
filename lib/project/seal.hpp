// A document that only makes sense as it was written, such as a replay, carries a seal: a hash of
// its values. Laying the JSON out anew, sorting its keys or adding `meta` does not break it.
#pragma once

#include "json/view.hpp"

namespace tw {

// Returns the document with its seal added.
Json sealed(Json document);

// Fails if the document has a seal that no longer fits it.
void check_seal(JsonView document);

}  // namespace tw
