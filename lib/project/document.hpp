// What all of Tilewright's documents begin with: a format, a version and a kind.
#pragma once

#include <string_view>

#include "core/json_view.hpp"

namespace tw {

constexpr int kDocumentVersion = 1;

// An object that holds just the three members.
Json new_document(std::string_view kind);

bool is_tilewright_document(const Json& json);

// Fails unless this is our document of that kind, in a version that we can read.
void check_document(JsonView document, std::string_view kind);

}  // namespace tw
