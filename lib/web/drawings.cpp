#include "web/drawings.hpp"

#include "core/text.hpp"

namespace tw {
namespace {

constexpr int kLengthPlaces = 3;

Json shape_json(const Shape& shape) {
    Json json = Json::object({{"path", outline_text(shape.path)}});
    if (shape.fill) {
        json.set("fill", tint_text(*shape.fill));
    }
    if (shape.stroke) {
        json.set("stroke", tint_text(shape.stroke->color))
            .set("width", rounded_json(shape.stroke->width));
    }
    return json;
}

Json picture_json(const Picture& picture) {
    return Json::object(
        {{"url", picture.bitmap->data_url}, {"box", rounded_box_json(picture.box)}});
}

}  // namespace

Json DrawingList::add(const SharedDrawing& drawing) {
    if (!drawing) {
        return {};
    }
    if (const auto known = places_.find(drawing); known != places_.end()) {
        return known->second;
    }
    Json json = Json::object();
    json.set("shapes", Json::array_of(drawing->shapes, shape_json));
    json.set("parts", Json::array_of(drawing->parts, [this](const Stamp& part) {
                 const auto& [scale, offset] = part.placement;
                 return Json::array({add(part.drawing), rounded_json(scale), rounded_json(offset.x),
                                     rounded_json(offset.y)});
             }));
    if (const auto& clip = drawing->clip) {
        json.set("clip", outline_text(*clip));
    }
    if (const auto& picture = drawing->picture) {
        json.set("picture", picture_json(*picture));
    }
    list_.push(std::move(json));
    return places_.emplace(drawing, places_.size()).first->second;
}

std::string outline_text(const Path& path) {
    constexpr std::string_view kLetters = "MLCZ";  // In the order of Path::Verb.
    std::string text;
    path.for_each([&](Path::Verb verb, std::span<const Point> points) {
        text += kLetters[static_cast<int>(verb)];
        for (const Point point : points) {
            text += fmt::format("{} {} ", format_decimal(point.x, kLengthPlaces),
                                format_decimal(point.y, kLengthPlaces));
        }
    });
    return text;
}

Json rounded_json(double length) {
    return round_decimal(length, kLengthPlaces);
}

Json rounded_box_json(const Box& box) {
    return Json::array_of(std::array{box.low.x, box.low.y, box.width(), box.height()},
                          rounded_json);
}

}  // namespace tw
