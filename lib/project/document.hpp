// What all of Tilewright's documents begin with: a format, a version and a kind.
#pragma once

#include <string_view>

#include "json/view.hpp"

namespace tw {

constexpr int kDocumentVersion = 1;

constexpr std::string_view kReplayKind = "replay";
constexpr std::string_view kSnapshotKind = "snapshot";

// Returns an object that holds just those three members.
Json new_document(std::string_view kind);

bool is_tilewright_document(const Json& json);

bool is_document_of(const Json& json, std::string_view kind);

// Fails unless this is our document of that kind, in a version that we can read.
void check_document(JsonView document, std::string_view kind);

}  // namespace tw
