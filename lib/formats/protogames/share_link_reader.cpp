#include <charconv>

#include "board/atlas.hpp"
#include "board/country.hpp"
#include "core/base64.hpp"
#include "core/limits.hpp"
#include "core/ranges.hpp"
#include "formats/protogames/project_file.hpp"
#include "formats/protogames/share_link.hpp"
#include "formats/protogames/stored_grid.hpp"
#include "io/compression.hpp"
#include "json/parser.hpp"

namespace tw::protogames {
namespace {

std::optional<std::string_view> payload_of(std::string_view link) {
    const std::size_t hash = link.find('#');
    if (hash == std::string_view::npos) {
        return std::nullopt;
    }
    for (const std::string_view part : split(link.substr(hash + 1), '&')) {
        if (part.starts_with("b=")) {
            return part.substr(2, part.find_first_not_of(kBase64UrlDigits, 2) - 2);
        }
    }
    return std::nullopt;
}

Json unpack(std::string_view payload) {
    // One letter too many for whole bytes can only be the start of what was cut off.
    constexpr std::size_t kLettersPerGroup = 4;
    payload.remove_suffix(payload.size() % kLettersPerGroup == 1 ? 1 : 0);
    try {
        return parse_json(inflate_raw(decode_base64(payload, Base64::Url), kMaxLinkBytes));
    } catch (const Error& error) {
        const bool too_large =
            std::string_view(error.what()).find("limit") != std::string_view::npos;
        fail("the link cannot be read: {}; {}", error.what(),
             too_large ? "ask for the board as a file"
                       : "check that all of it was copied, on one line");
    }
}

int read_version(JsonView json, int lowest, int latest, std::string_view what) {
    return checked_version(json.long_integer(lowest, kMaxSafeInteger), latest, what);
}

class LinkReader {
public:
    LinkReader(JsonView json, const Warn& warn)
        : json_(json),
          warn_(warn),
          version_(read_version(json["v"], 1, kLatestLinkVersion, "link version")),
          format_(read_version(json["f"], 0, kLatestFormat, "Protogames format")) {}

    Project read() {
        const std::string name = json_.text_of("n");
        Project project{.name = name.empty() ? std::string(kDefaultName) : name};
        adopt_palette(project.theme, json_.text_of("p"), warn_);
        Area& area = project.areas.emplace_back(blank_area());
        paint(area, project.theme);
        place_objects_and_starts(area);
        project.players = players();
        project.dice.assign(kStandardDice.begin(), kStandardDice.end());
        project.origin.push_back({.generator = "protogames-link", .version = version_});
        json_.warn_of_unknown_keys(
            {"v", "f", "n", "c", "p", "k", "t", "ob", "o", "pl", "sc", "s", "g", "i"}, warn_);
        return project;
    }

private:
    void require_version(bool needed, int version, std::string_view what) const {
        if (needed && version_ < version) {
            fail("a link of version {} cannot hold {}", version_, what);
        }
    }

    Area blank_area() {
        BoardConfig config = read_link_config(json_["c"], format_);
        Layout& layout = config.layout;
        require_version(layout.shape == BoardShape::Infinite, kInfiniteLinkVersion,
                        "an infinite board");
        require_version(layout.shape == BoardShape::Country, kCountryLinkVersion, "a country");
        require_version(json_.find("pl") || json_.find("sc") || json_.find("s"),
                        kPlayersLinkVersion, "players or markers");
        const std::optional<JsonView> generator = json_.find("g");
        require_version(generator.has_value(), kCircleLinkVersion, "a generator");
        layout.generator =
            generator ? read_version(*generator, 1, kLatestLayoutGenerator, "generator") : 1;
        if (layout.shape == BoardShape::Infinite) {
            return infinite_area();
        }
        Area area = config.country ? country(layout, *config.country) : Area(layout);
        order_.assign(area.grid->tiles().begin(), area.grid->tiles().end());
        return area;
    }

    Area country(Layout layout, const Country& settings) const {
        const std::optional<Outline> outline = atlas_outline(settings.name);
        if (!outline) {
            warn_(fmt::format("unknown country {}; the board is a plain rectangle",
                              quote(settings.name)));
            layout.shape = BoardShape::Rectangle;
            return Area(layout);
        }
        layout.width = std::max(layout.width, kMinCountryWidth);
        Area area = country_area(layout, *outline, settings.islands);
        area.country = settings;
        return area;
    }

