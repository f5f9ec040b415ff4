#include "output/svg_syntax.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

namespace tw::svg {
namespace {

constexpr int kPlaces = 2;
constexpr int kPositionPlaces = 1;
constexpr int kOpacityPlaces = 3;

}  // namespace

std::string number(double length) {
    return format_decimal(length * kUnits, kPlaces);
}

std::string css_string(std::string_view text) {
    std::string quoted = "'";
    for (const char letter : text) {
        if (letter == '\'' || letter == '\\') {
            quoted += '\\';
        }
        quoted += letter;
    }
    return escape_xml(quoted + "'");
}

std::string path_data(const Path& path, Point origin) {
    constexpr std::string_view kLetters = "MLCZ";  // In the order of Path::Verb.
    std::string data;
    path.for_each([&](Path::Verb verb, std::span<const Point> points) {
        data += kLetters[static_cast<std::size_t>(verb)];
        const char* separator = "";
        for (const Point point : points) {
            data.append(separator).append(number(point.x - origin.x));
            data.append(" ").append(number(point.y - origin.y));
            separator = " ";
        }
    });
    return data;
}

std::string position(Point point) {
    const auto attribute = [](char name, double length) {
        const std::string value = format_decimal(length * kUnits, kPositionPlaces);
        return value == "0" ? "" : fmt::format(R"( {}="{}")", name, value);
    };
    return attribute('x', point.x) + attribute('y', point.y);
}

std::string extent(const Box& box) {
    return fmt::format(R"( x="{}" y="{}" width="{}" height="{}")", number(box.low.x),
                       number(box.low.y), number(box.width()), number(box.height()));
}

std::string transform(const Transform& placement) {
    return fmt::format(" transform=\"translate({} {}){}\"", number(placement.offset.x),
                       number(placement.offset.y),
                       placement.scale == 1 ? "" : fmt::format(" scale({:.6g})", placement.scale));
}

std::string rotation(double degrees, Point pivot) {
    return degrees == 0
               ? ""
               : fmt::format(" transform=\"rotate({} {} {})\"", format_decimal(degrees, kPlaces),
                             number(pivot.x), number(pivot.y));
}

std::string paint(std::string_view property, Color color) {
    std::string text = fmt::format(R"( {}="{}")", property, color_text(color));
    if (color.alpha != Color::kFull) {
        const double opacity = static_cast<double>(color.alpha) / Color::kFull;
        text +=
            fmt::format(R"( {}-opacity="{}")", property, format_decimal(opacity, kOpacityPlaces));
    }
    return text;
}

// The root element makes ends and joins round.
std::string paint(const Stroke& stroke) {
    std::string text = paint("stroke", stroke.color);
    text += fmt::format(R"( stroke-width="{}")", number(stroke.width));
    if (stroke.cap == Stroke::Cap::Butt) {
        text += R"( stroke-linecap="butt")";
    }
    if (stroke.dash > 0) {
        text +=
            fmt::format(R"( stroke-dasharray="{} {}")", number(stroke.dash), number(stroke.gap));
    }
    return text;
}

std::string element(const Shape& shape, Point origin) {
    return fmt::format("<path d=\"{}\"{}{}/>\n", path_data(shape.path, origin),
                       shape.fill ? paint("fill", *shape.fill) : R"( fill="none")",
                       shape.stroke ? paint(*shape.stroke) : "");
}

std::string use(std::string_view id, std::string_view attributes) {
    return fmt::format("<use xlink:href=\"#{}\"{}/>\n", id, attributes);
}

std::string Ids::claim(const std::string& wanted) {
    const std::string first = escape_xml(wanted);
    std::string id = first;
    while (!taken_.insert(id).second) {
        id = fmt::format("{}-{}", first, ++repeats_.try_emplace(first, 1).first->second);
    }
    return id;
}

}  // namespace tw::svg
