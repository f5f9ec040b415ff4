#include "games/bomber/views.hpp"

namespace tw::bomber {
namespace {

char symbol_at(const BombField& field, Spot spot) {
    return field.is_hard(spot) ? '#' : field.soft().contains(spot) ? '+' : '.';
}

// Starts an object with the tile's x and y, and reserves room for `more` members.
Json::Object located_object(Spot spot, const BitGrid& grid, std::size_t more) {
    Json::Object members;
    members.reserve(2 + more);
    members.push_back({"x", grid.x(spot)});
    members.push_back({"y", grid.y(spot)});
    return members;
}

void add_if(Json::Object& members, const char* key, Tick ticks) {
    if (ticks > 0) {
        members.push_back({key, ticks});
    }
}

// What a disease keeps from showing in the bomber's other members.
Json healthy_json(const Kit& kit) {
    return Json::object({{"bombs", kit.bombs}, {"reach", kit.reach}, {"speed", kit.speed}});
}

Json bomber_json(const Bomber& bomber, int seat, const BombField& field) {
    constexpr std::size_t kUsualMembers = 12;
    const BitGrid& grid = field.grid();
    const Coord exact = bomber.position.coord(grid);
    Json::Object members = located_object(bomber.spot(), grid, kUsualMembers);
    members.push_back({"seat", seat + 1});
    members.push_back({"team", bomber.team});
    members.push_back({"dx", (exact.x - grid.x(bomber.spot()) * kTileLength) / kPixel});
    members.push_back({"dy", (exact.y - grid.y(bomber.spot()) * kTileLength) / kPixel});
    members.push_back({"bombs", std::max(bomber.bomb_limit() - field.bombs_of(seat), 0)});
    members.push_back({"reach", bomber.charge().reach});
    members.push_back({"step_ticks", step_ticks(bomber.speed)});
    members.push_back({"facing", name_of(kMoves, bomber.position.facing())});
    members.push_back({"offset", bomber.position.offset()});
    members.push_back({"speed", bomber.speed});
    Json powers = Json::array();
    for (const auto& [item, ability] : kAbilities) {
        if (bomber.kit.*ability) {
            powers.push(item_name(item));
        }
    }
    members.push_back({"powers", std::move(powers)});
    if (bomber.disease != Disease::None) {
        members.push_back({"disease", name_of(kDiseases, bomber.disease)});
        members.push_back({"sick", bomber.cured_at - field.now()});
        members.push_back({"healthy", healthy_json(bomber.kit)});
    }
    add_if(members, "collected", bomber.record.items);
    add_if(members, "lives", bomber.kit.lives);
    add_if(members, "shielded", bomber.shielded_until - field.now());
    add_if(members, "stunned", bomber.stunned_until - field.now());
    return members;
}

Json bomb_json(const Bomb& bomb, const BombField& field) {
    const bool flies = bomb.motion == Motion::Flying;
    const Tick fuse = flies ? bomb.fuse_left : bomb.explodes_at;
    Json::Object members = located_object(bomb.spot, field.grid(), 4);
    members.push_back({"seat", bomb.owner + 1});
    members.push_back({"reach", bomb.reach});
    members.push_back({"ticks", fuse == kNever ? Json() : Json(fuse - (flies ? 0 : field.now()))});
    members.push_back({"age", field.now() - bomb.placed_at});
    if (bomb.pierces) {
        members.push_back({"pierces", true});
    }
    if (bomb.motion != Motion::Resting) {
        members.push_back({flies ? "flying" : "sliding", name_of(kMoves, bomb.heading)});
        members.push_back({"moves_in", bomb.moves_at - field.now()});
        add_if(members, "hops", flies ? bomb.hops : 0);
    }
    return members;
}

Json timed_json(Spot spot, Tick when, const BombField& field) {
    Json::Object members = located_object(spot, field.grid(), 1);
    members.push_back({"ticks", when - field.now()});
    return members;
}

Json flames_json(const BombField& field) {
    Json flames = Json::array();
    field.burning().for_each([&](Spot spot) {
        Tick until = 0;
        for (const Flame& flame : field.flames()) {
            until = flame.cross.covers(field.grid(), spot) ? flame.until : until;
        }
        flames.push(timed_json(spot, until, field));
    });
    return flames;
}

Json blast_json(const Flame& flame, const BombField& field) {
    const auto arm = [&](Direction way) { return flame.cross.arm(way); };
    Json json = timed_json(flame.cross.center, flame.until, field);
    json.set("seat", flame.owner + 1).set("arms", Json::array_of(kDirections, arm));
    return json;
}

Json items_json(const BombField& field) {
    Json items = Json::array();
    field.loose_items().for_each([&](Spot spot) {
        Json::Object members = located_object(spot, field.grid(), 1);
        members.push_back({"item", item_name(field.loose_item(spot))});
        items.push(std::move(members));
    });
    return items;
}

Json monsters_json(const Stage& stage) {
    const BitGrid& grid = stage.round().field().grid();
    return Json::array_of(stage.monsters(), [&](const Monster& monster) {
        Json::Object members = located_object(monster.spot(grid), grid, 3);
        members.push_back({"kind", stage.kind_of(monster).name});
        members.push_back({"heading", name_of(kMoves, monster.heading)});
        add_if(members, "asleep", monster.wakes_at - stage.round().now());
        return members;
    });
}

}  // namespace

Json RoundObserver::briefing(const RoundContext& context) {
    const BombField& field = context.round.field();
    const BitGrid& grid = field.grid();
    Json rows = Json::array();
    tiles_.clear();
    blocks_.clear();
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            tiles_ += symbol_at(field, grid.spot(x, y));
        }
        rows.push(tiles_.substr(tiles_.size() - grid.width()));
    }
    const auto goal = [&](Spot spot) { return located_object(spot, grid, 0); };
    return Json::object({{"width", grid.width()},
                         {"height", grid.height()},
                         {"tiles", rows},
                         {"goals", Json::array_of(context.goals, goal)}});
}

