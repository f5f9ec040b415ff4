#include "games/rts/actions.hpp"

namespace tw::rts {
namespace {

constexpr std::size_t kMaxOrders = 1000;

Id read_id(JsonView json) {
    return json.integer(1, std::numeric_limits<Id>::max());
}

Coord read_square(JsonView json) {
    const std::vector<JsonView> both = json.items(2);
    return {both[0].integer(-kMaxCoordinate, kMaxCoordinate),
            both[1].integer(-kMaxCoordinate, kMaxCoordinate)};
}

std::optional<Coord> find_square(JsonView json, std::string_view key) {
    const std::optional<JsonView> square = json.find(key);
    return square ? std::optional(read_square(*square)) : std::nullopt;
}

void read_building_order(JsonView json, Order& order) {
    if (names_a_trainee(order.type)) {
        json.allow_only({"do", "kind", "building"});
        order.trainee = json["kind"].choice(kTrainees, "unit");
    } else {
        json.allow_only({"do", "building"});
    }
    if (const std::optional<JsonView> building = json.find("building")) {
        order.building = read_id(*building);
    }
}

void read_build(JsonView json, Order& order) {
    json.allow_only({"do", "units", "at", "kind", "corner"});
    order.structure = json["kind"].choice(kStructures, "building");
    if (const std::optional<JsonView> corner = json.find("corner")) {
        order.facing = corner->choice(kCorners, "corner");
    }
}

void read_attack(JsonView json, Order& order) {
    json.allow_only({"do", "units", "at", "target"});
    const std::optional<JsonView> target = json.find("target");
    if (target.has_value() == order.at.has_value()) {
        json.refuse(R"(an attack needs either "at" or "target")");
    }
    order.target = target ? read_id(*target) : kNoId;
}

bool needs_position(OrderType type) {
    return type == OrderType::Move || type == OrderType::Tunnel || type == OrderType::Build ||
           type >= OrderType::Assault;
}

void read_unit_order(JsonView json, Order& order) {
    std::ranges::transform(json["units"].items(), std::back_inserter(order.units), read_id);
    order.at = needs_position(order.type) ? read_square(json["at"]) : find_square(json, "at");
    switch (order.type) {
        case OrderType::Stop:
            return json.allow_only({"do", "units"});
        case OrderType::Build:
            return read_build(json, order);
        case OrderType::Attack:
            return read_attack(json, order);
        case OrderType::Tunnel:
        case OrderType::Patrol:
            order.to =
                order.type == OrderType::Tunnel ? read_square(json["to"]) : find_square(json, "to");
            return json.allow_only({"do", "units", "at", "to"});
        default:
            return json.allow_only({"do", "units", "at"});
    }
}

}  // namespace

Orders read_action(JsonView action) {
    action.allow_only({"orders"});
    const std::vector<JsonView> items = action.items_of("orders");
    if (items.size() > kMaxOrders) {
        action["orders"].refuse(fmt::format("one turn takes at most {} orders", kMaxOrders));
    }
    Orders orders;
    for (const JsonView json : items) {
        Order& order = orders.emplace_back(Order{.type = json["do"].choice(kOrderTypes, "order")});
        (is_for_units(order.type) ? read_unit_order : read_building_order)(json, order);
    }
    return orders;
}

Json order_json(const Order& order) {
    const OrderType type = order.type;
    Json json = Json::object({{"do", name_of(kOrderTypes, type)}});
    if (is_for_units(type)) {
        json.set("units", Json::Array(order.units.begin(), order.units.end()));
    }
    if (names_a_trainee(type)) {
        json.set("kind", name_of(kTrainees, order.trainee));
    } else if (type == OrderType::Build) {
        json.set("kind", name_of(kStructures, order.structure));
    }
    if (type == OrderType::Build && order.facing != kCorners.front().value) {
        json.set("corner", name_of(kCorners, order.facing));
    }
    if (order.at && type != OrderType::Stop) {
        json.set("at", square_json(*order.at));
    }
    if (order.to && (type == OrderType::Tunnel || type == OrderType::Patrol)) {
        json.set("to", square_json(*order.to));
    }
    if (order.target != kNoId) {
        json.set("target", order.target);
    }
    if (order.building != kNoId) {
        json.set("building", order.building);
    }
    return json;
}

Json action_json(const Orders& orders) {
    return Json::object({{"orders", Json::array_of(orders, order_json)}});
}

}  // namespace tw::rts
