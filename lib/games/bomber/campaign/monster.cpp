#include "games/bomber/campaign/monster.hpp"

#include <algorithm>

namespace tw::bomber {
namespace {

constexpr NameTable<Turning, 2> kTurnings = {
    {{"wander", Turning::Wander}, {"junctions", Turning::Junctions}}};
constexpr NameTable<Chase, 3> kChases = {
    {{"line", Chase::Line}, {"greedy", Chase::Greedy}, {"path", Chase::Path}}};
constexpr NameTable<Axis, 4> kAxes = {
    {{"none", Axis::Neither}, {"row", Axis::Row}, {"column", Axis::Column}, {"both", Axis::Both}}};
constexpr std::array<std::string_view, 8> kLooks = {"balloom",  "oneal", "doll", "minvo",
                                                    "kondoria", "ovapi", "pass", "pontan"};

constexpr int kHighestScore = 1'000'000;
constexpr int kCyclePixels = 256;
constexpr int kTilePixels = kTileLength / kPixel;
constexpr int kRetreatTiles = 6;
constexpr int kLongestHold = 8;
constexpr int kDriftTurnChance = 125;

bool runs_along(Direction way, Axis axis) {
    return axis == Axis::Both || axis == (across(way) != 0 ? Axis::Row : Axis::Column);
}

Direction turned_right(Direction way) {
    return kDirections[(static_cast<std::size_t>(way) + 1) % kDirections.size()];
}

int drawn_hold(Random& random) {
    return 2 * random.between(1, kLongestHold / 2);
}

// One choice, at the centre of a tile.
class Brain {
public:
    Brain(Monster& monster, const MonsterKind& kind, const Habitat& habitat, Random& random)
        : monster_(monster),
          kind_(kind),
          habitat_(habitat),
          grid_(habitat.field.grid()),
          random_(random) {
        for (const Direction way : kDirections) {
            open_[static_cast<int>(way)] = habitat.admits(ahead(way), kind.passes);
        }
    }

    Direction choose() {
        const Direction heading = monster_.heading;
        if (heading != Direction::None && !is_open(heading) && habitat_.has_bomb(ahead(heading))) {
            take_fright(monster_);
            if (is_open(opposite(heading))) {
                return opposite(heading);
            }
        }
        if (kind_.evasion > 0 && random_.chance(kind_.evasion)) {
            shun_blasts();
        }
        const bool chasing = monster_.calm == 0 &&
                             monster_.cycle * Random::kCertain < kind_.chase_share * kCyclePixels;
        if (const Direction way = chasing ? chase() : Direction::None; way != Direction::None) {
            return way;
        }
        if (kind_.drift != Axis::Neither) {
            return drift();
        }
        return kind_.turning == Turning::Junctions ? turn_at_junction() : wander();
    }

    static void take_fright(Monster& monster) {
        monster.hold = kRetreatTiles;
        monster.calm = kRetreatTiles;
        monster.cycle = kCyclePixels - 1;
    }

private:
    Spot ahead(Direction way) const { return grid_.next(monster_.from, way); }
    bool is_open(Direction way) const { return open_[static_cast<int>(way)]; }

    // One of the open ways that are `wanted`, or none.
    template <typename Wanted>
    Direction any_way(Wanted wanted) {
        Direction chosen = Direction::None;
        int seen = 0;
        for (const Direction way : kDirections) {
            chosen = is_open(way) && wanted(way) && random_.below(++seen) == 0 ? way : chosen;
        }
        return chosen;
    }

    Direction any_way() {
        return any_way([](Direction /*way*/) { return true; });
    }

    // Unless it is in one already, and must cross it to get out.
    void shun_blasts() {
        auto safe = open_;
        for (const Bomb& bomb : habitat_.field.bombs()) {
            const Cross cross = habitat_.field.blast_from(bomb.spot, bomb.reach, bomb.pierces);
            for (const Direction way : kDirections) {
                safe[static_cast<int>(way)] &= !cross.covers(grid_, ahead(way));
            }
        }
        open_ = std::ranges::count(safe, true) > 0 ? safe : open_;
    }

    Direction chase() {
        const auto distance = [&](const Bomber& bomber) {
            return bomber.alive() ? grid_.distance(monster_.from, bomber.spot()) : kNever;
        };
        const Spot prey = std::ranges::min_element(habitat_.bombers, {}, distance)->spot();
        if (kind_.chase == Chase::Path) {
            return first_step_to(prey);
        }
        const bool in_line =
            grid_.x(prey) == grid_.x(monster_.from) || grid_.y(prey) == grid_.y(monster_.from);
        return any_way([&](Direction way) {
            return (in_line || kind_.chase == Chase::Greedy) && runs_along(way, kind_.chase_axis) &&
                   grid_.distance(ahead(way), prey) < grid_.distance(monster_.from, prey);
        });
    }

