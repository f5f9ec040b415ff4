#include "games/rts/scenario.hpp"

#include "core/data.hpp"
#include "games/rts/map/land_project.hpp"
#include "games/rts/map/ring_search.hpp"
#include "games/rts/picture.hpp"
#include "games/rts/rules/goals.hpp"
#include "games/rts/script.hpp"

namespace tw::rts {
namespace {

constexpr std::string_view kScenarioFolder = "scenarios/";
constexpr std::string_view kScenarioSuffix = ".txt";
constexpr int kMaxCopies = 1000;

// The map that a scenario adds to. A script gives positions as offsets from the first start.
struct ScenarioMap {
    Land land;
    std::vector<UnitPlacement> units;

    Coord position(const std::string& offset) const {
        return land.starts.front() + parse_square(offset);
    }

    // The square nearest to `wanted` that can be walked to from the start and passes the test.
    template <typename Test>
    Coord nearest_on_foot(Coord wanted, Test test) const {
        RingSearch search(land, land.starts.front());
        std::optional<Coord> best;
        for (const PlaneIndex index : search.within(RingSearch::kUnlimited)) {
            const Coord square = land.layout().coord_of(index);
            if ((!best || length_squared(square - wanted) < length_squared(*best - wanted)) &&
                test(square)) {
                best = square;
            }
        }
        if (!best) {
            fail("there is no room for this on the map");
        }
        return *best;
    }

    // With open ground all round, what is put there blocks no way.
    bool is_clear(Rect rect) const {
        const auto is_inside = [&](Coord square) { return rect.contains(square); };
        return std::ranges::none_of(land.starts, is_inside) &&
               std::ranges::none_of(units, is_inside, &UnitPlacement::square) &&
               rect.grown(1).all_of([&](Coord square) {
                   return land.layout().contains(square) && is_buildable(land.terrain[square]);
               });
    }

