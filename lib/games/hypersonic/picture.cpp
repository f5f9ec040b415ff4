#include "games/hypersonic/bots/forecast.hpp"
#include "games/hypersonic/map.hpp"
#include "games/hypersonic/views.hpp"

namespace tw::hypersonic {
namespace {

constexpr std::string_view kDangerOverlay = "danger";

// The sooner a tile is hit, the redder it is. Each tint covers an equal part of the fuse.
constexpr std::array<std::string_view, 4> kDangerTints = {"#e8141cb8", "#ff6a1aa6", "#ffb0208c",
                                                          "#ffe14d66"};

// How long the dead are shown.
constexpr int kTurnsDeadShown = 4;

// Players who share a tile stand this far from its middle, each towards their own corner.
constexpr double kSharedTileOffset = 0.16;

Point center_of(Spot spot) {
    return {kGrid.x(spot) + 0.5, kGrid.y(spot) + 0.5};
}

void mark(Layer& layer, SpotSet tiles, std::string_view value) {
    tiles.for_each([&](Spot spot) { layer.set(kGrid.tile(spot), value); });
}

void show_danger(const Field& field, Layer& overlay) {
    overlay.clear();
    const Forecast forecast(field);
    for (int turn = kFuse - 1; turn >= 0; --turn) {
        mark(overlay, forecast.at(turn).flames, kDangerTints[turn * kDangerTints.size() / kFuse]);
    }
}

std::vector<OverlayKey> danger_legend() {
    constexpr int kTurnsPerTint = kFuse / kDangerTints.size();
    std::vector<OverlayKey> legend;
    legend.reserve(kDangerTints.size());
    for (const std::string_view tint : kDangerTints) {
        legend.push_back(
            {std::string(kDangerOverlay), parse_tint(tint),
             fmt::format("Burns within {} turns", kTurnsPerTint * (legend.size() + 1))});
    }
    return legend;
}

bool is_shown(const State& state, const PlayerState& player) {
    return player.alive() || state.turn - player.died_at < kTurnsDeadShown;
}

Point position_of(const State& state, int seat) {
    const Spot spot = state.players[seat].spot;
    const auto is_here = [&](const PlayerState& other) {
        return other.spot == spot && is_shown(state, other);
    };
    if (std::count_if(state.players.begin(), state.players.begin() + state.seats, is_here) == 1) {
        return center_of(spot);
    }
    return center_of(spot) +
           Point{kGrid.x(kCorners[seat]) == 0 ? -kSharedTileOffset : kSharedTileOffset,
                 kGrid.y(kCorners[seat]) == 0 ? -kSharedTileOffset : kSharedTileOffset};
}

void show_things(const State& state, Frame& frame) {
    std::vector<Thing>& things = frame.board.areas.front().things;
    things.clear();
    for (const Bomb& bomb : state.field.bombs()) {
        things.push_back({.kind = "bomb",
                          .at = center_of(bomb.spot),
                          .seat = bomb.owner,
                          .id = std::int64_t{state.turn + bomb.timer} * kMaxSeats + bomb.owner});
        frame.infos[{0, things.back().id}] = {
            fmt::format("bomb of range {}", bomb.range),
            {fmt::format("explodes by tick {}", state.turn + bomb.timer)}};
    }
    for (int seat = 0; seat < state.seats; ++seat) {
        if (const PlayerState& player = state.players[seat]; is_shown(state, player)) {
            things.push_back({.kind = player.alive() ? "bomber" : "fallen-bomber",
                              .at = position_of(state, seat),
                              .seat = seat,
                              .id = seat});
            frame.infos[{0, seat}] = {.name = "bomber", .is_player = true};
        }
    }
}

}  // namespace

void show_state(const State& state, Frame& frame) {
    paint_contents(state, frame.board);
    Area& area = frame.board.areas.front();
    area.layer(kStartLayer).clear();
    area.layer(kEffectLayer).clear();
    mark(area.layer(kEffectLayer), state.flames, "flame");
    show_danger(state.field, area.layer(overlay_layer(kDangerOverlay)));
    show_things(state, frame);
    frame.legend = danger_legend();
    frame.progress.resize(state.seats);
    frame.holdings.resize(state.seats);
    for (int seat = 0; seat < state.seats; ++seat) {
        const PlayerState& player = state.players[seat];
        frame.progress[seat] = player.boxes;
        frame.holdings[seat] =
            player.alive()
                ? fmt::format("{} in hand, range {}", count_of(player.bombs, "bomb"), player.range)
                : "dead";
    }
}

}  // namespace tw::hypersonic
