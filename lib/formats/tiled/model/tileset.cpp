#include "formats/tiled/model/tileset.hpp"

#include "formats/tiled/model/limits.hpp"
#include "image/data_url.hpp"

namespace tw::tiled {
namespace {

constexpr int kMaxArtSide = static_cast<int>(kMaxImageSide);

constexpr NameTable<Point, 10> kAnchors = {{{"unspecified", {0, 1}},
                                            {"topleft", {0, 0}},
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

ImageRegion read_own_image(JsonView tile, ImageStore& images) {
    ImageRegion art = images.image_of(tile);
    art.left = integer_of(tile, "x", 0, art.width - 1);
    art.top = integer_of(tile, "y", 0, art.height - 1);
    const int width = integer_of(tile, "width", 0, art.width - art.left);
    const int height = integer_of(tile, "height", 0, art.height - art.top);
    art.width = width > 0 ? width : art.width - art.left;
    art.height = height > 0 ? height : art.height - art.top;
    return art;
}

TileInfo read_tile_info(JsonView tile, ImageStore& images) {
    TileInfo info{class_of(tile), read_properties(tile)};
    if (const std::vector<JsonView> frames = tile.items_of("animation"); !frames.empty()) {
        info.first_frame = read_tile_number(frames.front()["tileid"]);
    }
    if (!tile.text_of("image").empty()) {
        info.art = read_own_image(tile, images);
    }
    return info;
}

}  // namespace

Color ImageRegion::at(int x, int y) const {
    const Color color = image->pixels[static_cast<std::size_t>(top + y) * image->width + left + x];
    return color == transparent_color ? Color{.alpha = 0} : color;
}

ImageStore::ImageStore(JsonView map) {
    for (const auto& [name, url] : map.members_of("images")) {
        entries_.emplace(name, Entry{url});
    }
}

ImageRegion ImageStore::image_of(JsonView owner) {
    const std::string& name = owner["image"].text();
    const auto found = entries_.find(name);
    if (found == entries_.end()) {
        owner["image"].refuse(fmt::format("the map does not hold the image {}", quote(name)));
    }
    Entry& entry = found->second;
    if (!entry.image) {
        entry.image = std::make_shared<Image>(at_place(fmt::format("image {}", quote(name)), [&] {
            return decode_image(read_data_url(entry.url.text()));
        }));
        pixels_ += std::ssize(entry.image->pixels);
    }
    if (pixels_ > kMaxPixelsInImages) {
        fail("the images together are over the limit of {}", count_of(kMaxPixelsInImages, "pixel"));
    }
    return {entry.image,
            0,
            0,
            entry.image->width,
            entry.image->height,
            color_of(owner, "transparentcolor")};
}

Tileset::Tileset(JsonView json, ImageStore& images)
    : name(json.text_of("name")),
      first_gid(static_cast<Gid>(json["firstgid"].integer(1, kTileIdMask))),
      image_name(json.text_of("image")),
      properties(read_properties(json)),
      fits_cell(json.text_of("tilerendersize") == "grid"),
      keeps_aspect(json.text_of("fillmode") == "preserve-aspect-fit") {
    if (const std::optional<JsonView> shift = json.find("tileoffset")) {
        offset = {pixels_of(*shift, "x"), pixels_of(*shift, "y")};
    }
    if (const std::optional<JsonView> alignment = json.find("objectalignment")) {
        anchor = alignment->choice(kAnchors, "alignment");
    }
    if (!image_name.empty()) {
        read_sheet(json, images);
    }
    for (const JsonView tile : json.items_of("tiles")) {
        tile_infos_[read_tile_number(tile["id"])] = read_tile_info(tile, images);
    }
}

// Like Tiled, this goes by the image and not by `columns` and `tilecount`, which may be stale.
void Tileset::read_sheet(JsonView json, ImageStore& images) {
    ImageRegion tile = images.image_of(json);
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

Gid Tileset::size() const {
    return std::max<Gid>(columns_ * rows_,
                         tile_infos_.empty() ? 0 : tile_infos_.rbegin()->first + 1);
}

const TileInfo& Tileset::info(Gid number) const {
    static const TileInfo nothing;
    const auto found = tile_infos_.find(number);
    return found != tile_infos_.end() ? found->second : nothing;
}

}  // namespace tw::tiled