    Area infinite_area() {
        const std::vector<std::string_view> ids = split(json_["i"].text(), '.');
        std::optional<Layout> layout = infinite_layout_for(ids.front());
        if (layout) {
            layout->runs = runs_from_ids(*layout, ids);
        }
        if (!layout || layout->runs.empty()) {
            json_["i"].refuse("these are not the ids of one infinite board's tiles");
        }
        Area area(*layout);
        if (area.grid->size() != std::ssize(ids)) {
            json_["i"].refuse("duplicate tile ids; every tile needs its own");
        }
        order_ = map_to_vector(ids, [&](std::string_view id) { return area.grid->find(id); });
        return area;
    }

    static std::size_t read_index(JsonView where, std::string_view digits, std::size_t count) {
        std::size_t index = 0;
        const auto [end, error] =
            std::from_chars(digits.begin(), digits.end(), index, kLinkIndexBase);
        if (error != std::errc() || end != digits.end() || index >= count) {
            where.refuse(fmt::format("{} is not an index below {}", quote(digits), count));
        }
        return index;
    }

    void paint(Area& area, const Theme& theme) const {
        const std::vector<JsonView> colors = json_["k"].items();
        const std::vector<std::string_view> indices = split(json_["t"].text(), '.');
        if (indices.size() != order_.size()) {
            json_["t"].refuse(fmt::format("the link paints {}, but its board has {}",
                                          count_of(std::ssize(indices), "tile"), order_.size()));
        }
        for (std::size_t index = 0; index < indices.size(); ++index) {
            const Color color =
                colors[read_index(json_["t"], indices[index], colors.size())].color();
            paint_stored_color(area, order_[index], migrate_color(color, format_), theme);
        }
    }

    // Reads TILE:VALUE pairs whose values are indices into another list.
    template <typename Visit>
    void for_each_pair(std::string_view pairs_key, std::string_view values_key, Visit visit) const {
        const std::string pairs = json_.text_of(pairs_key);
        if (pairs.empty()) {
            return;
        }
        const std::vector<JsonView> values = json_.items_of(values_key);
        for (const std::string_view pair : split(pairs, '.')) {
            const std::size_t colon = std::min(pair.find(':'), pair.size());
            const JsonView where = json_[pairs_key];
            visit(order_[read_index(where, pair.substr(0, colon), order_.size())],
                  values[read_index(where, pair.substr(std::min(colon + 1, pair.size())),
                                    values.size())]);
        }
    }

    void place_objects_and_starts(Area& area) const {
        for_each_pair("o", "ob", [&](Tile tile, JsonView id) {
            area.layer(kObjectLayer).set(tile, read_object_id(id));
        });
        for_each_pair("s", "sc", [&](Tile tile, JsonView color) {
            area.layer(kStartLayer).set(tile, color_text(color.color()));
        });
    }

    std::vector<Player> players() const {
        std::vector<Player> all;
        for (const JsonView entry : json_.items_of("pl")) {
            const std::vector<JsonView> fields = entry.items(3);
            Player& player =
                all.emplace_back(Player{fields[0].color(), fields[1].choice(kSeats, "seat"), {}});
            for (const JsonView set : fields[2].items()) {
                const std::vector<JsonView> pair = set.items(2);
                player.pieces.push_back(
                    {pair[0].choice(kPieceKinds, "kind of piece"), pair[1].integer(1, kMaxPieces)});
            }
        }
        check_players(all);
        return all;
    }

    JsonView json_;
    const Warn& warn_;
    int version_;
    int format_;
    std::vector<Tile> order_;  // The tiles as the link counts them.
};

}  // namespace

bool is_share_link(std::string_view text) {
    return payload_of(text).has_value();
}

Project read_share_link(std::string_view link, const Warn& warn) {
    if (link.find('#') != link.rfind('#')) {
        fail("this is more than one link; give each whole, from https://, on a line of its own");
    }
    const Json json = unpack(payload_of(link).value_or(""));
    return LinkReader(JsonView(json), warn).read();
}

}  // namespace tw::protogames
