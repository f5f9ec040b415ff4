// Tilesets: which pixels a gid stands for, and what its author said about it.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "formats/tiled/model/fields.hpp"
#include "formats/tiled/model/gids.hpp"
#include "image/image.hpp"

namespace tw::tiled {

// A rectangle of an image.
struct ImageRegion {
    std::shared_ptr<const Image> image;
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;
    std::optional<Color> transparent_color;

    Point size() const { return {1.0 * width, 1.0 * height}; }
    Color at(int x, int y) const;
};

// Decodes each of a map's `images` once, when it is first asked for.
class ImageStore {
public:
    explicit ImageStore(JsonView map);

    // Returns all of the image that `owner` names. Fails if it is missing or over the limits.
    ImageRegion image_of(JsonView owner);

private:
    struct Entry {
        JsonView url;
        std::shared_ptr<const Image> image;
    };

    std::map<std::string, Entry, std::less<>> entries_;
    std::int64_t pixels_ = 0;
};

// What a tileset says about one of its tiles.
struct TileInfo {
    std::string type;
    Properties properties;
    std::optional<Gid> first_frame;  // Only an animated tile has one.
    std::optional<ImageRegion> art;  // Only a tile in a collection of images has its own.
};

struct Tileset {
    Tileset(JsonView json, ImageStore& images);

    // Both take a tile's number within the set, and are empty if there is no such tile.
    std::optional<ImageRegion> art(Gid number) const;
    const TileInfo& info(Gid number) const;

    // One more than the highest number.
    Gid size() const;

    std::string name;
    Gid first_gid = 1;
    std::string image_name;
    Properties properties;
    Point offset;
    Point anchor{0, 1};  // Where tile objects are held, as fractions of their size.
    bool fits_cell = false;
    bool keeps_aspect = false;

private:
    void read_sheet(JsonView json, ImageStore& images);

    std::optional<ImageRegion> first_tile_;  // A collection of images has none.
    int spacing_ = 0;
    int columns_ = 0;
    int rows_ = 0;
    std::map<Gid, TileInfo> tile_infos_;
};

}  // namespace tw::tiled
