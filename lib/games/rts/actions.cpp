#include "games/rts/actions.hpp"

namespace tw::rts {
namespace {

constexpr std::size_t kMostOrders = 1000;

Id read_id(JsonView json) {
    return json.integer(1, std::numeric_limits<Id>::max());
}

Square read_square(JsonView json) {
    const std::vector<JsonView> both = json.items(2);
    return {both[0].integer(-kFarthestCoordinate, kFarthestCoordinate),
            both[1].integer(-kFarthestCoordinate, kFarthestCoordinate)};
}

std::optional<Square> find_square(JsonView json, std::string_view key) {
    const std::optional<JsonView> square = json.find(key);
    return square ? std::optional(read_square(*square)) : std::nullopt;
}

void read_building_order(JsonView json, Order& order) {
    if (names_a_trainee(order.verb)) {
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
    order.target = target ? read_id(*target) : kNobody;
}

bool needs_a_place(Verb verb) {
    return verb == Verb::Move || verb == Verb::Tunnel || verb == Verb::Build ||
           verb >= Verb::Assault;
}

void read_unit_order(JsonView json, Order& order) {
    const std::vector<JsonView> ids = json["units"].items();
    order.units.resize(ids.size());
    std::ranges::transform(ids, order.units.begin(), read_id);
    order.at = needs_a_place(order.verb) ? read_square(json["at"]) : find_square(json, "at");
    switch (order.verb) {
        case Verb::Stop:
            return json.allow_only({"do", "units"});
        case Verb::Build:
            return read_build(json, order);
        case Verb::Attack:
            return read_attack(json, order);
        case Verb::Tunnel:
        case Verb::Patrol:
            order.to =
                order.verb == Verb::Tunnel ? read_square(json["to"]) : find_square(json, "to");
            return json.allow_only({"do", "units", "at", "to"});
        default:
            return json.allow_only({"do", "units", "at"});
    }
}

}  // namespace

Orders read_action(JsonView action) {
    action.allow_only({"orders"});
    const std::vector<JsonView> items = action.items_of("orders");
    if (items.size() > kMostOrders) {
        action["orders"].refuse(fmt::format("one turn takes at most {} orders", kMostOrders));
    }
    Orders orders(items.size());
    std::ranges::transform(items, orders.begin(), [](JsonView json) {
        Order order{.verb = json["do"].choice(kVerbs, "order")};
        (is_for_units(order.verb) ? read_unit_order : read_building_order)(json, order);
        return order;
    });
    return orders;
}

Json order_json(const Order& order) {
    const Verb verb = order.verb;
    Json json = Json::object({{"do", name_of(kVerbs, verb)}});
    if (is_for_units(verb)) {
        json.set("units", Json::Array(order.units.begin(), order.units.end()));
    }
    if (names_a_trainee(verb)) {
        json.set("kind", name_of(kTrainees, order.trainee));
    } else if (verb == Verb::Build) {
        json.set("kind", name_of(kStructures, order.structure));
    }
    if (verb == Verb::Build && order.facing != kCorners.front().value) {
        json.set("corner", name_of(kCorners, order.facing));
    }
    if (order.at && verb != Verb::Stop) {
        json.set("at", square_json(*order.at));
    }
    if (order.to && (verb == Verb::Tunnel || verb == Verb::Patrol)) {
        json.set("to", square_json(*order.to));
    }
    if (order.target != kNobody) {
        json.set("target", order.target);
    }
    if (order.building != kNobody) {
        json.set("building", order.building);
    }
    return json;
}

Json action_json(const Orders& orders) {
    return Json::object({{"orders", Json::array_of(orders, order_json)}});
}

}  // namespace tw::rts
