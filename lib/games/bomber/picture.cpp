// Draws a round as a board: its tiles, the danger overlay, and the bombs, monsters and bombers.
#include "core/ranges.hpp"
#include "games/bomber/maps/arena.hpp"
#include "games/bomber/views.hpp"

namespace tw::bomber {
namespace {

// The sooner a tile turns deadly, the redder it is. Later rows are laid over earlier ones.
constexpr std::array<std::pair<Tick, std::string_view>, 4> kDangerTints = {
    {{kNever, "#ffe14d66"}, {90, "#ffb0208c"}, {60, "#ff6a1aa6"}, {30, "#e8141cb8"}}};

constexpr std::string_view kDangerOverlay = "danger";

constexpr double kFlightHeight = 0.6;

// Keeps the ids of bombers, monsters and bombs apart, and those of one round from the next.
enum class ThingGroup : std::uint8_t { Bomber, Monster, Bomb, Count };

std::int64_t thing_id(const RoundContext& context, ThingGroup group, std::int64_t number) {
    constexpr int kNumberBits = 34;
    const std::int64_t first_group =
        std::int64_t{context.number} * static_cast<int>(ThingGroup::Count);
    return ((first_group + static_cast<int>(group)) << kNumberBits) + number;
}

Point center_of(Spot spot, const BitGrid& grid) {
    return {grid.x(spot) + 0.5, grid.y(spot) + 0.5};
}

Point along(Direction way, double tiles) {
    return {across(way) * tiles, down(way) * tiles};
}

Layer& cleared_layer(Area& area, std::string_view name) {
    Layer& layer = area.layer(name);
    layer.clear();
    return layer;
}

void show_tiles(const BombField& field, Area& area) {
    const BitGrid& grid = field.grid();
    Layer& terrain = area.layer(kTerrainLayer);
    const Layer::Code floor = terrain.code_for(name_of(kBlockTypes, BlockType::Floor));
    const Layer::Code hard = terrain.code_for(name_of(kBlockTypes, BlockType::Hard));
    const Layer::Code soft = terrain.code_for(name_of(kBlockTypes, BlockType::Soft));
    for (Tile tile = 0; tile < grid.tile_count(); ++tile) {
        const Spot spot = grid.spot_of(tile);
        terrain.set(tile, field.is_hard(spot) ? hard : field.soft().contains(spot) ? soft : floor);
    }
    Layer& items = cleared_layer(area, kItemLayer);
    field.loose_items().for_each(
        [&](Spot spot) { items.set(grid.tile(spot), item_name(field.loose_item(spot))); });
    Layer& effects = cleared_layer(area, kEffectLayer);
    for (const FallingBlock& block : field.falling_blocks()) {
        effects.set(grid.tile(block.spot), "falling");
    }
    field.burning().for_each([&](Spot spot) { effects.set(grid.tile(spot), "flame"); });
}

void show_danger(const BombField& field, const DangerMap& danger, Area& area) {
    Layer& overlay = cleared_layer(area, overlay_layer(kDangerOverlay));
    Bitboard deadly(field.grid());
    for (const auto& [within, tint] : kDangerTints) {
        const Layer::Code code = overlay.code_for(tint);
        danger.mark(deadly, {field.now(), within == kNever ? kNever : field.now() + within});
        deadly -= field.burning();
        deadly.for_each([&](Spot spot) {
            overlay.set(field.grid().tile(spot), field.is_hard(spot) ? Layer::kNone : code);
        });
    }
}

OverlayKey danger_key(const std::pair<Tick, std::string_view>& row) {
    const double seconds = static_cast<double>(row.first) / kTicksPerSecond;
    return {std::string(kDangerOverlay), parse_tint(row.second),
            row.first == kNever ? "Burns later" : fmt::format("Burns within {:g} s", seconds)};
}

std::string kit_text(const Bomber& bomber) {
    if (!bomber.alive()) {
        return "dead";
    }
    const Kit& kit = bomber.kit;
    std::string text = fmt::format("{}, reach {}", count_of(kit.bombs, "bomb"), kit.reach);
    for (const auto& [item, ability] : kAbilities) {
        text += kit.*ability ? fmt::format(", {}", item_name(item)) : "";
    }
    text += kit.lives > 0 ? fmt::format(", lives +{}", kit.lives) : "";
    if (bomber.disease != Disease::None) {
        text += fmt::format(", sick: {}", name_of(kDiseases, bomber.disease));
    }
    return text;
}

// A moving bomb counts as where it is about to be, so it is drawn short of that.
Point position_of(const Bomb& bomb, const BombField& field) {
    const FieldRules& rules = field.rules();
    const Point center = center_of(bomb.spot, field.grid());
    const double left = bomb.moves_at - field.now();
    if (bomb.motion == Motion::Flying) {
        const double share = left / (bomb.hops == 0 ? rules.flight : rules.hop);
        const double height = kFlightHeight * (1 - (2 * share - 1) * (2 * share - 1));
        return center - along(bomb.heading, share * (bomb.hops == 0 ? rules.punch_tiles : 1)) -
               Point{0, height};
    }
    return bomb.motion == Motion::Sliding ? center - along(bomb.heading, (left - 1) / rules.slide)
                                          : center;
}

std::string sprite_of(const Bomber& bomber, Tick now) {
    if (!bomber.alive()) {
        return "fallen-bomber";
    }
    if (bomber.disease != Disease::None) {
        return "sick-bomber";
    }
    return now < bomber.shielded_until ? "shielded-bomber" : "bomber";
}

void show_actors(const RoundContext& context, Frame& frame) {
    Area& area = frame.board.areas.front();
    const auto describe_last = [&](ThingInfo info) {
        frame.infos[{0, area.things.back().id}] = std::move(info);
    };
    const BombField& field = context.round.field();
    const BitGrid& grid = field.grid();
    area.things.clear();
    for (const Bomb& bomb : field.bombs()) {
        const std::int64_t number = std::int64_t{bomb.placed_at} * kMaxBombers + bomb.owner;
        area.things.push_back({.kind = bomb.awaits_trigger() ? "remote-bomb" : "bomb",
                               .at = position_of(bomb, field),
                               .seat = bomb.owner,
                               .id = thing_id(context, ThingGroup::Bomb, number)});
        describe_last({fmt::format("bomb of reach {}", bomb.reach)});
    }
    for (const Monster& monster :
         context.stage ? context.stage->monsters() : std::span<const Monster>()) {
        const double progress = static_cast<double>(monster.progress) / kTileLength;
        area.things.push_back(
            {.kind = context.stage->kind_of(monster).sprite,
             .at = center_of(monster.from, grid) + along(monster.heading, progress),
             .id = thing_id(context, ThingGroup::Monster, monster.id)});
        describe_last({context.stage->kind_of(monster).name});
    }
    for (int seat = 0; seat < std::ssize(context.round.bombers()); ++seat) {
        const Bomber& bomber = context.round.bombers()[seat];
        const auto [x, y] = bomber.position.coord(grid);
        if (bomber.alive() || field.now() - bomber.died_at < kTicksPerSecond) {
            area.things.push_back(
                {.kind = sprite_of(bomber, field.now()),
                 .at = Point{1.0 * x, 1.0 * y} * (1.0 / kTileLength) + Point{0.5, 0.5},
                 .seat = seat,
                 .id = thing_id(context, ThingGroup::Bomber, seat)});
            describe_last({.name = "bomber", .is_player = true});
        }
    }
}

}  // namespace

void show_round(const RoundContext& context, const DangerMap& danger, Frame& frame) {
    Project& board = frame.board;
    if (board.theme.palette != kArenaPalette) {
        board.switch_palette(kArenaPalette);
    }
    Area& area = board.areas.front();
    cleared_layer(area, kStartLayer);
    Layer& hints = cleared_layer(area, kHintLayer);
    for (const Spot goal : context.goals) {
        hints.set(context.round.field().grid().tile(goal), "goal");
    }
    show_tiles(context.round.field(), area);
    show_danger(context.round.field(), danger, area);
    show_actors(context, frame);
    frame.holdings = map_to_vector(context.round.bombers(), kit_text);
    if (frame.legend.empty()) {
        frame.legend = map_to_vector(kDangerTints, danger_key);
    }
}

}  // namespace tw::bomber
