#include "formats/protogames/config.hpp"

#include "board/atlas.hpp"
#include "board/country.hpp"
#include "core/limits.hpp"
#include "core/utf8.hpp"
#include "json/fields.hpp"

namespace tw::protogames {
namespace {

// The first format to have each change.
constexpr int kNewColorsFormat = 2;
constexpr int kNoSquareBoardsFormat = 5;
constexpr int kCenterFormat = 7;
constexpr int kGeneratorFormat = 8;

constexpr int kMaxLength = 201;
constexpr int kMaxRadius = 100;
constexpr int kDefaultLength = 11;
constexpr int kDefaultRadius = 5;
constexpr int kDefaultSide = 10;
constexpr std::size_t kMaxCountryNameLength = 100;

// Each old colour, with what it means now.
constexpr std::array<std::pair<Color, MigratedColor>, 13> kRetiredColors = {{
    {rgb(0x240046), {rgb(0x05040a), ""}},
    {rgb(0x495057), {rgb(0x3a3530), ""}},
    {rgb(0xffd60a), {rgb(0x0d1b2a), "star"}},
    {rgb(0x118ab2), {rgb(0x0d1b2a), "planet"}},
    {rgb(0x06ffa5), {rgb(0x7b2cbf), ""}},
    {rgb(0x90e0ef), {rgb(0x7b2cbf), ""}},
    {rgb(0xb3e5fc), {rgb(0xd6e8f2), ""}},
    {rgb(0x0288d1), {rgb(0x1f5e86), ""}},
    {rgb(0x01579b), {rgb(0x1f5e86), ""}},
    {rgb(0x546e7a), {rgb(0x5e6b7a), ""}},
    {rgb(0x37474f), {rgb(0x5e6b7a), ""}},
    {rgb(0xbbdefb), {rgb(0xbfe3f2), ""}},
    {rgb(0xe0f7fa), {rgb(0xe4ecf5), ""}},
}};

constexpr NameTable<Orientation, 4> kStoredOrientations = {{{"pointy-top", Orientation::PointyTop},
                                                            {"flat-top", Orientation::FlatTop},
                                                            {"orthogonal", Orientation::PointyTop},
                                                            {"diagonal", Orientation::PointyTop}}};
constexpr NameTable<Pointing, 2> kStoredPointings = {
    {{"point-up", Pointing::Up}, {"point-down", Pointing::Down}}};

// The app lets fractions pass. If rounding gives other tiles than it made, its own are kept.
int read_size(JsonView json, double lowest, double highest) {
    return read_fixed_point(json, lowest, highest, 1);
}

int read_size_or(JsonView json, std::string_view key, int fallback) {
    const std::optional<JsonView> size = json.find(key);
    return size ? read_size(*size, 0, kMaxRadius) : fallback;
}

void read_shape(JsonView json, int format, Layout& layout) {
    layout.width = read_size(json["width"], 1, kMaxLength);
    if (format < kNoSquareBoardsFormat && json["boardShape"].text() == "square") {
        const int size = read_size_or(json, "size", 0);
        layout.shape = BoardShape::Rectangle;
        layout.width = size >= 1 ? size : layout.width;
        layout.height = layout.width;
        return;
    }
    layout.shape = json["boardShape"].choice(kBoardShapes, "board shape");
    layout.height = read_size(json["height"], 1, kMaxLength);
    layout.side = std::max(1, read_size_or(json, "size", kDefaultSide));
    const int radius = read_size_or(json, "radius", kDefaultRadius);
    layout.layers = layout.tile == TileShape::Triangle ? std::max(radius, 1) : radius + 1;
}

int read_generator(JsonView json) {
    const std::int64_t generator = json.long_integer(1, kMaxSafeInteger);
    return json.locate(
        [&] { return checked_version(generator, kLatestLayoutGenerator, "generator"); });
}

Country read_country(JsonView json) {
    Country country{json["country"].text()};
    if (trim(country.name).empty() || count_characters(country.name) > kMaxCountryNameLength) {
        json["country"].refuse(fmt::format("a name has 1 to {} characters", kMaxCountryNameLength));
    }
    if (const std::optional<JsonView> parts = json.find("countryParts")) {
        country.islands = parts->choice(kIslands, "choice of islands");
    } else if (const std::optional<JsonView> main = json.find("countryMain")) {
        country.islands = main->boolean() ? Islands::Nearby : Islands::All;
    }
    read_optional(json, "countryBorders", country.borders);
    return country;
}

int stored_radius(const Layout& layout) {
    return layout.layers - (layout.tile == TileShape::Triangle ? 0 : 1);
}

// The width and height, which the app stores for every shape.
std::pair<int, int> stored_size(const Layout& layout) {
    if (layout.uses_width()) {
        return {layout.width, layout.height};
    }
    if (layout.uses_layers()) {
        const int across = 2 * stored_radius(layout) + (layout.center == Center::OnTile ? 1 : 2);
        return {across, across};
    }
    const int side = layout.uses_side() ? layout.side : kDefaultLength;
    return {side, side};
}

int max_width(BoardShape shape) {
    if (shape == BoardShape::Country) {
        return kWidestProtogamesCountry;
    }
    return shape == BoardShape::Triangle ? kMaxRadius : kMaxLength;
}

}  // namespace

int checked_version(std::int64_t version, int latest, std::string_view what) {
    if (version > latest) {
        fail("{} {} is newer than the {} that this program reads; upgrade Tilewright", what,
             version, latest);
    }
    return static_cast<int>(version);
}

BoardConfig read_board_config(JsonView json, int format) {
    BoardConfig config;
    Layout& layout = config.layout;
    layout.tile = json["gridType"].choice(kTileShapes, "tile shape");
    read_shape(json, format, layout);
    read_optional(json, "orientation", layout.orientation, kStoredOrientations, "orientation");
    read_optional(json, "triangleOrientation", layout.points, kStoredPointings,
                  "triangle orientation");
    const bool has_center = format >= kCenterFormat || json.find("center");
    layout.center =
        has_center ? json["center"].choice(kCenters, "centre") : usual_center(layout.tile);
    layout.generator = format >= kGeneratorFormat ? read_generator(json["generator"]) : 1;
    if (layout.shape == BoardShape::Country) {
        config.country = read_country(json);
    }
    return config;
}

BoardConfig read_link_config(JsonView json, int format) {
    Json complete = Json::object({{"width", kDefaultLength}, {"height", kDefaultLength}});
    for (const auto& [key, value] : json.members()) {
        if (key == "radius" || key == "size") {
            value.integer(1, kMaxRadius);
        }
        complete.set(key, value.json());
    }
    // Read as a format from before centres and generators were required.
    BoardConfig config = json.locate(
        [&] { return read_board_config(JsonView(complete), std::min(format, kCenterFormat - 1)); });
    if (config.country && config.layout.width > kWidestProtogamesCountry) {
        json["width"].refuse(
            fmt::format("a country is at most {} tiles across", kWidestProtogamesCountry));
    }
    return config;
}

Json link_config_json(const Area& area) {
    const Layout& layout = area.layout;
    const auto [width, height] = stored_size(layout);
    const int widest = max_width(layout.shape);
    if (width > widest || height > kMaxLength) {
        fail(
            "the board is {} by {} tiles, and Protogames opens this shape at most {} across and {} "
            "down",
            width, height, widest, kMaxLength);
    }
    Json json = Json::object(
        {{"gridType", name_of(kTileShapes, layout.tile)},
         {"orientation", name_of(kOrientations, layout.orientation)},
         {"boardShape", name_of(kBoardShapes, layout.shape)},
         {"width", width},
         {"height", height},
         {"radius", layout.uses_layers() ? stored_radius(layout) : kDefaultRadius},
         {"size", layout.uses_side() ? layout.side : kDefaultSide},
         {"triangleOrientation", name_of(kStoredPointings, layout.points)},
         {"center", name_of(kCenters, layout.uses_layers() ? layout.center : Center::OnTile)}});
    if (layout.shape == BoardShape::Country) {
        const Country country = area.country.value_or(Country{"outline"});
        // Under the name of a real country, the app would cut that one instead.
        const bool has_atlas_name = atlas_outline(country.name) && !matching_atlas_area(area);
        json.set("country", has_atlas_name ? country.name + " (own outline)"
                                           : std::string(first_characters(country.name,
                                                                          kMaxCountryNameLength)));
        json.set("countryParts", name_of(kIslands, country.islands))
            .set("countryBorders", country.borders);
    }
    return json;
}

Json board_config_json(const Area& area) {
    return link_config_json(area).set("generator", area.layout.generator);
}

std::optional<Area> matching_atlas_area(const Area& area) {
    const int width = area.layout.width;
    if (!area.country || area.has_free_polygons() || !area.layout.removed.empty() ||
        width < kMinCountryWidth || width > kWidestProtogamesCountry) {
        return std::nullopt;
    }
    const std::optional<Outline> outline = atlas_outline(area.country->name);
    if (!outline) {
        return std::nullopt;
    }
    Area generated = country_area(area.layout, *outline, area.country->islands);
    generated.country = area.country;
    return generated.layout.runs == area.layout.runs ? std::optional(std::move(generated))
                                                     : std::nullopt;
}

MigratedColor migrate_color(Color color, int format) {
    for (const auto& [retired, replacement] : kRetiredColors) {
        if (format < kNewColorsFormat && retired == color) {
            return replacement;
        }
    }
    return {color, ""};
}

}  // namespace tw::protogames
