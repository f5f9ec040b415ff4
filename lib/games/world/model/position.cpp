#include "games/world/model/position.hpp"

namespace tw::world {

Position parse_position(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, ',');
    if (parts.size() != 2) {
        fail("expected a place as X,Y, found {}", quote(text));
    }
    return {from_cells(checked_number(parts[0], -kMaxCoordinate, kMaxCoordinate)),
            from_cells(checked_number(parts[1], -kMaxCoordinate, kMaxCoordinate))};
}

std::string position_text(const Position& place) {
    return fmt::format("{},{}", format_decimal(in_cells(place.x), 3),
                       format_decimal(in_cells(place.y), 3));
}

Dimensions parse_dimensions(std::string_view text, int longest) {
    const std::size_t cross = text.find_first_of("xX");
    if (cross == std::string_view::npos) {
        fail("expected a size as WIDTHxHEIGHT, found {}", quote(text));
    }
    return {static_cast<int>(checked_integer(text.substr(0, cross), 1, longest)),
            static_cast<int>(checked_integer(text.substr(cross + 1), 1, longest))};
}

Json length_json(Fixed length) {
    return length % kCell == 0 ? Json(length / kCell) : Json(in_cells(length));
}

Fixed read_length(JsonView json) {
    return from_cells(json.number(-kMaxCoordinate, kMaxCoordinate));
}

Json position_json(const Position& place) {
    return Json::array({length_json(place.x), length_json(place.y), place.floor});
}

Position read_position(JsonView json) {
    const std::vector<JsonView> parts = json.items(3);
    return {read_length(parts[0]), read_length(parts[1]), parts[2].integer(0, kMaxFloors - 1)};
}

}  // namespace tw::world
