// Turns what came from XML into JSON that Tiled reads.

#include <set>

#include "core/text.hpp"
#include "formats/tiled/model/fields.hpp"
#include "formats/tiled/model/gids.hpp"
#include "formats/tiled/model/tree.hpp"
#include "formats/tiled/model/xml.hpp"
#include "formats/tiled/model/xml_names.hpp"
#include "grid/layout.hpp"

namespace tw::tiled {
namespace {

constexpr std::int64_t kMaxListedCells = 2'000'000;

std::int64_t cell_count(JsonView owner) {
    return std::int64_t{integer_of(owner, "width", 0, kMaxBoardLength)} *
           integer_of(owner, "height", 0, kMaxBoardLength);
}

class JsonSpeller {
public:
    // Very many cells as numbers would make a document that is too large to read.
    explicit JsonSpeller(const Json& map) {
        std::int64_t cells = 0;
        with_parts_changed(map, [&](const Json& part, std::string_view /*key*/) {
            cells += part.find("data") != nullptr ? cell_count(JsonView(part)) : 0;
        });
        packs_cells_ = cells > kMaxListedCells;
    }

    void respell(Json& part, std::string_view key) {
        if (key == "layers" || key == "objectgroup") {
            respell_layer(part);
        } else if (key == "properties" || key == "value" || key == kXmlMembers) {
            respell_property(part);
        }
        for (const std::string& member : JsonView(part).keys()) {
            if (member.starts_with(kXmlOnly)) {
                note_loss(member, *part.find(member));
                part.erase(member);
            }
        }
    }

    std::vector<std::string> losses() const { return {losses_.begin(), losses_.end()}; }

private:
    void note_loss(std::string_view member, const Json& value) {
        const bool is_only_format =
            value.find("format") != nullptr && value.get_if<Json::Object>()->size() == 1;
        if (member == kXmlMembers && !value.empty()) {
            losses_.insert("the types of the members of classes");
        } else if (member != kXmlMembers && !is_only_format) {
            losses_.insert("comments and unknown parts of the XML");
        }
    }

    static void respell_property(Json& property) {
        if (property.find("type") == nullptr) {
            property.set("type", "string");
        }
        if (property.find("value") == nullptr && *property.find("type") == "class") {
            Json members = Json::object();
            for (const JsonView member : JsonView(property).items_of(kXmlMembers)) {
                members.set(member.text_of("name"), member["value"].json());
            }
            property.set("value", std::move(members));
        }
    }

    // Tiled reads a layer without `opacity` or `visible` as one that does not show.
    void respell_layer(Json& layer) const {
        layer.set("visible", flag_of(JsonView(layer), "visible", true));
        if (layer.find("opacity") == nullptr) {
            layer.set("opacity", 1);
        }
        const bool is_packed = equal_ignoring_case(JsonView(layer).text_of("encoding"), "base64");
        const auto respell_cells = [&](Json owner) {
            const JsonView data = JsonView(owner)["data"];
            if (data.json().get_if<std::string>() == nullptr && !packs_cells_) {
                return owner;
            }
            if (is_packed) {
                return owner.set("data", trim(data.text()));
            }
            const auto gids = read_gids(data, JsonView(layer), cell_count(JsonView(owner)));
            return owner.set("data", packs_cells_ ? Json(packed_gids(gids, "zlib"))
                                                  : Json(Json::Array(gids.begin(), gids.end())));
        };
        if (JsonView(layer).find("data")) {
            layer = respell_cells(layer);
        } else if (const std::optional<JsonView> chunks = JsonView(layer).find("chunks")) {
            layer.set("chunks", Json::array_of(chunks->items(), [&](JsonView chunk) {
                          return respell_cells(chunk.json());
                      }));
        }
        if (!is_packed && JsonView(layer).text_of("type") == "tilelayer") {
            layer.erase("encoding");
            if (packs_cells_) {
                layer.set("encoding", "base64").set("compression", "zlib");
            }
        }
    }

    bool packs_cells_ = false;
    std::set<std::string> losses_;
};

}  // namespace

Json plain_json(const Json& map, const Warn& warn) {
    JsonSpeller speller(map);
    Json json = with_parts_changed(
        map, [&](Json& part, std::string_view key) { speller.respell(part, key); });
    if (const std::vector<std::string> losses = speller.losses(); !losses.empty()) {
        warn(fmt::format("left out, since only TMX can hold it: {}", join(losses, ", ")));
    }
    return json;
}

}  // namespace tw::tiled
