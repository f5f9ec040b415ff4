#include "formats/tiled/model/comparison.hpp"

#include <algorithm>

#include "formats/tiled/model/fields.hpp"
#include "formats/tiled/model/gids.hpp"
#include "formats/tiled/model/tree.hpp"
#include "grid/layout.hpp"

namespace tw::tiled {
namespace {

bool says_nothing(const Json::Member& member) {
    static const Json usual = Json::object({{"visible", true},
                                            {"opacity", 1},
                                            {"compressionlevel", -1},
                                            {"encoding", "csv"},
                                            {"compression", ""},
                                            {"type", "string"},
                                            {"infinite", false},
                                            {"rotation", 0},
                                            {"name", ""},
                                            {"x", 0},
                                            {"y", 0},
                                            {"width", 0},
                                            {"height", 0}});
    const Json* value = usual.find(member.key);
    return member.key == "version" || member.key == "tiledversion" || member.value.empty() ||
           (value != nullptr && *value == member.value);
}

void normalize(Json& part, std::string_view key) {
    const JsonView view(part);
    if (const std::optional<JsonView> data = key == "layers" ? view.find("data") : std::nullopt) {
        const std::int64_t count = std::int64_t{integer_of(view, "width", 0, kMaxBoardLength)} *
                                   integer_of(view, "height", 0, kMaxBoardLength);
        check_cell_count(count);
        const std::vector<Gid> gids = read_gids(*data, view, count);
        part.set("data", std::string(reinterpret_cast<const char*>(gids.data()),
                                     gids.size() * sizeof(Gid)));
    }
    if (view.find("properties")) {
        std::vector<JsonView> properties = view.items_of("properties");
        std::ranges::stable_sort(properties, {}, [](JsonView one) { return one.text_of("name"); });
        part.set("properties", Json::array_of(properties, std::mem_fn(&JsonView::json)));
    }
    Json::Object members = *part.get_if<Json::Object>();
    std::erase_if(members, says_nothing);
    std::ranges::sort(members, {}, &Json::Member::key);
    part = std::move(members);
}

}  // namespace

bool is_same_map(const Json& first, const Json& second) {
    return with_parts_changed(first, normalize) == with_parts_changed(second, normalize);
}

}  // namespace tw::tiled