    Direction first_step_to(Spot prey) {
        habitat_.field.mark_passable(habitat_.passable, kind_.passes);
        Flood& flood = habitat_.flood;
        flood.start(prey, habitat_.passable);
        do {
            const Direction step =
                any_way([&](Direction way) { return flood.ring().contains(ahead(way)); });
            if (step != Direction::None) {
                return step;
            }
        } while (flood.expand());
        return Direction::None;
    }

    // To and fro along its axis, now and then moving over by a tile.
    Direction drift() {
        const auto is_along = [&](Direction way) { return runs_along(way, kind_.drift); };
        const Direction heading = monster_.heading;
        if (is_open(heading) && is_along(heading)) {
            return heading;
        }
        const Direction way =
            random_.chance(kDriftTurnChance) ? Direction::None : any_way(is_along);
        return way != Direction::None ? way : any_way();
    }

    Direction turn_at_junction() {
        const Direction heading = monster_.heading;
        if (heading == Direction::None) {
            return any_way();
        }
        const Direction right = turned_right(heading);
        const Direction side = monster_.turns_left ? opposite(right) : right;
        monster_.turns_left = !monster_.turns_left;
        for (const Direction way : {side, heading, opposite(side), opposite(heading)}) {
            if (is_open(way)) {
                return way;
            }
        }
        return Direction::None;
    }

    Direction wander() {
        if (monster_.hold > 0 && is_open(monster_.heading)) {
            return monster_.heading;
        }
        monster_.hold = drawn_hold(random_);
        return any_way();
    }

    Monster& monster_;
    const MonsterKind& kind_;
    const Habitat& habitat_;
    const BitGrid& grid_;
    Random& random_;
    std::array<bool, kDirections.size() + 1> open_{};
};

}  // namespace

MonsterKind read_monster_kind(const std::string& name, JsonView json) {
    const std::string looks = to_lower(json["looks"].text());
    if (std::ranges::count(kLooks, looks) == 0) {
        const std::vector<std::string> names(kLooks.begin(), kLooks.end());
        json["looks"].refuse(unknown_name("look", looks, names));
    }
    return {.name = name,
            .looks = looks,
            .score = json["score"].integer(0, kHighestScore),
            .speed = read_speed(json["speed"]),
            .passes = {json["wallpass"].boolean(), json["bombpass"].boolean()},
            .turning = json["turns"].choice(kTurnings, "way of turning"),
            .chase = json["chase"].choice(kChases, "way of chasing"),
            .chase_axis = json["chase_axis"].choice(kAxes, "axis"),
            .chase_share = read_chance(json["chase_share"]),
            .evasion = read_chance(json["evade"]),
            .drift = json["drift"].choice(kAxes, "axis")};
}

bool Habitat::admits(Spot spot, Passes passes) const {
    if (supposed_bomb != kNowhere) {
        return spot == supposed_bomb ? passes.bombs : field.lets_through(spot, passes);
    }
    return field.lets_through(spot, passes) && field.hidden_item(spot) == Pickup::None;
}

void Monster::walk(int distance, const MonsterKind& its_kind, const Habitat& habitat,
                   Random& random) {
    const Spot ahead = habitat.field.grid().next(from, heading);
    if (progress > 0 && progress <= kTileLength / 2 && !habitat.admits(ahead, its_kind.passes)) {
        // A bomb has been put in its way, so it turns back between two centres.
        from = ahead;
        heading = opposite(heading);
        progress = kTileLength - progress;
        Brain::take_fright(*this);
    }
    while (distance > 0) {
        if (progress == 0) {
            heading = Brain(*this, its_kind, habitat, random).choose();
        }
        if (heading == Direction::None) {
            return;
        }
        const int stretch = std::min(distance, kTileLength - progress);
        distance -= stretch;
        progress += stretch;
        if (progress == kTileLength) {
            from = habitat.field.grid().next(from, heading);
            progress = 0;
            hold = std::max(hold - 1, 0);
            calm = std::max(calm - 1, 0);
            cycle = (cycle + kCyclePixels - kTilePixels) % kCyclePixels;
        }
    }
}

void Monster::shuffle_mind(Random& random) {
    hold = random.below(drawn_hold(random));
    cycle = random.below(kCyclePixels);
    calm = 0;
    turns_left = random.below(2) == 1;
}

void Monster::archive(Archive& archive, const BitGrid& grid, int kind_count) {
    archive.number("kind", kind, {0, kind_count - 1});
    archive.number("id", id);
    archive.number("wakes_at", wakes_at, kAnyTick);
    archive_spot(archive, "from", from, grid);
    archive.number("heading", heading, kAnyDirection);
    archive.number("progress", progress, {0, kTileLength - 1});
    archive.number("hold", hold, {0, kLongestHold});
    archive.number("cycle", cycle, {0, kCyclePixels - 1});
    archive.number("calm", calm, {0, kRetreatTiles});
    archive.flag("turns_left", turns_left);
    archive.require(
        grid.holds(grid.x(from) + across(heading), grid.y(from) + down(heading)) || progress == 0,
        "the monster is walking off the field");
}

}  // namespace tw::bomber
