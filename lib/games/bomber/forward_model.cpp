#include "games/bomber/forward_model.hpp"

#include "core/ranges.hpp"

namespace tw::bomber {
namespace {

constexpr NameTable<BlockType, 3> kTileSymbols = {
    {{".", BlockType::Floor}, {"#", BlockType::Hard}, {"+", BlockType::Soft}}};

Spot read_spot(JsonView json, const BitGrid& grid) {
    const int x = json["x"].integer(0, grid.width() - 1);
    return grid.spot(x, json["y"].integer(0, grid.height() - 1));
}

// Reads a member that is left out when it is 0.
int read_count(JsonView json, std::string_view key, int most = kOneDay) {
    const std::optional<JsonView> count = json.find(key);
    return count ? count->integer(0, most) : 0;
}

Direction read_heading(JsonView json) {
    return json.choice(std::span(kMoves).first(kDirections.size()), "direction");
}

class ObservationReader {
public:
    ObservationReader(const Contest& contest, JsonView observation, Tick now)
        : last_(contest.round()),
          grid_(last_.field().grid()),
          observation_(observation),
          now_(now) {}

    BombField field() const {
        BombField result = blocks().field(last_.field().rules());
        for (const JsonView item : observation_["items"].items()) {
            result.add_item(read_spot(item, grid_), item["item"].choice(kPowerUps, "item"));
        }
        result.resume(
            now_,
            map_to_vector(observation_["bombs"].items(), [&](JsonView one) { return bomb(one); }),
            map_to_vector(observation_["blasts"].items(),
                          [&](JsonView one) { return flame(one); }));
        for (const JsonView block : observation_["falling"].items()) {
            result.drop_block(read_spot(block, grid_), due(block["ticks"]));
        }
        return result;
    }

    // Those who are not listed are dead, since this tick unless they already were.
    std::vector<Bomber> bombers(const BombField& on) const {
        std::vector<Bomber> all(last_.bombers().begin(), last_.bombers().end());
        for (Bomber& each : all) {
            each.died_at = std::min(each.died_at, now_);
        }
        for (const JsonView json : observation_["bombers"].items()) {
            const int seat = seat_of(json);
            all[seat] = bomber(json, all[seat].team, on.bombs_of(seat));
        }
        return all;
    }

private:
    int seat_of(JsonView json) const {
        return json["seat"].integer(1, static_cast<int>(last_.bombers().size())) - 1;
    }

    Tick due(JsonView ticks) const { return now_ + ticks.integer(1, kOneDay); }

    Arena blocks() const {
        Arena arena{grid_.width(), grid_.height()};
        arena.blocks.assign(grid_.tile_count(), BlockType::Hard);
        arena.items.resize(grid_.tile_count());
        last_.field().ground().for_each([&](Spot spot) {
            const bool is_soft = last_.field().soft().contains(spot);
            arena.blocks[grid_.tile(spot)] = is_soft ? BlockType::Soft : BlockType::Floor;
        });
        for (const JsonView change : observation_["changes"].items()) {
            arena.blocks[grid_.tile(read_spot(change, grid_))] =
                change["tile"].choice(kTileSymbols, "tile");
        }
        return arena;
    }

    Bomb bomb(JsonView json) const {
        const std::optional<JsonView> fuse = json.find("ticks");
        Bomb result{read_spot(json, grid_), seat_of(json), json["reach"].integer(1, kMaxReach),
                    now_ - json["age"].integer(0, now_), fuse ? due(*fuse) : kNever};
        read_optional(json, "pierces", result.pierces);
        if (const std::optional<JsonView> way = json.find("sliding")) {
            result.motion = Motion::Sliding;
            result.heading = read_heading(*way);
        } else if (const std::optional<JsonView> flight = json.find("flying")) {
            result.motion = Motion::Flying;
            result.heading = read_heading(*flight);
            result.fuse_left = fuse ? result.explodes_at - now_ : kNever;
            result.explodes_at = kNever;
        }
        if (result.motion != Motion::Resting) {
            result.moves_at = due(json["moves_in"]);
            result.hops = read_count(json, "hops");
        }
        return result;
    }

