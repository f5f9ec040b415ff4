#include <algorithm>
#include <charconv>

#include "core/base64.hpp"
#include "formats/protogames/config.hpp"
#include "formats/protogames/exported_board.hpp"
#include "formats/protogames/share_link.hpp"
#include "io/compression.hpp"
#include "json/writer.hpp"

namespace tw::protogames {
namespace {

constexpr std::string_view kAddress = "https://protogames.eu/app/#b=";
constexpr std::size_t kLongLink = 2000;
constexpr std::size_t kVeryLongLink = 8000;

std::string index_text(std::size_t index) {
    std::array<char, std::numeric_limits<std::size_t>::digits> digits{};
    return {digits.data(), std::to_chars(digits.begin(), digits.end(), index, kLinkIndexBase).ptr};
}

// Holds distinct values in order of first use, and the indices that tiles have into them.
class StringTable {
public:
    void add(const std::string& value, const std::string& prefix = "") {
        const auto [entry, is_new] = indices_.try_emplace(value, indices_.size());
        if (is_new) {
            values_.push(value);
        }
        entries_.push_back(prefix + index_text(entry->second));
    }

    const Json& values() const { return values_; }
    std::string entries() const { return join(entries_, "."); }

private:
    std::map<std::string, std::size_t> indices_;
    Json values_ = Json::array();
    std::vector<std::string> entries_;
};

// A link holds no tiles, only settings, so the app must be able to generate these same ones.
void check_shareable(const Area& area) {
    const Layout& layout = area.layout;
    std::string reason;
    if (area.has_free_polygons()) {
        reason = "it has old tiles that no generator makes";
    } else if (!layout.removed.empty() || layout.stagger != Parity::Odd) {
        reason = "Protogames neither removes tiles nor staggers even rows";
    } else if (layout.shape == BoardShape::Country && !matching_atlas_area(area)) {
        reason = "Protogames does not know its outline";
    } else if (layout.uses_layers() && layout.layers == 1 && layout.tile != TileShape::Triangle) {
        reason = "Protogames refuses links to boards of one layer";
    } else if (area.grid->size() > kMaxLinkTiles) {
        reason = "it has more than Protogames' limit of " + count_of(kMaxLinkTiles, "tile");
    }
    if (!reason.empty()) {
        fail("this board cannot be a link: {}; use --to protogames", reason);
    }
}

int version_for(const Layout& layout, bool has_players_or_markers) {
    if (layout.shape == BoardShape::Circle) {
        return kCircleLinkVersion;
    }
    if (has_players_or_markers) {
        return kPlayersLinkVersion;
    }
    if (layout.uses_runs()) {
        return layout.shape == BoardShape::Country ? kCountryLinkVersion : kInfiniteLinkVersion;
    }
    return 1;
}

Json player_json(const Player& player) {
    const auto set_json = [](const PieceSet& set) {
        return Json::array({name_of(kPieceKinds, set.kind), set.count});
    };
    return Json::array({color_text(player.color), name_of(kSeats, player.seat),
                        Json::array_of(player.pieces, set_json)});
}

Json payload_json(const Project& project, const ExportedBoard& board) {
    const Area& area = board.area;
    StringTable colors;
    StringTable objects;
    StringTable starts;
    std::vector<std::string> ids;
    for (const Tile tile : area.grid->tiles()) {
        const ExportedBoard::TileContent& content = board.contents[tile];
        ids.push_back(area.grid->id(tile));
        colors.add(color_text(content.color));
        if (!content.object.empty()) {
            objects.add(content.object, index_text(tile) + ":");
        }
        if (content.start) {
            starts.add(color_text(*content.start), index_text(tile) + ":");
        }
    }
    const bool has_markers = !starts.values().empty();
    Json json =
        Json::object({{"v", version_for(area.layout, has_markers || !project.players.empty())},
                      {"f", kLatestFormat},
                      {"n", project.name},
                      {"c", link_config_json(area)},
                      {"p", project.theme.palette},
                      {"k", colors.values()},
                      {"t", colors.entries()},
                      {"ob", objects.values()},
                      {"o", objects.entries()}});
    json.set_unless_empty("pl", Json::array_of(project.players, player_json));
    if (has_markers) {
        json.set("sc", starts.values()).set("s", starts.entries());
    }
    if (area.layout.uses_generator()) {
        json.set("g", area.layout.generator);
    }
    if (area.is_infinite()) {
        json.set("i", join(ids, "."));
    }
    return json;
}

}  // namespace

std::string share_link(const Project& project, const Warn& warn) {
    check_shareable(project.areas.front());
    const std::string payload = json_text(payload_json(project, export_board(project, warn)));
    if (payload.size() > kMaxLinkBytes) {
        fail("this board cannot be a link: it is over Protogames' limit of {}; use --to protogames",
             count_of(kMaxLinkBytes, "byte"));
    }
    if (!std::ranges::equal(project.dice, kStandardDice)) {
        warn("a link cannot hold dice, so it opens with the standard set");
    }
    std::string link = std::string(kAddress) + encode_base64(deflate_raw(payload), Base64::Url);
    if (link.size() > kLongLink) {
        warn(
            fmt::format("the link has {}, so {} chat and mail programs will cut it; a file from "
                        "--to protogames is safer",
                        count_of(std::ssize(link), "character"),
                        link.size() > kVeryLongLink ? "most" : "some"));
    }
    return link;
}

}  // namespace tw::protogames