    void set(Coord square, TerrainKind terrain, int wood = 0) {
        land.terrain[square] = terrain;
        land.wood[square] = static_cast<std::uint8_t>(wood);
        land.virelium[square] = 0;
    }
};

void add_trees(const Statement& line, ScenarioMap& target) {
    const Coord wanted = target.position(line.words[0]);
    const int wood = line.integer_setting("wood", 1, kMaxWood, 3);
    for (int left = line.integer_setting("count", 1, kMaxCopies, 1); left > 0; --left) {
        target.set(
            target.nearest_on_foot(wanted, [&](Coord at) { return target.is_clear({at, at}); }),
            TerrainKind::Forest, wood);
    }
}

void add_deposits(const Statement& line, ScenarioMap& target) {
    Land& land = target.land;
    const Coord wanted = target.position(line.words[0]);
    const int amount = line.integer_setting("amount", 1, kMaxVirelium, 5);
    for (int left = line.integer_setting("count", 1, kMaxCopies, 1); left > 0; --left) {
        const Coord square = target.nearest_on_foot(wanted, [&](Coord at) {
            return land.virelium[at] == 0 && is_buildable(land.terrain[at]);
        });
        land.virelium[square] = static_cast<std::uint8_t>(amount);
    }
}

void clear_terrain(const Statement& line, ScenarioMap& target) {
    const int reach = line.integer_setting("reach", 0, kMaxSide, 2);
    const Coord center = target.position(line.words[0]);
    if (!target.land.layout().contains(center)) {
        fail("{} is off the map; places are offsets from the first start", quote(line.words[0]));
    }
    target.land.layout().clip(Rect::around(center, reach)).for_each([&](Coord square) {
        if (target.land.terrain[square] <= TerrainKind::Water) {
            target.set(square, TerrainKind::Dirt);
        }
    });
}

template <TerrainKind Building, int Side>
void add_structure(const Statement& line, ScenarioMap& target) {
    const auto rect_at = [](Coord origin) { return Rect::at(origin, Side, Side); };
    const Coord origin = target.nearest_on_foot(
        target.position(line.words[0]), [&](Coord at) { return target.is_clear(rect_at(at)); });
    rect_at(origin).for_each([&](Coord square) { target.set(square, Building); });
}

void add_units(const Statement& line, ScenarioMap& target) {
    const UnitKind kind = require_named(kUnitKinds, line.words[0], "unit").value;
    const Coord wanted = target.position(line.words[1]);
    const int seat =
        line.integer_setting("seat", 1, static_cast<int>(target.land.starts.size()), 1);
    for (int left = line.integer_setting("count", 1, kMaxCopies, 1); left > 0; --left) {
        const Coord square = target.nearest_on_foot(wanted, [&](Coord at) {
            return std::ranges::count(target.units, at, &UnitPlacement::square) == 0;
        });
        target.units.push_back({kind == UnitKind::Raider ? kRaiders : seat - 1, kind, square});
    }
}

struct ScenarioCommand {
    std::string_view name;
    Syntax syntax;
    void (*add)(const Statement& line, ScenarioMap& target) = nullptr;
};

constexpr std::array<ScenarioCommand, 10> kScenarioCommands = {{
    {"name", {"TEXT", 1, 1}},
    {"map", {"SETTING=VALUE...", 0, 0}},
    {"rule", {"SETTING=VALUE...", 0, 0}},
    {"goal", {"MEASURE [at-most] N [text=TEXT]", 2, 3}},
    {"trees", {"X,Y [count=N] [wood=N]", 1, 1}, add_trees},
    {"deposits", {"X,Y [count=N] [amount=N]", 1, 1}, add_deposits},
    {"clear", {"X,Y [reach=N]", 1, 1}, clear_terrain},
    {"armory", {"X,Y", 1, 1}, add_structure<TerrainKind::Armory, kArmorySide>},
    {"hut", {"X,Y", 1, 1}, add_structure<TerrainKind::Hut, kHutSide>},
    {"unit", {"worker|soldier|raider X,Y [count=N] [seat=N]", 2, 2}, add_units},
}};

void read_setting_line(const Statement& line, MapOptions& options, Settings& rules, Json& goals) {
    if (line.verb == "name") {
        options.name = line.words[0];
    } else if (line.verb == "goal") {
        Goal goal = parse_goal(line.words);
        goal.text = line.setting("text").value_or("");
        goals.push(goal_json(goal));
        return;
    }
    for (const ScriptSetting& setting : line.settings) {
        if (line.verb == "rule") {
            rules.change(fmt::format("{}={}", setting.name, setting.value));
        } else {
            const std::span<const MapSetting> settings = map_settings();
            require_named(settings, setting.name, "map setting").apply(options, setting.value);
        }
    }
}

}  // namespace

std::vector<std::string> built_in_scenarios() {
    std::vector<std::string> names;
    for (const DataFile& file : data_files()) {
        if (file.name.starts_with(kScenarioFolder)) {
            const std::string_view name = file.name.substr(kScenarioFolder.size());
            names.emplace_back(name.substr(0, name.size() - kScenarioSuffix.size()));
        }
    }
    std::ranges::sort(names);
    return names;
}

std::string_view built_in_scenario(std::string_view name) {
    const std::span<const DataFile> files = data_files();
    const DataFile* file =
        find_named(files, fmt::format("{}{}{}", kScenarioFolder, name, kScenarioSuffix));
    return file != nullptr ? file->content : std::string_view();
}

Scenario::Scenario(std::string_view text, const std::string& source, const Game& game)
    : text_(text) {
    options_.name = "scenario";
    Settings rules = game.default_rules();
    Json goals = Json::array();
    const std::vector<Statement> lines = parse_script(text, source);
    if (lines.empty()) {
        fail("{}: the scenario is empty; write a line such as \"goal wood 10\"", printable(source));
    }
    for (const Statement& line : lines) {
        at_place(line.place, [&] {
            const ScenarioCommand& command = require_named(kScenarioCommands, line.verb, "command");
            command.syntax.check(line);
            if (command.add != nullptr) {
                additions_.push_back(line);
            } else {
                read_setting_line(line, options_, rules, goals);
                game.check_rules(rules.view());
            }
        });
    }
    rules_ = rules.given();
    rules_.set_unless_empty("goals", std::move(goals));
}

Project Scenario::applied_to(Project map) const {
    ScenarioMap target{read_land(map)};
    for (const Statement& line : additions_) {
        at_place(line.place,
                 [&] { require_named(kScenarioCommands, line.verb, "command").add(line, target); });
    }
    Area& area = map.areas.front();
    write_land(target.land, area);
    std::ranges::transform(target.units, std::back_inserter(area.things), placement_thing);
    map.rules = Json::object().set_unless_empty(kGameName, rules_);
    map.measures = Json::object();  // The additions have outdated them.
    map.origin.push_back({.generator = "scenario", .options = Json::object({{"script", text_}})});
    return map;
}

}  // namespace tw::rts
