#include "formats/tiled/model/world.hpp"

#include <regex>
#include <set>

#include "core/utf8.hpp"
#include "formats/tiled/model/fields.hpp"
#include "formats/tiled/model/limits.hpp"

namespace tw::tiled {
namespace {

constexpr std::size_t kMaxPatternLength = 200;

// The second flag keeps a pattern from taking exponential time.
std::regex read_pattern(JsonView json) {
    if (json.text().size() > kMaxPatternLength) {
        json.refuse(fmt::format("a pattern is limited to {} characters", kMaxPatternLength));
    }
    try {
        std::regex pattern(json.text(),
                           std::regex::ECMAScript | std::regex_constants::__polynomial);
        if (pattern.mark_count() != 2) {
            json.refuse("a pattern needs two groups in brackets, for x and for y");
        }
        return pattern;
    } catch (const std::regex_error&) {
        json.refuse("this regular expression is broken or not supported");
    }
}

std::set<std::string> file_names_in(const std::filesystem::path& folder) {
    std::set<std::string> names;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(folder / ".", error)) {
        if (const std::string name = entry.path().filename();
            is_utf8(name) && entry.is_regular_file(error)) {
            names.insert(name);
        }
    }
    return names;
}

}  // namespace

bool is_world(const Json& document) {
    const Json* type = document.find("type");
    return type != nullptr && *type == "world";
}

Json with_patterns_applied(JsonView world, const std::filesystem::path& folder) {
    Json maps = Json::array_of(world.items_of("maps"), std::mem_fn(&JsonView::json));
    for (const JsonView entry : world.items_of("patterns")) {
        const std::regex pattern = read_pattern(entry["regexp"]);
        const auto place = [&](const std::string& digits, const char* factor, const char* offset) {
            return parse_number(digits).value_or(0) *
                       (entry.find(factor) ? pixels_of(entry, factor) : 1) +
                   pixels_of(entry, offset);
        };
        for (const std::string& name : file_names_in(folder)) {
            if (std::smatch found; std::regex_search(name, found, pattern)) {
                maps.push(Json::object({{"fileName", name},
                                        {"x", place(found[1], "multiplierX", "offsetX")},
                                        {"y", place(found[2], "multiplierY", "offsetY")}}));
            }
        }
    }
    return Json(world.json()).erase("patterns").set("maps", std::move(maps));
}

}  // namespace tw::tiled
