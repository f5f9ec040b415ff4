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
constexpr std::array<std::string_view, 8> kSprites = {"balloom",  "oneal", "doll", "minvo",
                                                      "kondoria", "ovapi", "pass", "pontan"};

constexpr int kHighestScore = 1'000'000;
constexpr int kCyclePixels = 256;
constexpr int kTilePixels = kTileLength / kPixel;
constexpr int kRetreatTiles = 6;
constexpr int kMaxStraightTiles = 8;
constexpr int kDriftTurnChance = 125;

bool runs_along(Direction way, Axis axis) {
    return axis == Axis::Both || axis == (across(way) != 0 ? Axis::Row : Axis::Column);
}

Direction turned_right(Direction way) {
    return kDirections[(static_cast<std::size_t>(way) + 1) % kDirections.size()];
}

int draw_straight_tiles(Random& random) {
    return 2 * random.between(1, kMaxStraightTiles / 2);
}

// Chooses one heading for a monster at the centre of a tile.
class HeadingChooser {
public:
    HeadingChooser(Monster& monster, const MonsterKind& kind, const MonsterContext& context,
                   Random& random)
        : monster_(monster),
          kind_(kind),
          context_(context),
          grid_(context.field.grid()),
          random_(random) {
        for (const Direction way : kDirections) {
            open_[static_cast<int>(way)] = context.can_enter(ahead(way), kind.passes);
        }
    }

    Direction choose() {
        const Direction heading = monster_.heading;
        if (heading != Direction::None && !is_open(heading) && context_.has_bomb(ahead(heading))) {
            start_retreat(monster_);
            if (is_open(opposite(heading))) {
                return opposite(heading);
            }
        }
        if (kind_.evasion > 0 && random_.chance(kind_.evasion)) {
            avoid_blasts();
        }
        const bool chasing =
            monster_.chase_cooldown == 0 &&
            monster_.chase_phase * Random::kCertain < kind_.chase_share * kCyclePixels;
        if (const Direction way = chasing ? chase() : Direction::None; way != Direction::None) {
            return way;
        }
        if (kind_.drift != Axis::Neither) {
            return drift();
        }
        return kind_.turning == Turning::Junctions ? turn_at_junction() : wander();
    }

    static void start_retreat(Monster& monster) {
        monster.straight_tiles = kRetreatTiles;
        monster.chase_cooldown = kRetreatTiles;
        monster.chase_phase = kCyclePixels - 1;
    }

private:
    Spot ahead(Direction way) const { return grid_.next(monster_.from, way); }
    bool is_open(Direction way) const { return open_[static_cast<int>(way)]; }

    // Returns at random one of the open ways that are `wanted`, or None.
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

    // Closes the ways that lead into a coming blast, unless that would leave none.
    void avoid_blasts() {
        auto safe = open_;
        for (const Bomb& bomb : context_.field.bombs()) {
            const Cross cross = context_.field.blast_from(bomb.spot, bomb.reach, bomb.pierces);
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
        const Spot target = std::ranges::min_element(context_.bombers, {}, distance)->spot();
        if (kind_.chase == Chase::Path) {
            return first_step_to(target);
        }
        const bool in_line =
            grid_.x(target) == grid_.x(monster_.from) || grid_.y(target) == grid_.y(monster_.from);
        return any_way([&](Direction way) {
            return (in_line || kind_.chase == Chase::Greedy) && runs_along(way, kind_.chase_axis) &&
                   grid_.distance(ahead(way), target) < grid_.distance(monster_.from, target);
        });
    }

    Direction first_step_to(Spot target) {
        context_.field.mark_passable(context_.passable, kind_.passes);
        Flood& flood = context_.flood;
        flood.start(target, context_.passable);
        do {
            const Direction step =
                any_way([&](Direction way) { return flood.ring().contains(ahead(way)); });
            if (step != Direction::None) {
                return step;
            }
        } while (flood.expand());
        return Direction::None;
    }

    // Goes to and fro along the kind's axis, and now and then moves over by a tile.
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
        if (monster_.straight_tiles > 0 && is_open(monster_.heading)) {
            return monster_.heading;
        }
        monster_.straight_tiles = draw_straight_tiles(random_);
        return any_way();
    }

    Monster& monster_;
    const MonsterKind& kind_;
    const MonsterContext& context_;
    const BitGrid& grid_;
    Random& random_;
    std::array<bool, kDirections.size() + 1> open_{};
};

}  // namespace

MonsterKind read_monster_kind(const std::string& name, JsonView json) {
    const std::string sprite = to_lower(json["looks"].text());
    if (std::ranges::count(kSprites, sprite) == 0) {
        const std::vector<std::string> names(kSprites.begin(), kSprites.end());
        json["looks"].refuse(unknown_name("look", sprite, names));
    }
    return {.name = name,
            .sprite = sprite,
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

bool MonsterContext::can_enter(Spot spot, Passes passes) const {
    if (supposed_bomb != kNowhere) {
        return spot == supposed_bomb ? passes.bombs : field.lets_through(spot, passes);
    }
    return field.lets_through(spot, passes) && field.hidden_item(spot) == Pickup::None;
}

void Monster::walk(int distance, const MonsterKind& its_kind, const MonsterContext& context,
                   Random& random) {
    const Spot ahead = context.field.grid().next(from, heading);
    if (progress > 0 && progress <= kTileLength / 2 && !context.can_enter(ahead, its_kind.passes)) {
        // A bomb has been put in its way, so it turns back between two centres.
        from = ahead;
        heading = opposite(heading);
        progress = kTileLength - progress;
        HeadingChooser::start_retreat(*this);
    }
    while (distance > 0) {
        if (progress == 0) {
            heading = HeadingChooser(*this, its_kind, context, random).choose();
        }
        if (heading == Direction::None) {
            return;
        }
        const int stretch = std::min(distance, kTileLength - progress);
        distance -= stretch;
        progress += stretch;
        if (progress == kTileLength) {
            from = context.field.grid().next(from, heading);
            progress = 0;
            straight_tiles = std::max(straight_tiles - 1, 0);
            chase_cooldown = std::max(chase_cooldown - 1, 0);
            chase_phase = (chase_phase + kCyclePixels - kTilePixels) % kCyclePixels;
        }
    }
}

void Monster::randomize_hidden_state(Random& random) {
    straight_tiles = random.below(draw_straight_tiles(random));
    chase_phase = random.below(kCyclePixels);
    chase_cooldown = 0;
    turns_left = random.below(2) == 1;
}

void Monster::archive(Archive& archive, const BitGrid& grid, int kind_count) {
    archive.number("kind", kind, {0, kind_count - 1});
    archive.number("id", id);
    archive.number("wakes_at", wakes_at, kAnyTick);
    archive_spot(archive, "from", from, grid);
    archive.number("heading", heading, kAnyDirection);
    archive.number("progress", progress, {0, kTileLength - 1});
    archive.number("hold", straight_tiles, {0, kMaxStraightTiles});
    archive.number("cycle", chase_phase, {0, kCyclePixels - 1});
    archive.number("calm", chase_cooldown, {0, kRetreatTiles});
    archive.flag("turns_left", turns_left);
    archive.require(
        grid.holds(grid.x(from) + across(heading), grid.y(from) + down(heading)) || progress == 0,
        "the monster is walking off the field");
}

}  // namespace tw::bomber
