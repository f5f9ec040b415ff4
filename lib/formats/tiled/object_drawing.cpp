#include "formats/tiled/object_drawing.hpp"

#include "core/utf8.hpp"
#include "formats/tiled/interpretation.hpp"

namespace tw::tiled {
namespace {

// The measures of Tiled's usual font, as shares of its size.
constexpr double kLinePitch = 1.17;
constexpr double kAscent = 0.93;
constexpr double kLetterWidth = 0.47;  // On the narrow side, since a line that is too long shrinks.

// These are in pixels.
constexpr double kOutlineWidth = 2;
constexpr double kDotRadius = 4;
constexpr double kEmptyShapeSide = 20;

constexpr double kFillOpacity = 0.2;

Color faded_by(Color color, double opacity) {
    color.alpha = static_cast<std::uint8_t>(std::lround(color.alpha * opacity));
    return color;
}

// A scene knows no fonts, so a line is taken to be full at so many letters.
std::vector<std::string> broken_lines(std::string_view text, double most_letters) {
    std::vector<std::string> lines;
    for (const std::string_view paragraph : split(text, '\n')) {
        double letters = Box::kFar;
        bool is_first = true;
        for (const std::string_view word : split(paragraph, ' ')) {
            const auto own = static_cast<double>(count_characters(word));
            if (std::exchange(is_first, false) || letters + 1 + own > most_letters) {
                lines.emplace_back(word);
                letters = own;
            } else {
                (lines.back() += ' ') += word;
                letters += 1 + own;
            }
        }
    }
    return lines;
}

class ObjectDrawer {
public:
    ObjectDrawer(const Map& map, const MapLayer& layer, const Transform& placement)
        : map_(map), layer_(layer), placement_(placement * Transform{1, layer.appearance.offset}) {}

    // As in Tiled, the lines that do not fit into the box are left out.
    void add_text(const Object& object, std::vector<SceneItem>& items) const {
        const TextStyle& style = object.text_style;
        const double pitch = kLinePitch * style.size;
        const double width = object.size.x > 0 ? object.size.x : kEmptyShapeSide * style.size;
        std::string plain = replace_unprintable(object.text);
        std::ranges::replace_if(plain, [](char one) { return one == '\t' || one == '\r'; }, ' ');
        const std::vector<std::string> lines =
            broken_lines(plain, style.wraps ? width / (kLetterWidth * style.size) : Box::kFar);
        const double spare = object.size.y - pitch * static_cast<double>(lines.size());
        double top = spare * style.alignment.y - pitch;
        for (const std::string& line : lines) {
            top += pitch;
            if (trim(line).empty() || top + pitch <= 0 || top >= std::max(object.size.y, 1.0)) {
                continue;
            }
            const Point at{object.size.x * style.alignment.x,
                           top + (kAscent - Text::kBaseline) * style.size};
            items.emplace_back(Text{.text = line,
                                    .at = placement_(map_.pixel_of(object, at)),
                                    .size = style.size * placement_.scale,
                                    .max_width = width * placement_.scale,
                                    .align = style.alignment.x == 0   ? Text::Align::Left
                                             : style.alignment.x == 1 ? Text::Align::Right
                                                                      : Text::Align::Center,
                                    .color = shown(style.color, object),
                                    .bold = style.is_bold,
                                    .italic = style.is_italic,
                                    .angle = object.rotation});
        }
    }

    Shape shape(const Object& object) const {
        Path path = outline(object);
        for (Point& point : path.points) {
            point = placement_(map_.pixel_of(object, point));
        }
        const Color color = shown(std::get<ObjectLayer>(layer_.content).color, object);
        return {std::move(path),
                object.shape == ObjectShape::Polyline
                    ? std::nullopt
                    : std::optional(faded_by(color, kFillOpacity)),
                Stroke{color, kOutlineWidth * placement_.scale}};
    }

private:
    Color shown(Color color, const Object& object) const {
        return faded_by(color, layer_.appearance.opacity * object.opacity);
    }

    static Path outline(const Object& object) {
        const Box box = object.size == Point{} ? box_around({}, {kEmptyShapeSide, kEmptyShapeSide})
                                               : box_at({}, object.size);
        Path path;
        if (object.shape == ObjectShape::Dot) {
            return path.ellipse({}, {kDotRadius, kDotRadius});
        }
        if (object.shape == ObjectShape::Ellipse) {
            return path.ellipse(box.middle(), (box.high - box.low) * 0.5);
        }
        if (object.points.empty()) {
            const double radius = std::max(0.0, std::min(box.width(), box.height()) / 2);
            return path.rectangle(box, object.shape == ObjectShape::Capsule ? radius : 0);
        }
        path.move_to(object.points.front());
        for (const Point point : object.points | std::views::drop(1)) {
            path.line_to(point);
        }
        return object.shape == ObjectShape::Polygon ? path.close() : path;
    }

    const Map& map_;
    const MapLayer& layer_;
    Transform placement_;
};

}  // namespace

SceneLayer object_drawings(const Map& map, const MapLayer& layer, const Transform& placement,
                           bool with_shapes, const Warn& warn) {
    const ObjectDrawer drawer(map, layer, placement);
    SceneLayer drawings{"annotations"};
    std::int64_t simplified = 0;
    for (const Object& object : layer.objects()) {
        if (!object.visible || object.shape == ObjectShape::Tile || is_line(object)) {
            continue;
        }
        if (object.shape == ObjectShape::Text && object.text_style.size > 0) {
            drawer.add_text(object, drawings.items);
            simplified += object.text_style.has_rule ? 1 : 0;
        } else if (with_shapes && object.shape != ObjectShape::Text) {
            drawings.items.emplace_back(drawer.shape(object));
        }
    }
    if (simplified > 0) {
        warn(fmt::format("drawn without underlining or striking out: {}",
                         count_of(simplified, "text")));
    }
    return drawings;
}

}  // namespace tw::tiled
