#include "games/rts/map/land_project.hpp"

#include "core/script.hpp"
#include "games/rts/map/layer_names.hpp"

namespace tw::rts {
namespace {

constexpr int kDefaultWood = 3;
constexpr int kMaxPeriod = 100'000;
constexpr int kMaxYield = 1000;

template <typename Value>
void write_plane(const Plane<Value>& plane, const std::vector<Layer::Code>& codes, Layer& layer) {
    Tile tile = 0;
    for (int y = 0; y < plane.layout().height(); ++y) {
        for (const Value value : plane.row(y)) {
            layer.set(tile++, codes[static_cast<int>(value)]);
        }
    }
}

// Looks each value up once, and only if it is on some tile.
template <typename Value, typename Convert>
void read_plane(const Area& area, std::string_view name, Plane<Value>& plane, Convert convert) {
    const Layer* layer = area.find_layer(name);
    if (layer == nullptr) {
        return;
    }
    std::vector<std::optional<Value>> by_code(layer->values().size());
    by_code[Layer::kNone] = Value{};
    const auto look_up = [&](Tile tile) {
        return at_place(fmt::format("{}: {}", area.grid->describe(tile), name),
                        [&] { return static_cast<Value>(convert(layer->value(tile))); });
    };
    const std::span<std::optional<Value>> known = by_code;
    const std::span<const Layer::Code> codes = layer->codes();
    std::size_t tile = 0;
    for (int y = 0; y < plane.layout().height(); ++y) {
        for (Value& value : plane.row(y)) {
            if (!known[codes[tile]]) [[unlikely]] {
                known[codes[tile]] = look_up(static_cast<Tile>(tile));
            }
            value = known[codes[tile++]].value_or(Value{});
        }
    }
}

const Area& playable_area(const Project& project) {
    const Area& area = project.only_area("play rts on");
    const Layout& layout = area.layout;
    if (!area.is_rectangle_of_squares()) {
        fail(
            "rts needs a rectangle of squares, but this is a {} board of {}s; "
            "make one with mapgen rts",
            name_of(kBoardShapes, layout.shape), name_of(kTileShapes, layout.tile));
    }
    if (std::max(layout.width, layout.height) > kMaxSide) {
        fail("a map of {} by {} is over the limit of {} a side", layout.width, layout.height,
             kMaxSide);
    }
    return area;
}

Jet read_jet(Coord square, const std::string& text, const std::string& place) {
    Jet jet{square};
    const Statement settings = parse_statement("jet " + text, place).value_or(Statement{});
    at_place(place, [&] {
        Syntax{"[radius=N] [period=SECONDS] [yield=N]", 0, 0, ""}.check(settings);
        jet.radius = settings.integer_setting("radius", 1, Jet::kMaxRadius, jet.radius);
        jet.period_seconds = settings.integer_setting("period", 1, kMaxPeriod, jet.period_seconds);
        jet.yield = settings.integer_setting("yield", 0, kMaxYield, jet.yield);
    });
    return jet;
}

void read_starts(const Area& area, Land& land) {
    constexpr Coord kMissing{-1, -1};
    Plane<std::uint8_t> seats(land.layout());
    read_plane(area, kStartLayer, seats, [](const std::string& start) {
        if (start_markers(start).size() > 1) {
            fail("the starts {} share a tile, but each needs a base of its own; move them apart",
                 start);
        }
        return checked_integer(start, 1, kMaxSeats);
    });
    land.starts.assign(std::ranges::max(seats.all()), kMissing);
    land.layout().bounds().for_each([&](Coord square) {
        const int seat = seats[square];
        if (seat == 0) {
            return;
        }
        const std::string id = area.grid->describe(land.layout().tile_of(square));
        if (!is_walkable(land.terrain[square])) {
            fail("{}: start {} is on {}; move it onto dirt beside its base", id, seat,
                 name_of(kTerrainKinds, land.terrain[square]));
        }
        if (std::exchange(land.starts[seat - 1], square) != kMissing) {
            fail("{}: start {} appears twice; keep one", id, seat);
        }
    });
    const auto gap = std::ranges::find(land.starts, kMissing);
    if (gap != land.starts.end() || land.starts.empty()) {
        fail("start {} is missing; number the starts from 1", gap - land.starts.begin() + 1);
    }
}

}  // namespace

Project blank_project(int width, int height) {
    Project project;
    project.theme.palette = kRtsPalette;
    project.areas.emplace_back(rectangle_layout(TileShape::Square, width, height));
    return project;
}

std::vector<Layer::Code> number_codes(Layer& layer, int most) {
    std::vector<Layer::Code> codes(most + 1);
    for (int number = 0; number <= most; ++number) {
        codes[number] = layer.code_for_number(number);
    }
    return codes;
}

std::vector<Layer::Code> terrain_codes(Layer& terrain) {
    std::vector<Layer::Code> codes(kTerrainKinds.size());
    for (const auto& [name, kind] : kTerrainKinds) {
        codes[static_cast<int>(kind)] = terrain.code_for(name);
    }
    return codes;
}

void write_land(const Land& land, Area& area) {
    const PlaneLayout& layout = land.layout();
    Layer& terrain = area.layer(kTerrainLayer);
    Layer& wood = area.layer(kWoodLayer);
    Layer& virelium = area.layer(kVireliumLayer);
    write_plane(land.terrain, terrain_codes(terrain), terrain);
    write_plane(land.wood, number_codes(wood, kMaxWood), wood);
    write_plane(land.virelium, number_codes(virelium, kMaxVirelium), virelium);
    for (std::size_t seat = 0; seat < land.starts.size(); ++seat) {
        area.layer(kStartLayer).set(layout.tile_of(land.starts[seat]), std::to_string(seat + 1));
    }
    for (const Jet& jet : land.jets) {
        area.layer(kJetLayer).set(
            layout.tile_of(jet.square),
            fmt::format("radius={} period={} yield={}", jet.radius, jet.period_seconds, jet.yield));
    }
    for (const Coord ford : land.fords) {
        if (land.terrain[ford] == TerrainKind::Dirt) {
            area.layer(kCrossingLayer).set(layout.tile_of(ford), kFord);
        }
    }
}

Land read_land(const Project& project) {
    const Area& area = playable_area(project);
    Land land(area.layout.width, area.layout.height);
    read_plane(area, kTerrainLayer, land.terrain, [&](const std::string& value) {
        return require_named(kTerrainKinds, project.theme.terrain(value).name, "rts terrain").value;
    });
    read_plane(area, kWoodLayer, land.wood,
               [](const std::string& wood) { return checked_integer(wood, 1, kMaxWood); });
    read_plane(area, kVireliumLayer, land.virelium,
               [](const std::string& amount) { return checked_integer(amount, 1, kMaxVirelium); });
    combine_planes(land.terrain, land.wood, land.wood, [](TerrainKind terrain, std::uint8_t wood) {
        const std::uint8_t if_forest = wood > 0 ? wood : kDefaultWood;
        return terrain == TerrainKind::Forest ? if_forest : std::uint8_t{0};
    });
    combine_planes(land.terrain, land.virelium, land.virelium,
                   [](TerrainKind terrain, std::uint8_t amount) {
                       return is_buildable(terrain) ? amount : std::uint8_t{0};
                   });
    for (const Coord square : squares_with(land.terrain, TerrainKind::Jet)) {
        const Tile tile = land.layout().tile_of(square);
        land.jets.push_back(
            read_jet(square, area.value(kJetLayer, tile), area.grid->describe(tile)));
    }
    read_starts(area, land);
    return land;
}

}  // namespace tw::rts
