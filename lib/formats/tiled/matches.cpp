#include "formats/tiled/matches.hpp"

#include <algorithm>

#include "formats/tiled/names.hpp"
#include "json/parser.hpp"
#include "json/writer.hpp"

namespace tw::tiled {

std::string name_key(std::string_view name) {
    std::string key = to_lower(trim(name));
    std::ranges::replace_if(key, [](char letter) { return letter == ' ' || letter == '_'; }, '-');
    return key;
}

std::string matches_text(const Matches& matches) {
    Json json = Json::object();
    for (const auto& [ours, theirs] : matches) {
        json.set(ours, theirs);
    }
    return json_text(json);
}

Matches matches_of(const Map& map) {
    const std::string text = text_property(map.properties, kMatchesProperty);
    return at_place(fmt::format("the map's property {}", quote(kMatchesProperty)), [&] {
        const Json json = text.empty() ? Json::object() : parse_json(text);
        Matches matches;
        for (const auto& [ours, theirs] : JsonView(json).members()) {
            matches[name_key(ours)] = theirs.text();
        }
        return matches;
    });
}

}  // namespace tw::tiled