    Flame flame(JsonView json) const {
        Cross cross{read_spot(json, grid_)};
        const std::vector<JsonView> arms = json["arms"].items(kDirections.size());
        for (const Direction way : kDirections) {
            const JsonView arm = arms[static_cast<int>(way)];
            const int length = arm.integer(0, kMaxReach);
            if (!grid_.holds(grid_.x(cross.center) + across(way) * length,
                             grid_.y(cross.center) + down(way) * length)) {
                arm.refuse("the flame reaches off the field");
            }
            cross.arms[static_cast<int>(way)] = static_cast<std::uint8_t>(length);
        }
        const Tick until = due(json["ticks"]);
        const Tick from = std::clamp(until - last_.field().rules().flame, 0, now_);
        return {cross, seat_of(json), 0, from, until};
    }

    Bomber bomber(JsonView json, int team, int bombs_on_field) const {
        const Walker position(read_spot(json, grid_), read_heading(json["facing"]),
                              json["offset"].integer(-kTileLength / 2, kTileLength / 2));
        Bomber result{position, kit(json, bombs_on_field), team,
                      json["speed"].integer(1, kMaxSpeed)};
        result.shielded_until = now_ + read_count(json, "shielded");
        result.stunned_until = now_ + read_count(json, "stunned");
        if (const std::optional<JsonView> disease = json.find("disease")) {
            result.disease = disease->choice(kDiseases, "disease");
            result.cured_at = due(json["sick"]);
        }
        result.record.items = read_count(json, "collected", kMaxArenaTiles);
        return result;
    }

    static Kit kit(JsonView json, int bombs_on_field) {
        const std::optional<JsonView> healthy = json.find("healthy");
        const JsonView levels = healthy.value_or(json);
        const int bombs = levels["bombs"].integer(0, kMaxBombs) + (healthy ? 0 : bombs_on_field);
        Kit result{{std::min(bombs, kMaxBombs), levels["reach"].integer(1, kMaxReach),
                    levels["speed"].integer(1, kMaxSpeed)}};
        for (const JsonView power : json["powers"].items()) {
            const Pickup item = power.choice(kPowerUps, "power");
            for (const auto& [power_up, ability] : kAbilities) {
                result.*ability |= item == power_up;
            }
        }
        result.lives = read_count(json, "lives", kMaxLives);
        return result;
    }

    const Round& last_;
    const BitGrid& grid_;
    JsonView observation_;
    Tick now_;
};

}  // namespace

Project read_briefed_map(JsonView briefing, int seats) {
    Arena arena{briefing["width"].integer(1, kMaxArenaTiles),
                briefing["height"].integer(1, kMaxArenaTiles)};
    check_arena_size(arena.width, arena.height);
    for (const JsonView row : briefing["tiles"].items(arena.height)) {
        if (std::ssize(row.text()) != arena.width) {
            row.refuse(fmt::format("expected {}", count_of(arena.width, "tile")));
        }
        for (const char symbol : row.text()) {
            arena.blocks.push_back(row.locate(
                [&] { return require_named(kTileSymbols, std::string(1, symbol), "tile").value; }));
        }
    }
    arena.items.resize(arena.blocks.size());
    for (const JsonView goal : briefing["goals"].items()) {
        arena.hints.resize(arena.blocks.size());
        arena.hints[arena.grid().tile(read_spot(goal, arena.grid()))] = Hint::Goal;
    }
    const auto floor = std::ranges::find(arena.blocks, BlockType::Floor);
    if (floor == arena.blocks.end()) {
        briefing["tiles"].refuse("there is no floor");
    }
    arena.starts.assign(seats, static_cast<Tile>(floor - arena.blocks.begin()));
    Project map{.name = "observed", .theme = {.palette = std::string(kArenaPalette)}};
    write_arena(arena, map.areas.emplace_back(
                           rectangle_layout(TileShape::Square, arena.width, arena.height)));
    return map;
}

void resume_as_observed(Contest& contest, JsonView observation, std::int64_t tick) {
    const auto latest = static_cast<Tick>(std::min<std::int64_t>(tick, contest.rules().length));
    const ObservationReader reader(contest, observation,
                                   observation["round_tick"].integer(0, latest));
    BombField field = reader.field();
    std::vector<Bomber> bombers = reader.bombers(field);
    contest.resume(observation["round"].integer(1, kMaxRounds) - 1, tick, std::move(field),
                   std::move(bombers));
}

}  // namespace tw::bomber
