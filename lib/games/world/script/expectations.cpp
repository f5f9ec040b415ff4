#include "games/world/script/expectations.hpp"

#include <algorithm>

#include "games/world/rules/daylight.hpp"
#include "games/world/rules/dialog.hpp"
#include "games/world/rules/inventory.hpp"
#include "games/world/script/events.hpp"
#include "games/world/script/input_commands.hpp"
#include "json/writer.hpp"

namespace tw::world {
namespace {

constexpr int kMaxExpectedEvents = 1'000'000;

// A test of a number, written as "90", "below 50" or "above 50".
struct Comparison {
    explicit Comparison(std::span<const std::string> words)
        : side(words.size() == 1 ? 0 : require_named(kSides, words.front(), "comparison").value),
          limit(checked_integer(words.back(), 0, kMaxSafeInteger)) {}

    TestResult of(std::int64_t found) const {
        return {int{found > limit} - int{found < limit} == side, std::to_string(found)};
    }

    static constexpr NameTable<int, 2> kSides = {{{"below", -1}, {"above", 1}}};
    int side;
    std::int64_t limit;
};

// Returns the id of an item, or that of its original if it is a copy.
const std::string& original_id(const WorldSpec& spec, int item) {
    return spec.world.items[spec.items[item].original].id;
}

std::vector<std::string> carried_ids(const TestContext& context) {
    std::vector<std::string> ids;
    for (const CarriedItem& carried : context.player.slots) {
        if (!carried.empty()) {
            ids.push_back(original_id(*context.state.spec, carried.item));
        }
    }
    return ids;
}

std::string inventory_text(const TestContext& context) {
    const std::vector<std::string> ids = carried_ids(context);
    return ids.empty() ? "an empty inventory" : join(ids, ", ");
}

std::string original_id(const WorldSpec& spec, std::string_view typed) {
    return original_id(spec, spec.world.require_item(typed));
}

template <int PlayerState::* Member>
Expectation expect_number(const Statement& claim, const WorldSpec& /*spec*/) {
    return {[wanted = Comparison(claim.words)](const TestContext& context) {
        return wanted.of(context.player.*Member);
    }};
}

Expectation expect_floor(const Statement& claim, const WorldSpec& /*spec*/) {
    return {[wanted = Comparison(claim.words)](const TestContext& context) {
        return wanted.of(context.player.at.floor);
    }};
}

Expectation expect_at(const Statement& claim, const WorldSpec& /*spec*/) {
    const Fixed within =
        from_cells(checked_number(claim.setting("within").value_or("0"), 0, kMaxCoordinate));
    return {[wanted = parse_position(claim.words[0]), within](const TestContext& context) {
        return TestResult{squared_distance(context.player.at, wanted) <= squared(within),
                          position_text(context.player.at)};
    }};
}

Expectation expect_area(const Statement& claim, const WorldSpec& spec) {
    return {[area = spec.world.require_area(claim.words[0])](const TestContext& context) {
        return TestResult{context.player.area == area,
                          quote(context.state.area_of(context.player).name)};
    }};
}

Expectation expect_time(const Statement& claim, const WorldSpec& /*spec*/) {
    return {[phase = find_named(kPhases, claim.words[0]),
             wanted = time_text(parse_time(claim.words[0]))](const TestContext& context) {
        const int time = context.state.time;
        return TestResult{
            phase != nullptr ? phase_at(time) == phase->value : time_text(time) == wanted,
            time_text(time)};
    }};
}

Expectation expect_has(const Statement& claim, const WorldSpec& spec) {
    return {[id = original_id(spec, claim.words[0]),
             count =
                 claim.integer_setting("count", 0, kSlots, kNotFound)](const TestContext& context) {
        const auto found = std::ranges::count(carried_ids(context), id);
        return TestResult{count == kNotFound ? found > 0 : found == count, inventory_text(context)};
    }};
}

Expectation expect_inventory(const Statement& claim, const WorldSpec& spec) {
    const auto ids =
        map_to_vector(claim.words, [&](const auto& id) { return original_id(spec, id); });
    return {[ids](const TestContext& context) {
        return TestResult{carried_ids(context) == ids, inventory_text(context)};
    }};
}

Expectation expect_holding(const Statement& claim, const WorldSpec& spec) {
    return {[id = original_id(spec, claim.words[0])](const TestContext& context) {
        const auto& [state, player, counts] = context;
        const std::string held =
            player.held == kNoSlot ? "" : original_id(*state.spec, player.slots[player.held].item);
        return TestResult{held == id, held.empty() ? "an empty hand" : held};
    }};
}

Expectation expect_uses(const Statement& claim, const WorldSpec& spec) {
    return {[item = spec.world.require_item(claim.words[0]),
             wanted = Comparison(std::span(claim.words).subspan(1))](const TestContext& context) {
        const int slot = slot_of(context.state, context.player, item);
        return slot == kNoSlot ? TestResult{false, inventory_text(context)}
                               : wanted.of(context.player.slots[slot].uses_left);
    }};
}

Expectation expect_variable(const Statement& claim, const WorldSpec& /*spec*/) {
    return {[words = claim.words](const TestContext& context) {
        const Json* value = context.state.variables.find(words[0]);
        return value == nullptr
                   ? TestResult{false, "it not set"}
                   : TestResult{words.size() == 1 || *value == variable_value(words[1]),
                                json_text(*value)};
    }};
}

Expectation expect_cell(const Statement& claim, const WorldSpec& /*spec*/) {
    const int floor = claim.integer_setting("floor", 0, kMaxFloors - 1, kNotFound);
    return {[at = parse_position(claim.words[0]), name = claim.words[1],
             floor](const TestContext& context) {
        const WorldArea& area = context.state.area_of(context.player);
        if (!area.contains(at.cell()) || floor >= area.floors) {
            fail("area {} has no such cell", quote(area.name));
        }
        const int cell =
            area.index(at.cell(), floor == kNotFound ? context.player.at.floor : floor);
        const MaterialId found = context.state.cells_of(context.player).material(cell);
        return TestResult{found == require_material(area.materials, name),
                          material_name(area.materials, found)};
    }};
}

Expectation expect_npc(const Statement& claim, const WorldSpec& /*spec*/) {
    const auto npc_in = [id = claim.words[0]](const TestContext& context) {
        return context.state.area_state(context.player)
            .npcs[require_npc(context.state.area_spec(context.player), id)];
    };
    if (claim.words.size() == 2) {
        return {[npc_in, mode = require_named(kNpcModes, claim.words[1], "state").value](
                    const TestContext& context) {
            const NpcMode found = npc_in(context).mode;
            return TestResult{found == mode, std::string(name_of(kNpcModes, found))};
        }};
    }
    if (claim.words[1] != "hp") {
        fail("expected hp, found {}", quote(claim.words[1]));
    }
    return {[npc_in, wanted = Comparison(std::span(claim.words).subspan(2))](
                const TestContext& context) { return wanted.of(npc_in(context).hp); }};
}

Expectation expect_dialog(const Statement& claim, const WorldSpec& /*spec*/) {
    return {[part = join(claim.words, " ")](const TestContext& context) {
        if (!context.player.dialog.is_open()) {
            return TestResult{false, "no dialog"};
        }
        const std::string& text = current_line(context.state, context.player).text;
        return TestResult{text.find(part) != std::string::npos, quote(text)};
    }};
}

Expectation expect_message(const Statement& claim, const WorldSpec& /*spec*/) {
    const std::string part = join(claim.words, " ");
    const auto evaluate = [](const TestContext& context) {
        const EventCounts& seen = context.counts;
        return TestResult{seen.matching > 0, seen.last.empty() ? "no new message" : seen.last};
    };
    return {evaluate, "message", [part](const Event& event) {
                return JsonView(event.details)["text"].text().find(part) != std::string::npos;
            }};
}

Expectation expect_event(const Statement& claim, const WorldSpec& /*spec*/) {
    const EventType& type = require_named(event_types(), claim.words[0], "event");
    const int count = claim.integer_setting("count", 0, kMaxExpectedEvents, kNotFound);
    std::vector<ScriptSetting> details = claim.settings;
    std::erase_if(details, [](const ScriptSetting& detail) { return detail.name == "count"; });
    for (const ScriptSetting& detail : details) {
        if (std::ranges::count(split(type.details, ' '), detail.name) == 0) {
            fail("the event {} has no {}; it has: {}", type.name, quote(detail.name), type.details);
        }
    }
    const auto matches = [details](const Event& event) {
        return std::ranges::all_of(details, [&](const ScriptSetting& detail) {
            const Json* found = event.details.find(detail.name);
            return found != nullptr &&
                   (*found == Json(detail.value) || *found == variable_value(detail.value));
        });
    };
    const auto evaluate = [count](const TestContext& context) {
        const auto& [matching, others, last] = context.counts;
        const std::string unlike =
            matching == 0 && others > 0
                ? fmt::format("; the last of {} was {}", count_of(others, "other"), last)
                : "";
        return TestResult{count == kNotFound ? matching > 0 : matching == count,
                          count_of(matching, "such event") + unlike};
    };
    return {evaluate, std::string(type.name), matches};
}

struct Subject {
    std::string_view name;
    Syntax syntax;
    Expectation (*read)(const Statement& claim, const WorldSpec& spec);
};

constexpr std::array<Subject, 16> kSubjects = {{
    {"hp", {"[below|above] N", 1, 2, "The player's HP"}, expect_number<&PlayerState::hp>},
    {"gold", {"[below|above] N", 1, 2, "The player's gold"}, expect_number<&PlayerState::gold>},
    {"at", {"X,Y [within=CELLS]", 1, 1, "The player's top left corner"}, expect_at},
    {"area", {"AREA", 1, 1, "Where the player is"}, expect_area},
    {"floor", {"[below|above] N", 1, 2, "Likewise"}, expect_floor},
    {"time", {"HH:MM|dawn|day|dusk|night", 1, 1, "The time of day"}, expect_time},
    {"has", {"ITEM [count=N]", 1, 1, "The item is carried"}, expect_has},
    {"inventory",
     {"[ITEM...]", 0, kSlots, "Just these are carried, in this order"},
     expect_inventory},
    {"holding", {"ITEM", 1, 1, "The item is in hand"}, expect_holding},
    {"uses",
     {"ITEM [below|above] N", 2, 3, "What is left of a carried item's durability"},
     expect_uses},
    {"variable", {"NAME [VALUE]", 1, 2, "The variable is set, and to this"}, expect_variable},
    {"cell", {"X,Y MATERIAL [floor=N]", 2, 2, "A cell of the player's area"}, expect_cell},
    {"npc",
     {"NPC STATE | NPC hp [below|above] N", 2, 4, "An NPC of the player's area"},
     expect_npc},
    {"dialog",
     {"[TEXT]", 0, Syntax::kAny, "A dialog is open, and its line contains this"},
     expect_dialog},
    {"message",
     {"[TEXT]", 0, Syntax::kAny, "A message has come that contains this"},
     expect_message},
    {"event", {"TYPE [SETTING=VALUE]... [count=N]", 1, 1, "Such an event has come"}, expect_event},
}};

}  // namespace

void Expectation::count_event(const Event& event, EventCounts& counts) const {
    if (event.type == event_type) {
        const bool is_meant = matches(event);
        ++(is_meant ? counts.matching : counts.others);
        if (is_meant || counts.matching == 0) {
            counts.last = details_text(event);
        }
    }
}

Expectation read_expectation(const Statement& statement, const WorldSpec& spec) {
    std::span<const std::string> words = statement.words;
    const bool is_negated = !words.empty() && (words.front() == "not" || words.front() == "no");
    words = words.subspan(is_negated ? 1 : 0);
    if (words.empty()) {
        fail("expect what? One of: {}", join(names_in(kSubjects), ", "));
    }
    const Subject& subject = require_named(kSubjects, words.front(), "thing to expect");
    const Statement claim{"",
                          fmt::format("expect {}", subject.name),
                          {words.begin() + 1, words.end()},
                          statement.settings};
    subject.syntax.check(claim);
    Expectation expectation = subject.read(claim, spec);
    if (is_negated) {
        expectation.evaluate = [evaluate = expectation.evaluate](const TestContext& context) {
            const TestResult tested = evaluate(context);
            return TestResult{!tested.holds, tested.found};
        };
    }
    return expectation;
}

std::string describe_expectations() {
    std::string lines;
    for (const Subject& subject : kSubjects) {
        lines += fmt::format("expect [not] {} {}\n    {}\n", subject.name, subject.syntax.usage,
                             subject.syntax.summary);
    }
    return lines;
}

}  // namespace tw::world
