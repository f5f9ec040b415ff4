#include "games/world/rules/input.hpp"

#include "json/fields.hpp"

namespace tw::world {

PlayerInput input_for(RouteStep move) {
    return move == RouteStep::Upstairs ? PlayerInput{.button = Button::Floor}
                                       : PlayerInput{kHeadings[static_cast<int>(move)].value};
}

PlayerInput read_input(JsonView json) {
    json.allow_only({"move", "ticks", "use", "face", "do", "number"});
    PlayerInput input;
    read_optional(json, "move", input.move, kHeadings, "direction");
    read_optional(json, "ticks", input.ticks, 1, kMaxInputTicks);
    read_optional(json, "use", input.use);
    read_optional(json, "face", input.face, kFacings, "direction");
    read_optional(json, "do", input.button, kButtons, "button");
    if (takes_a_number(input.button)) {
        input.number = json["number"].integer(1, kMaxChoice) - 1;
    } else if (const std::optional<JsonView> number = json.find("number")) {
        number->refuse("a number goes only with select, drop, choose, buy and sell");
    }
    return input;
}

Json input_json(const PlayerInput& input) {
    Json json = Json::object();
    if (input.move != Coord{}) {
        json.set("move", name_of(kHeadings, input.move));
    }
    write_optional(json, "ticks", input.ticks);
    write_optional(json, "use", input.use);
    if (input.face != Direction::None) {
        json.set("face", name_of(kFacings, input.face));
    }
    if (input.button != Button::None) {
        json.set("do", name_of(kButtons, input.button));
    }
    return takes_a_number(input.button) ? json.set("number", input.number + 1) : json;
}

}  // namespace tw::world
