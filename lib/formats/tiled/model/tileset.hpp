// Tilesets: which pixels a gid stands for, and what its author said about it.
#pragma once

#include <map>
#include <memory>
#include <optional>

#include "formats/tiled/model/fields.hpp"
#include "formats/tiled/model/gids.hpp"
#include "image/image.hpp"

namespace tw::tiled {

// A rectangle of an image.
struct Cutout {
    std::shared_ptr<const Image> image;
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;
    std::optional<Color> see_through;

    Point size() const { return {1.0 * width, 1.0 * height}; }
    Color at(int x, int y) const;
};

// Decodes each of a map's `images` once, when it is first asked for.
class Album {
public:
    explicit Album(JsonView map);

    // The whole of the image that `owner` names.
    Cutout image_of(JsonView owner);

private:
    struct Entry {
        JsonView url;
        std::shared_ptr<const Image> image;
    };

    std::map<std::string, Entry, std::less<>> entries_;
    std::int64_t pixels_ = 0;
};

struct TileNotes {
    std::string type;
    Properties properties;
    std::optional<Gid> first_frame;  // Of an animation.
    std::optional<Cutout> art;       // In a collection of images.
};

struct Tileset {
    Tileset(JsonView json, Album& album);

    // By a tile's number within the set. Empty if there is no such tile.
    std::optional<Cutout> art(Gid number) const;
    const TileNotes& notes(Gid number) const;

    // One more than the highest number.
    Gid size() const;

    std::string name;
    Gid first_gid = 1;
    std::string image_name;
    Properties properties;
    Point offset;
    Point anchor{0, 1};  // Of tile objects, in shares of their size.
    bool fits_cell = false;
    bool keeps_aspect = false;

private:
    void read_sheet(JsonView json, Album& album);

    std::optional<Cutout> first_tile_;  // Of a sheet.
    int spacing_ = 0;
    int columns_ = 0;
    int rows_ = 0;
    std::map<Gid, TileNotes> notes_;
};

}  // namespace tw::tiled
