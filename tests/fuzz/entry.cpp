// What libFuzzer calls. TILEWRIGHT_READER names the reader; see fuzz.py.

#include <algorithm>
#include <cstdlib>

#include "core/random.hpp"
#include "fuzz/readers.hpp"
#include "json/parser.hpp"
#include "json/writer.hpp"

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t room);
std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room, unsigned seed);
int LLVMFuzzerTestOneInput(const char* data, std::size_t size);
}
// NOLINTEND(readability-identifier-naming)

namespace {

using namespace tw;

constexpr std::string_view kAwkwardValues =
    R"([null, true, "", [], {}, 0, 1, 2, 3, -1, 0.5, 255, 65536, 2147483647, -2147483648,
        4294967295, 9007199254740991, -9223372036854775808, 1e300, 1e-300])";

void collect(const Json& json, std::vector<const Json*>& values) {
    values.push_back(&json);
    if (const auto* members = json.get_if<Json::Object>()) {
        for (const Json::Member& member : *members) {
            collect(member.value, values);
        }
    } else if (const auto* items = json.get_if<Json::Array>()) {
        for (const Json& item : *items) {
            collect(item, values);
        }
    }
}

// One value becomes an awkward one, or another from the same document. Changing bytes at random
// would mostly test the JSON parser.
std::string with_one_value_changed(std::string_view text, Random& random) {
    static const Json awkward = parse_json(kAwkwardValues);
    Json json = parse_json(text);
    std::vector<const Json*> own;
    collect(json, own);
    std::vector<const Json*> others;
    collect(random.below(3) == 0 ? json : awkward, others);
    const auto any_of = [&](const std::vector<const Json*>& values) {
        return values[random.below(static_cast<int>(values.size()))];
    };
    Json replacement = *any_of(others);
    *const_cast<Json*>(any_of(own)) = std::move(replacement);
    return json_text(json);
}

}  // namespace

std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room, unsigned seed) {
    Random random(seed);
    try {
        if (size > 0 && (*data == '{' || *data == '[') && random.below(3) > 0) {
            return with_one_value_changed({data, size}, random).copy(data, room);
        }
    } catch (const Error&) {
        return LLVMFuzzerMutate(data, size, room);
    }
    return LLVMFuzzerMutate(data, size, room);
}

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const char* const name = std::getenv("TILEWRIGHT_READER");
    static const fuzz::Reader read =
        require_named(fuzz::readers(), name != nullptr ? name : "", "reader").value;
    try {
        read({data, size});
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
