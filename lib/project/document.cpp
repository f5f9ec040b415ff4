#include "project/document.hpp"

#include "core/limits.hpp"

namespace tw {
namespace {

constexpr std::string_view kFormat = "tilewright";

}  // namespace

Json new_document(std::string_view kind) {
    return Json::object({{"format", kFormat}, {"version", kDocumentVersion}, {"kind", kind}});
}

bool is_tilewright_document(const Json& json) {
    const Json* format = json.find("format");
    return format != nullptr && *format == kFormat;
}

bool is_document_of(const Json& json, std::string_view kind) {
    return is_tilewright_document(json) && json.find("kind") != nullptr &&
           *json.find("kind") == kind;
}

void check_document(JsonView document, std::string_view kind) {
    if (!is_tilewright_document(document.json())) {
        document.refuse(
            fmt::format(R"(not a Tilewright {}: it lacks "format": "tilewright")", kind));
    }
    const std::int64_t version = document["version"].long_integer(1, kMaxSafeInteger);
    if (version > kDocumentVersion) {
        fail(
            "the document has version {}, newer than the {} that this program reads; "
            "upgrade Tilewright",
            version, kDocumentVersion);
    }
    const std::string& found = document["kind"].text();
    if (found != kind) {
        fail("wrong kind of document: expected a {}, found a {}", kind, quote(found));
    }
}

}  // namespace tw
