#include "games/world/rules/intent.hpp"

namespace tw::world {

Intent intent_of(Move move) {
    return move == Move::Upstairs ? Intent{.deed = Deed::Floor}
                                  : Intent{kHeadings[static_cast<int>(move)].value};
}

Intent read_intent(JsonView json) {
    json.allow_only({"move", "ticks", "use", "face", "do", "number"});
    Intent intent;
    if (const std::optional<JsonView> move = json.find("move")) {
        intent.move = move->choice(kHeadings, "direction");
    }
    if (const std::optional<JsonView> ticks = json.find("ticks")) {
        intent.ticks = ticks->integer(1, kLongestWalk);
    }
    if (const std::optional<JsonView> use = json.find("use")) {
        intent.use = use->boolean();
    }
    if (const std::optional<JsonView> face = json.find("face")) {
        intent.face = face->choice(kFacings, "direction");
    }
    if (const std::optional<JsonView> deed = json.find("do")) {
        intent.deed = deed->choice(kDeeds, "deed");
    }
    if (takes_a_number(intent.deed)) {
        intent.number = json["number"].integer(1, kHighestChoice) - 1;
    } else if (const std::optional<JsonView> number = json.find("number")) {
        number->refuse("a number goes only with select, drop, choose, buy and sell");
    }
    return intent;
}

Json intent_json(const Intent& intent) {
    Json json = Json::object();
    if (intent.move != Heading{}) {
        json.set("move", name_of(kHeadings, intent.move));
    }
    if (intent.ticks > 0) {
        json.set("ticks", intent.ticks);
    }
    if (intent.use) {
        json.set("use", true);
    }
    if (intent.face != Direction::None) {
        json.set("face", name_of(kFacings, intent.face));
    }
    if (intent.deed != Deed::None) {
        json.set("do", name_of(kDeeds, intent.deed));
    }
    return takes_a_number(intent.deed) ? json.set("number", intent.number + 1) : json;
}

}  // namespace tw::world