Json RoundObserver::changes(const BombField& field) {
    Json changes = Json::array();
    if (!blocks_.empty() && blocks_.front() == field.ground() && blocks_.back() == field.soft()) {
        return changes;
    }
    blocks_ = std::vector{field.ground(), field.soft()};
    const BitGrid& grid = field.grid();
    tiles_.resize(grid.tile_count());
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            const char symbol = symbol_at(field, grid.spot(x, y));
            if (std::exchange(tiles_[y * grid.width() + x], symbol) != symbol) {
                changes.push(Json::object({{"x", x}, {"y", y}, {"tile", std::string(1, symbol)}}));
            }
        }
    }
    return changes;
}

Json RoundObserver::observation(const RoundContext& context) {
    const BombField& field = context.round.field();
    Json bombers = Json::array();
    for (int seat = 0; seat < std::ssize(context.round.bombers()); ++seat) {
        if (const Bomber& bomber = context.round.bombers()[seat]; bomber.alive()) {
            bombers.push(bomber_json(bomber, seat, field));
        }
    }
    const auto bomb = [&](const Bomb& one) { return bomb_json(one, field); };
    const auto block = [&](FallingBlock one) { return timed_json(one.spot, one.lands_at, field); };
    const auto blast = [&](const Flame& one) { return blast_json(one, field); };
    Json json = Json::object();
    json.set("round", context.number + 1).set("changes", changes(field));
    json.set("bombers", std::move(bombers)).set("bombs", Json::array_of(field.bombs(), bomb));
    json.set("flames", flames_json(field)).set("items", items_json(field));
    json.set("falling", Json::array_of(field.falling_blocks(), block));
    json.set("blasts", Json::array_of(field.flames(), blast)).set("round_tick", field.now());
    if (context.stage != nullptr) {
        json.set("monsters", monsters_json(*context.stage)).set("clock", context.stage->clock());
    }
    return json;
}

}  // namespace tw::bomber
