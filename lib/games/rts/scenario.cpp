#include "games/rts/scenario.hpp"

#include "core/data.hpp"
#include "games/rts/map/land_project.hpp"
#include "games/rts/map/walk.hpp"
#include "games/rts/picture.hpp"
#include "games/rts/rules/goals.hpp"
#include "games/rts/script.hpp"

namespace tw::rts {
namespace {

constexpr std::string_view kScenarioFolder = "scenarios/";
constexpr std::string_view kScenarioSuffix = ".txt";
constexpr int kMostCopies = 1000;

// The land that a scenario adds to. Places are offsets from the first start.
struct Scenery {
    Land land;
    std::vector<Placement> units;

    Square place(const std::string& offset) const {
        return land.starts.front() + parse_square(offset);
    }

    // The square nearest to `wanted` that can be walked to from the start and passes the test.
    template <typename Test>
    Square nearest_on_foot(Square wanted, Test test) const {
        const Walk walk(land, land.starts.front());
        std::optional<Square> best;
        for (const Spot spot : walk.reached()) {
            const Square square = land.extent().square(spot);
            if ((!best || squared(square - wanted) < squared(*best - wanted)) && test(square)) {
                best = square;
            }
        }
        if (!best) {
            fail("there is no room for this on the map");
        }
        return *best;
    }

    // With open ground all round, what is put there blocks no way.
    bool is_clear(Block block) const {
        const auto is_in_block = [&](Square square) { return block.contains(square); };
        return std::ranges::none_of(land.starts, is_in_block) &&
               std::ranges::none_of(units, is_in_block, &Placement::square) &&
               block.grown(1).all_of([&](Square square) {
                   return land.extent().contains(square) && is_buildable(land.ground[square]);
               });
    }

    void set(Square square, Ground ground, int wood = 0) {
        land.ground[square] = ground;
        land.wood[square] = static_cast<std::uint8_t>(wood);
        land.virelium[square] = 0;
    }
};

void add_trees(const Statement& line, Scenery& scenery) {
    const Square wanted = scenery.place(line.words[0]);
    const int wood = line.integer_setting("wood", 1, kMostWood, 3);
    for (int left = line.integer_setting("count", 1, kMostCopies, 1); left > 0; --left) {
        scenery.set(
            scenery.nearest_on_foot(wanted, [&](Square at) { return scenery.is_clear({at, at}); }),
            Ground::Forest, wood);
    }
}

void add_deposits(const Statement& line, Scenery& scenery) {
    Land& land = scenery.land;
    const Square wanted = scenery.place(line.words[0]);
    const int amount = line.integer_setting("amount", 1, kMostVirelium, 5);
    for (int left = line.integer_setting("count", 1, kMostCopies, 1); left > 0; --left) {
        const Square square = scenery.nearest_on_foot(wanted, [&](Square at) {
            return land.virelium[at] == 0 && is_buildable(land.ground[at]);
        });
        land.virelium[square] = static_cast<std::uint8_t>(amount);
    }
}

void clear_ground(const Statement& line, Scenery& scenery) {
    const int reach = line.integer_setting("reach", 0, kLongestSide, 2);
    const Block block = Block::around(scenery.place(line.words[0]), reach);
    if (!scenery.land.extent().contains(scenery.place(line.words[0]))) {
        fail("{} is off the map; places are offsets from the first start", quote(line.words[0]));
    }
    block.cut_to(scenery.land.extent().whole()).for_each([&](Square square) {
        if (scenery.land.ground[square] <= Ground::Water) {
            scenery.set(square, Ground::Dirt);
        }
    });
}

template <Ground Building, int Side>
void add_structure(const Statement& line, Scenery& scenery) {
    const auto block_at = [](Square origin) {
        return Block{origin, origin + Square{Side - 1, Side - 1}};
    };
    const Square origin = scenery.nearest_on_foot(
        scenery.place(line.words[0]), [&](Square at) { return scenery.is_clear(block_at(at)); });
    block_at(origin).for_each([&](Square square) { scenery.set(square, Building); });
}

void add_units(const Statement& line, Scenery& scenery) {
    const UnitKind kind = require_named(kUnitKinds, line.words[0], "unit").value;
    const Square wanted = scenery.place(line.words[1]);
    const int seat =
        line.integer_setting("seat", 1, static_cast<int>(scenery.land.starts.size()), 1);
    for (int left = line.integer_setting("count", 1, kMostCopies, 1); left > 0; --left) {
        const Square square = scenery.nearest_on_foot(wanted, [&](Square at) {
            return std::ranges::count(scenery.units, at, &Placement::square) == 0;
        });
        scenery.units.push_back({kind == UnitKind::Raider ? kRaiders : seat - 1, kind, square});
    }
}

struct ScenarioCommand {
    std::string_view name;
    Syntax syntax;
    void (*add)(const Statement& line, Scenery& scenery) = nullptr;
};

constexpr std::array<ScenarioCommand, 10> kScenarioCommands = {{
    {"name", {"TEXT", 1, 1}},
    {"map", {"SETTING=VALUE...", 0, 0}},
    {"rule", {"SETTING=VALUE...", 0, 0}},
    {"goal", {"MEASURE [at-most] N [text=TEXT]", 2, 3}},
    {"trees", {"X,Y [count=N] [wood=N]", 1, 1}, add_trees},
    {"deposits", {"X,Y [count=N] [amount=N]", 1, 1}, add_deposits},
    {"clear", {"X,Y [reach=N]", 1, 1}, clear_ground},
    {"armory", {"X,Y", 1, 1}, add_structure<Ground::Armory, kArmorySide>},
    {"hut", {"X,Y", 1, 1}, add_structure<Ground::Hut, kHutSide>},
    {"unit", {"worker|soldier|raider X,Y [count=N] [seat=N]", 2, 2}, add_units},
}};

void read_heading(const Statement& line, MapOptions& options, Settings& rules, Json& goals) {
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
            require_named(settings, setting.name, "map setting").take(options, setting.value);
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
                read_heading(line, options_, rules, goals);
                game.check_rules(rules.view());
            }
        });
    }
    rules_ = rules.given();
    rules_.set_unless_empty("goals", std::move(goals));
}

Project Scenario::applied_to(Project map) const {
    Scenery scenery{read_land(map)};
    for (const Statement& line : additions_) {
        at_place(line.place, [&] {
            require_named(kScenarioCommands, line.verb, "command").add(line, scenery);
        });
    }
    Area& area = map.areas.front();
    write_land(scenery.land, area);
    std::ranges::transform(scenery.units, std::back_inserter(area.things), placement_thing);
    map.rules = Json::object().set_unless_empty(kGameName, rules_);
    map.measures = Json::object();  // The additions have outdated them.
    map.origin.push_back({.generator = "scenario", .options = Json::object({{"script", text_}})});
    return map;
}

}  // namespace tw::rts
