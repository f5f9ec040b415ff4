#include "formats/tiled/model/tileset.hpp"

#include <cmath>

#include "formats/tiled/model/limits.hpp"
#include "image/data_url.hpp"

namespace tw::tiled {
namespace {

constexpr int kMaxArtSide = static_cast<int>(kMaxImageSide);

constexpr NameTable<Point, 9> kAnchors = {{{"topleft", {0, 0}},
                                           {"top", {0.5, 0}},
                                           {"topright", {1, 0}},
                                           {"left", {0, 0.5}},
                                           {"center", {0.5, 0.5}},
                                           {"right", {1, 0.5}},
                                           {"bottomleft", {0, 1}},
                                           {"bottom", {0.5, 1}},
                                           {"bottomright", {1, 1}}}};

Gid read_tile_number(JsonView json) {
    return static_cast<Gid>(json.integer(0, kTileIdMask));
}

ImageRegion read_own_image(JsonView tile, Bundle& files) {
    ImageRegion art = image_of(tile, files);
    art.left = integer_of(tile, "x", 0, art.width - 1);
    art.top = integer_of(tile, "y", 0, art.height - 1);
    const int width = integer_of(tile, "width", 0, art.width - art.left);
    const int height = integer_of(tile, "height", 0, art.height - art.top);
    art.width = width > 0 ? width : art.width - art.left;
    art.height = height > 0 ? height : art.height - art.top;
    return art;
}

// Says why the image that `owner` names is not there. The result is empty if it is.
std::string image_fault(JsonView owner, const Bundle& files) {
    const std::string& path = owner["image"].text();
    return is_data_url(path) || files.image_url(path) != nullptr ? "" : files.fault(path);
}

TileInfo read_tile_info(JsonView tile, Bundle& files) {
    constexpr double kMaxProbability = 1e6;
    TileInfo info{class_of(tile), read_properties(tile)};
    if (const std::optional<JsonView> probability = tile.find("probability")) {
        info.weight = static_cast<int>(
            std::ceil(probability->number(0, kMaxProbability) * TileInfo::kUsualWeight));
    }
    for (const JsonView frame : tile.items_of("animation")) {
        info.frames.push_back(
            {read_tile_number(frame["tileid"]), integer_of(frame, "duration", 0, kTileIdMask)});
    }
    if (!tile.text_of("image").empty()) {
        info.fault = image_fault(tile, files);
        info.art = info.fault.empty() ? std::optional(read_own_image(tile, files)) : std::nullopt;
    }
    return info;
}

// Mirroring both ways is a half turn, and with turning one mirror gives all.
std::vector<Gid> allowed_flips(JsonView json) {
    constexpr Gid kBoth = kFlipHorizontal | kFlipVertical;
    const bool across = flag_of(json, "hflip", false);
    const bool down = flag_of(json, "vflip", false);
    const bool turns = flag_of(json, "rotate", false);
    const bool all = turns && (across || down);
    std::vector<Gid> flips;
    for (const auto& [flags, is_allowed] : {std::pair(kFlipHorizontal, across),
                                            {kFlipVertical, down},
                                            {kBoth, turns || (across && down)},
                                            {kFlipDiagonal | kFlipHorizontal, turns},
                                            {kFlipDiagonal | kFlipVertical, turns},
                                            {kFlipDiagonal, false},
                                            {kFlipDiagonal | kBoth, false}}) {
        if (all || is_allowed) {
            flips.push_back(flags);
        }
    }
    return flips;
}

}  // namespace

Color ImageRegion::at(int x, int y) const {
    const Color color = image->pixels[static_cast<std::size_t>(top + y) * image->width + left + x];
    return color == transparent_color ? Color{.alpha = 0} : color;
}

std::optional<Color> ImageRegion::average_color() const {
    constexpr int kSamplesAcross = 64;
    std::array<std::int64_t, 3> sums{};
    std::int64_t weight = 0;
    for (int y = 0; y < height; y += 1 + height / kSamplesAcross) {
        for (int x = 0; x < width; x += 1 + width / kSamplesAcross) {
            const Color color = at(x, y);
            const std::int64_t alpha = color.alpha;
            sums = {sums[0] + color.red * alpha, sums[1] + color.green * alpha,
                    sums[2] + color.blue * alpha};
            weight += alpha;
        }
    }
    const auto mean = [weight](std::int64_t sum) {
        return static_cast<std::uint8_t>(sum / weight);
    };
    return weight > 0 ? std::optional(Color{mean(sums[0]), mean(sums[1]), mean(sums[2])})
                      : std::nullopt;
}

ImageRegion image_of(JsonView owner, Bundle& files) {
    const std::shared_ptr<const Image> image = files.image(owner["image"].text());
    return {image, 0, 0, image->width, image->height, color_of(owner, "transparentcolor")};
}

std::int64_t TileInfo::period() const {
    std::int64_t total = 0;
    for (const Frame& frame : frames) {
        total += frame.milliseconds;
    }
    return total;
}

Tileset::Tileset(JsonView json, Bundle& files)
    : name(json.text_of("name")),
      first_gid(static_cast<Gid>(json["firstgid"].integer(1, kTileIdMask))),
      image_name(json.text_of("image")),
      properties(read_properties(json)),
      fits_cell(json.text_of("tilerendersize") == "grid"),
      keeps_aspect(json.text_of("fillmode") == "preserve-aspect-fit") {
    cell_size = {integer_of(json, "tilewidth", 0, kTileIdMask),
                 integer_of(json, "tileheight", 0, kTileIdMask)};
    if (const std::optional<JsonView> grid = json.find("grid")) {
        const Coord size{integer_of(*grid, "width", 0, kTileIdMask),
                         integer_of(*grid, "height", 0, kTileIdMask)};
        // Tiled gives a collection of images a grid of one pixel.
        has_grid = size.x > 1 && size.y > 1;
        cell_size = has_grid ? size : cell_size;
        is_isometric = grid->text_of("orientation") == "isometric";
    }
    if (const std::optional<JsonView> shift = json.find("tileoffset")) {
        offset = {pixels_of(*shift, "x"), pixels_of(*shift, "y")};
    }
    if (json.text_of("objectalignment", "unspecified") != "unspecified") {
        anchor = json["objectalignment"].choice(kAnchors, "alignment");
    }
    if (const std::optional<JsonView> transformations = json.find("transformations")) {
        flips = allowed_flips(*transformations);
        prefers_unflipped = flag_of(*transformations, "preferuntransformed", false);
    }
    if (const std::string source = json.text_of("source"); !source.empty()) {
        fault = files.fault(source);
    } else if (!image_name.empty()) {
        fault = image_fault(json, files);
    }
    if (!image_name.empty() && fault.empty()) {
        read_sheet(json, files);
    }
    for (const JsonView tile : json.items_of("tiles")) {
        tile_infos[read_tile_number(tile["id"])] = read_tile_info(tile, files);
    }
    wang_sets = read_wang_sets(json);
}

// Like Tiled, this goes by the image and not by `columns` and `tilecount`, which may be stale.
void Tileset::read_sheet(JsonView json, Bundle& files) {
    ImageRegion tile = image_of(json, files);
    const int margin = integer_of(json, "margin", 0, kMaxArtSide);
    spacing_ = integer_of(json, "spacing", 0, kMaxArtSide);
    tile.left = margin;
    tile.top = margin;
    tile.width = json["tilewidth"].integer(1, kMaxArtSide);
    tile.height = json["tileheight"].integer(1, kMaxArtSide);
    columns_ = std::max(0, (tile.image->width - margin + spacing_) / (tile.width + spacing_));
    rows_ = std::max(0, (tile.image->height - margin + spacing_) / (tile.height + spacing_));
    first_tile_ = std::move(tile);
}

std::optional<ImageRegion> Tileset::art(Gid number) const {
    if (!first_tile_) {
        return info(number).art;
    }
    const auto index = static_cast<int>(number);
    if (index >= columns_ * rows_) {
        return std::nullopt;
    }
    ImageRegion tile = *first_tile_;
    tile.left += index % columns_ * (tile.width + spacing_);
    tile.top += index / columns_ * (tile.height + spacing_);
    return tile;
}

Gid Tileset::frame(Gid number, std::int64_t time) const {
    const TileInfo& tile = info(number);
    time %= std::max<std::int64_t>(tile.period(), 1);
    for (const Frame& step : tile.frames) {
        if (time == 0 || time < step.milliseconds) {
            return step.number;
        }
        time -= step.milliseconds;
    }
    return number;
}

std::string Tileset::wang_name(Gid number) const {
    for (const WangSet& set : wang_sets) {
        const auto found = set.tiles.find(number);
        const WangColor color = found != set.tiles.end() ? set.main_color(found->second) : kNoColor;
        if (color != kNoColor) {
            return set.colors[color - 1];
        }
    }
    return "";
}

Gid Tileset::size() const {
    return std::max<Gid>(columns_ * rows_, tile_infos.empty() ? 0 : tile_infos.rbegin()->first + 1);
}

const TileInfo& Tileset::info(Gid number) const {
    static const TileInfo nothing;
    const auto found = tile_infos.find(number);
    return found != tile_infos.end() ? found->second : nothing;
}

}  // namespace tw::tiled
