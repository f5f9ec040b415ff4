#include "scene/scene.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "image/image.hpp"

namespace tw {

Box PixelArt::bounds() const {
    return placement(pixel_bounds(source->bounds()));
}

std::optional<Picture> PixelArt::part(const Box& window) const {
    constexpr std::int64_t kMaxPixels = std::int64_t{1} << 26;
    const Rect box = reach_of(window, placement.inverse()) & source->bounds();
    if (box.empty()) {
        return std::nullopt;
    }
    const std::int64_t size = std::int64_t{box.width()} * box.height();
    if (size > kMaxPixels || std::max(box.width(), box.height()) > kMaxImageSide) {
        fail(
            "an SVG or a PDF page holds at most {} of artwork, {} to a side; draw a part, or a PNG",
            count_of(kMaxPixels, "pixel"), kMaxImageSide);
    }
    Bitmap bitmap{box.width(), box.height(), std::vector<Pixel>(size)};
    source->paint({bitmap.pixels.data(), box.width(), box});
    return Picture{std::make_shared<Bitmap>(std::move(bitmap)), placement(pixel_bounds(box)), true};
}

Bitmap to_bitmap(const Image& image) {
    Bitmap bitmap{image.width, image.height, std::vector<Pixel>(image.pixels.size())};
    std::ranges::transform(image.pixels, bitmap.pixels.begin(), to_pixel);
    return bitmap;
}

Shape Face::shape(Point center, double hairline) const {
    Shape result{Path().polygon(form, {1, center}), color};
    if (color.alpha == Color::kFull) {
        result.stroke = {color, hairline};
    }
    return result;
}

void Scene::add(SceneLayer layer) {
    if (!layer.items.empty()) {
        layers.push_back(std::move(layer));
    }
}

SharedDrawing turned(const SharedDrawing& drawing, double degrees) {
    if (!drawing || degrees == 0) {
        return drawing;
    }
    auto copy = std::make_shared<Drawing>(*drawing);
    const auto turn = [degrees](Path& path) {
        for (Point& point : path.points) {
            point = turned(point, degrees);
        }
    };
    for (Shape& shape : copy->shapes) {
        turn(shape.path);
    }
    if (std::optional<Path>& clip = copy->clip) {
        turn(*clip);
    }
    if (std::optional<Picture>& picture = copy->picture) {
        picture->angle += degrees;
    }
    for (Stamp& part : copy->parts) {
        part = {turned(part.drawing, degrees),
                {part.placement.scale, turned(part.placement.offset, degrees)}};
    }
    return copy;
}

Box bounds_of(const Shape& shape) {
    return bounds_of(shape.path.points).widened(shape.stroke ? shape.stroke->width / 2 : 0);
}

Box bounds_of(const Drawing& drawing) {
    if (drawing.clip) {
        return bounds_of(drawing.clip->points);
    }
    Box box = drawing.picture ? turned(drawing.picture->box, drawing.picture->angle) : Box{};
    for (const Shape& shape : drawing.shapes) {
        box.include(bounds_of(shape));
    }
    for (const Stamp& part : drawing.parts) {
        box.include(bounds_of(part));
    }
    return box;
}

Box bounds_of(const Stamp& stamp) {
    return stamp.placement(bounds_of(*stamp.drawing));
}

Box bounds_of(const Text& text) {
    const Box upright = box_at({text.left(text.max_width) - text.at.x, 0}, {text.max_width, 0});
    return turned(upright.widened(text.size), text.angle).moved(text.at);
}

Box bounds_of(const Face& face) {
    Box box = bounds_of(face.form);
    if (face.texture) {
        box.include(bounds_of(*face.texture));
    }
    return box;
}

std::vector<Tile> tiles_within(const Tiling& tiling, const Box& window) {
    std::vector<Box> boxes;
    boxes.reserve(tiling.faces.size());
    for (const Face& face : tiling.faces) {
        boxes.push_back(bounds_of(face));
    }
    std::vector<Tile> tiles;
    for (const Tile tile : tiling.grid->tiles()) {
        if (boxes[tiling.face_numbers[tile]].moved(tiling.grid->center(tile)).touches(window)) {
            tiles.push_back(tile);
        }
    }
    return tiles;
}

}  // namespace tw
