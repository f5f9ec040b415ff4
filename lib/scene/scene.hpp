// A picture as a plain display list. Views build one from a project; PNG, SVG and PDF draw it and
// know nothing of boards or games. A board's scene is in tile sizes, a page's in millimetres.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/color.hpp"
#include "grid/grid.hpp"
#include "image/image.hpp"
#include "image/pixel.hpp"
#include "scene/path.hpp"
#include "scene/pixel_window.hpp"

namespace tw {

// How an outline is drawn. Joins are always round.
struct Stroke {
    enum class Cap : std::uint8_t { Round, Butt };

    Color color;
    double width = 0;
    Cap cap = Cap::Round;
    double dash = 0;  // Solid if 0.
    double gap = 0;
};

struct Shape {
    Path path;
    std::optional<Color> fill;
    std::optional<Stroke> stroke;
};

struct Bitmap {
    int width = 0;
    int height = 0;
    std::vector<Pixel> pixels;
    std::string data_url;  // The file that it came from, if any, for formats that embed one.

    // A picture from an SVG file has this in place of pixels, and its size gives only its shape.
    std::string svg;
    std::string owner;  // What messages call it.

    // Returns its bounds, in pixels.
    Box box() const { return {{}, {1.0 * width, 1.0 * height}}; }
};

Bitmap to_bitmap(const Image& image);

// A bitmap stretched over a box.
struct Picture {
    std::shared_ptr<const Bitmap> bitmap;
    Box box;
    bool is_pixel_art = false;  // Its pixels stay square when it is enlarged.
    double angle = 0;           // In degrees, clockwise about the origin.
};

// A picture that may be too large to hold, and so is painted piece by piece.
class PixelSource {
public:
    virtual ~PixelSource() = default;

    virtual const Rect& bounds() const = 0;
    // Paints over what the window holds. Any number of threads may call this at once.
    virtual void paint(const PixelWindow& window) const = 0;
};

// Places such a picture in a scene.
struct PixelArt {
    std::shared_ptr<const PixelSource> source;
    Transform placement;  // From the source's pixels to the scene.

    Box bounds() const;

    // Paints at least what lies in `window`, if anything does. Fails if that is too much to hold.
    std::optional<Picture> part(const Box& window) const;
};

struct Drawing;
using SharedDrawing = std::shared_ptr<const Drawing>;

// One use of a drawing.
struct Stamp {
    SharedDrawing drawing;
    Transform placement;
};

// What is drawn in many places but stored once.
struct Drawing {
    std::string name;
    std::vector<Shape> shapes;
    std::optional<Picture> picture;  // Under the shapes.
    std::optional<Path> clip;

    // A drawing may instead be a group of other drawings, and then holds nothing else.
    std::vector<Stamp> parts;
};

// One line of text. Views know no fonts, so they give a width and the output shrinks it to fit.
struct Text {
    enum class Align : std::uint8_t { Left, Center, Right };

    // These are shares of the size: how far below `at` the baseline is, and the halo's stroke.
    static constexpr double kBaseline = 0.36;
    static constexpr double kHaloWidth = 0.26;

    std::string text;  // Printable UTF-8.
    Point at;          // Halfway up a capital letter.
    double size = 0;
    double max_width = 0;
    Align align = Align::Center;
    Color color;
    bool bold = false;
    std::optional<Color> halo;
    std::string font;  // A family; empty for the usual one.
    bool italic = false;
    double angle = 0;  // In degrees, clockwise about `at`.

    // Returns where the text begins if it is this wide.
    double left(double width) const {
        return at.x - (align == Align::Left ? 0 : align == Align::Center ? width / 2 : width);
    }
};

// Text of any length. The output breaks it into lines, and warns if it does not fit.
struct TextBlock {
    static constexpr double kLinePitch = 1.22;  // As a share of the size.

    // It may have line breaks, and wraps at `max_width`. `at` is halfway down the block.
    Text text;
    double max_height = Box::kFar;
    double min_size = Box::kFar;  // It may shrink to this in order to fit.
    std::string place;            // What a warning calls it.
};

// Returns the width and height that the output will give a block.
using MeasureText = std::function<Point(const TextBlock&)>;

// What tiles of one look share. The form and texture are measured from a tile's centre.
struct Face {
    std::string name;
    Form form;
    Color color;
    SharedDrawing texture;  // May be null.

    // Returns the flat colour. If that is opaque, a hairline of it covers the seams.
    Shape shape(Point center, double hairline) const;
};

// Tiles that must meet without seams. Each back end has its own best way to do that.
struct Tiling {
    std::shared_ptr<const Grid> grid;
    std::vector<Face> faces;
    std::vector<std::int32_t> face_numbers;  // By tile.

    const Face& face(Tile tile) const { return faces[face_numbers[tile]]; }
};

struct Scene;

// Another scene inside this one: a viewport, a minimap, a board on a page.
struct Inset {
    std::shared_ptr<const Scene> scene;
    Transform placement;
    std::optional<Box> window;  // The part that shows, in its own units; else all of it.
};

using SceneItem = std::variant<Tiling, Shape, Stamp, Text, TextBlock, Inset, PixelArt>;

struct SceneLayer {
    std::string name;
    std::vector<SceneItem> items;
};

struct Scene {
    Box bounds;
    std::vector<SceneLayer> layers;  // From the bottom.

    // Puts a layer on top, unless it is empty.
    void add(SceneLayer layer);

    // Calls visit(item) with every item as its own type, from the bottom.
    template <typename Visit>
    void for_each_item(Visit visit) const {
        for (const SceneLayer& layer : layers) {
            for (const SceneItem& item : layer.items) {
                std::visit(visit, item);
            }
        }
    }
};

// Returns a copy that is turned clockwise about its origin.
SharedDrawing turned(const SharedDrawing& drawing, double degrees);

// Each of these boxes holds all that is drawn, and may be somewhat larger.
Box bounds_of(const Shape& shape);
Box bounds_of(const Drawing& drawing);
Box bounds_of(const Stamp& stamp);
Box bounds_of(const Text& text);
Box bounds_of(const Face& face);

// Returns the tiles that may show in `window`, in order.
std::vector<Tile> tiles_within(const Tiling& tiling, const Box& window);

}  // namespace tw
