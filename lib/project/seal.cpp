#include "project/seal.hpp"

#include <bit>

#include "core/hash.hpp"
#include "json/writer.hpp"

namespace tw {
namespace {

constexpr std::string_view kSealKey = "seal";

std::int64_t value_hash(const Json& json, bool is_top) {
    Hasher hasher;
    if (const auto* members = json.get_if<Json::Object>()) {
        // A sum, so that the order of the members does not matter.
        std::uint64_t sum = 0;
        for (const auto& [key, value] : *members) {
            if (key != "meta" && !(is_top && key == kSealKey)) {
                sum += Hasher().add(key).add(value_hash(value, false)).value();
            }
        }
        hasher.add("{").add(static_cast<std::int64_t>(sum));
    } else if (const auto* items = json.get_if<Json::Array>()) {
        for (const Json& item : *items) {
            hasher.add(value_hash(item, false));
        }
    } else if (const auto* whole = json.get_if<std::int64_t>()) {
        return std::bit_cast<std::int64_t>(static_cast<double>(*whole));
    } else if (const auto* decimal = json.get_if<Json::Decimal>()) {
        return decimal->value == 0 ? 0 : std::bit_cast<std::int64_t>(decimal->value);
    } else if (const auto* text = json.get_if<std::string>()) {
        hasher.add("'").add(*text);
    } else {
        hasher.add(json_text(json));
    }
    return static_cast<std::int64_t>(hasher.value());
}

std::string seal_of(const Json& document) {
    return hash_text(static_cast<std::uint64_t>(value_hash(document, true)));
}

}  // namespace

Json sealed(Json document) {
    document.set(kSealKey, seal_of(document));
    return document;
}

void check_seal(JsonView document) {
    const std::optional<JsonView> seal = document.find(kSealKey);
    if (seal && seal->text() != seal_of(document.json())) {
        fail(R"(the {} has been changed since it was written; to use it anyway, delete its "seal")",
             printable(document.text_of("kind", "document")));
    }
}

}  // namespace tw
