// Tilesets: which pixels a gid stands for, and what its author said about it.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "formats/tiled/model/bundle.hpp"
#include "formats/tiled/model/fields.hpp"
#include "formats/tiled/model/gids.hpp"
#include "formats/tiled/model/wang_set.hpp"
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

    // The result is empty if it is wholly transparent. A large one is sampled.
    std::optional<Color> average_color() const;
};

// Returns all of the image that `owner` names. Fails if it is missing or over the limits.
ImageRegion image_of(JsonView owner, Bundle& files);

struct Frame {
    Gid number = 0;
    int milliseconds = 0;
};

// What a tileset says about one of its tiles.
struct TileInfo {
    std::string type;
    Properties properties;
    int weight = kUsualWeight;       // How likely it is among tiles that would all do.
    std::vector<Frame> frames;       // Only an animated tile has any.
    std::optional<ImageRegion> art;  // Only a tile in a collection of images has its own.
    std::string fault;               // Why that is missing.

    static constexpr int kUsualWeight = 1000;

    // How long the animation takes, in milliseconds.
    std::int64_t period() const;
};

struct Tileset {
    // A file that is missing is no error yet, but gives a `fault`.
    Tileset(JsonView json, Bundle& files);

    // Both take a tile's number within the set, and are empty if there is no such tile.
    std::optional<ImageRegion> art(Gid number) const;
    const TileInfo& info(Gid number) const;

    // The tile that is drawn for this one, so many milliseconds into its animation.
    Gid frame(Gid number, std::int64_t time) const;

    // The name of the Wang colour that a tile stands for. It is empty if there is none.
    std::string wang_name(Gid number) const;

    // One more than the highest number.
    Gid size() const;

    std::string name;
    Gid first_gid = 1;
    std::string image_name;
    Properties properties;
    Point offset;
    std::optional<Point> anchor;  // Where tile objects are held, as fractions of their size.
    Coord cell_size;              // That of the maps that it is meant for.
    bool has_grid = false;        // Otherwise that is only the size of its largest tile.
    bool is_isometric = false;
    bool fits_cell = false;
    bool keeps_aspect = false;
    std::string fault;  // Why it has no tiles.
    std::map<Gid, TileInfo> tile_infos;
    std::vector<WangSet> wang_sets;
    std::vector<Gid> flips;  // The flags with which its tiles may stand in for others.
    bool prefers_unflipped = false;

private:
    void read_sheet(JsonView json, Bundle& files);

    std::optional<ImageRegion> first_tile_;  // A collection of images has none.
    int spacing_ = 0;
    int columns_ = 0;
    int rows_ = 0;
};

}  // namespace tw::tiled
