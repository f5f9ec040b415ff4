#include "games/world/script/expectations.hpp"

#include <algorithm>

#include "games/world/rules/daylight.hpp"
#include "games/world/rules/inventory.hpp"
#include "games/world/rules/talk.hpp"
#include "games/world/script/errands.hpp"
#include "games/world/script/events.hpp"
#include "json/writer.hpp"

namespace tw::world {
namespace {

constexpr int kMostEventsExpected = 1'000'000;

// "90", "below 50" or "above 50".
struct Comparison {
    explicit Comparison(std::span<const std::string> words)
        : side(words.size() == 1 ? 0 : require_named(kSides, words.front(), "comparison").value),
          limit(checked_integer(words.back(), 0, kMaxSafeInteger)) {}

    Observation of(std::int64_t found) const {
        return {int{found > limit} - int{found < limit} == side, std::to_string(found)};
    }

    static constexpr NameTable<int, 2> kSides = {{{"below", -1}, {"above", 1}}};
    int side;
    std::int64_t limit;
};

std::vector<std::string> carried_ids(const Evidence& evidence) {
    std::vector<std::string> ids;
    for (const Gear& gear : evidence.hero.slots) {
        if (!gear.empty()) {
            ids.push_back(evidence.play.item(evidence.play.realm->programs[gear.item].original).id);
        }
    }
    return ids;
}

std::string inventory_text(const Evidence& evidence) {
    const std::vector<std::string> ids = carried_ids(evidence);
    return ids.empty() ? "an empty inventory" : join(ids, ", ");
}

std::string original_id(const Realm& realm, std::string_view typed) {
    return realm.world.items[realm.programs[realm.world.item_called(typed)].original].id;
}

template <int Hero::* Member>
Expectation expect_number(const Statement& claim, const Realm& /*realm*/) {
    return {[wanted = Comparison(claim.words)](const Evidence& evidence) {
        return wanted.of(evidence.hero.*Member);
    }};
}

Expectation expect_floor(const Statement& claim, const Realm& /*realm*/) {
    return {[wanted = Comparison(claim.words)](const Evidence& evidence) {
        return wanted.of(evidence.hero.at.floor);
    }};
}

Expectation expect_at(const Statement& claim, const Realm& /*realm*/) {
    const Fixed within =
        from_cells(checked_number(claim.setting("within").value_or("0"), 0, kFarthestCell));
    return {[wanted = parse_place(claim.words[0]), within](const Evidence& evidence) {
        return Observation{squared_distance(evidence.hero.at, wanted) <= squared(within),
                           place_text(evidence.hero.at)};
    }};
}

Expectation expect_area(const Statement& claim, const Realm& realm) {
    return {[zone = realm.world.zone_called(claim.words[0])](const Evidence& evidence) {
        return Observation{evidence.hero.zone == zone,
                           quote(evidence.play.zone_of(evidence.hero).name)};
    }};
}

Expectation expect_time(const Statement& claim, const Realm& /*realm*/) {
    return {[phase = find_named(kPhases, claim.words[0]),
             wanted = time_text(parse_time(claim.words[0]))](const Evidence& evidence) {
        const int time = evidence.play.time;
        return Observation{
            phase != nullptr ? phase_at(time) == phase->value : time_text(time) == wanted,
            time_text(time)};
    }};
}

Expectation expect_has(const Statement& claim, const Realm& realm) {
    return {
        [id = original_id(realm, claim.words[0]),
         count = claim.integer_setting("count", 0, kSlots, kNotFound)](const Evidence& evidence) {
            const auto found = std::ranges::count(carried_ids(evidence), id);
            return Observation{count == kNotFound ? found > 0 : found == count,
                               inventory_text(evidence)};
        }};
}

Expectation expect_inventory(const Statement& claim, const Realm& realm) {
    std::vector<std::string> ids;
    ids.reserve(claim.words.size());
    for (const std::string& word : claim.words) {
        ids.push_back(original_id(realm, word));
    }
    return {[ids](const Evidence& evidence) {
        return Observation{carried_ids(evidence) == ids, inventory_text(evidence)};
    }};
}

Expectation expect_holding(const Statement& claim, const Realm& realm) {
    return {[id = original_id(realm, claim.words[0])](const Evidence& evidence) {
        const auto& [play, hero, sightings] = evidence;
        const std::string held =
            hero.held == kNoSlot
                ? ""
                : play.item(play.realm->programs[hero.slots[hero.held].item].original).id;
        return Observation{held == id, held.empty() ? "an empty hand" : held};
    }};
}

Expectation expect_uses(const Statement& claim, const Realm& realm) {
    return {[item = realm.world.item_called(claim.words[0]),
             wanted = Comparison(std::span(claim.words).subspan(1))](const Evidence& evidence) {
        const int slot = slot_of(evidence.play, evidence.hero, item);
        return slot == kNoSlot ? Observation{false, inventory_text(evidence)}
                               : wanted.of(evidence.hero.slots[slot].uses_left);
    }};
}

Expectation expect_variable(const Statement& claim, const Realm& /*realm*/) {
    return {[words = claim.words](const Evidence& evidence) {
        const Json* value = evidence.play.variables.find(words[0]);
        return value == nullptr
                   ? Observation{false, "it not set"}
                   : Observation{words.size() == 1 || *value == variable_value(words[1]),
                                 json_text(*value)};
    }};
}

Expectation expect_cell(const Statement& claim, const Realm& /*realm*/) {
    const int floor = claim.integer_setting("floor", 0, kMaxFloors - 1, kNotFound);
    return {
        [at = parse_place(claim.words[0]), name = claim.words[1], floor](const Evidence& evidence) {
            const Zone& zone = evidence.play.zone_of(evidence.hero);
            if (!zone.holds(cell_of(at.x), cell_of(at.y)) || floor >= zone.floors) {
                fail("area {} has no such cell", quote(zone.name));
            }
            const int cell = zone.index(cell_of(at.x), cell_of(at.y),
                                        floor == kNotFound ? evidence.hero.at.floor : floor);
            const MaterialId found = evidence.play.site_of(evidence.hero).ground.material(cell);
            return Observation{found == material_called(zone.materials, name),
                               material_name(zone.materials, found)};
        }};
}

Expectation expect_npc(const Statement& claim, const Realm& /*realm*/) {
    const auto npc_in = [id = claim.words[0]](const Evidence& evidence) {
        return evidence.play.site_of(evidence.hero)
            .npcs[npc_called(evidence.play.plan_of(evidence.hero), id)];
    };
    if (claim.words.size() == 2) {
        return {[npc_in, mood = require_named(kMoods, claim.words[1], "state").value](
                    const Evidence& evidence) {
            const Mood found = npc_in(evidence).mood;
            return Observation{found == mood, std::string(name_of(kMoods, found))};
        }};
    }
    if (claim.words[1] != "hp") {
        fail("expected hp, found {}", quote(claim.words[1]));
    }
    return {[npc_in, wanted = Comparison(std::span(claim.words).subspan(2))](
                const Evidence& evidence) { return wanted.of(npc_in(evidence).hp); }};
}

Expectation expect_dialog(const Statement& claim, const Realm& /*realm*/) {
    return {[part = join(claim.words, " ")](const Evidence& evidence) {
        if (!evidence.hero.talk.is_open()) {
            return Observation{false, "no dialog"};
        }
        const std::string& text = current_line(evidence.play, evidence.hero).text;
        return Observation{text.find(part) != std::string::npos, quote(text)};
    }};
}

Expectation expect_message(const Statement& claim, const Realm& /*realm*/) {
    const std::string part = join(claim.words, " ");
    const auto judge = [](const Evidence& evidence) {
        const Sightings& seen = evidence.sightings;
        return Observation{seen.fitting > 0, seen.last.empty() ? "no new message" : seen.last};
    };
    return {judge, "message", [part](const Event& event) {
                return JsonView(event.details)["text"].text().find(part) != std::string::npos;
            }};
}

Expectation expect_event(const Statement& claim, const Realm& /*realm*/) {
    const EventType& type = require_named(event_types(), claim.words[0], "event");
    const int count = claim.integer_setting("count", 0, kMostEventsExpected, kNotFound);
    std::vector<ScriptSetting> details = claim.settings;
    std::erase_if(details, [](const ScriptSetting& detail) { return detail.name == "count"; });
    for (const ScriptSetting& detail : details) {
        if (std::ranges::count(split(type.details, ' '), detail.name) == 0) {
            fail("the event {} has no {}; it has: {}", type.name, quote(detail.name), type.details);
        }
    }
    const auto fits = [details](const Event& event) {
        return std::ranges::all_of(details, [&](const ScriptSetting& detail) {
            const Json* found = event.details.find(detail.name);
            return found != nullptr &&
                   (*found == Json(detail.value) || *found == variable_value(detail.value));
        });
    };
    const auto judge = [count](const Evidence& evidence) {
        const auto& [fitting, others, last] = evidence.sightings;
        const std::string unlike =
            fitting == 0 && others > 0
                ? fmt::format("; the last of {} was {}", count_of(others, "other"), last)
                : "";
        return Observation{count == kNotFound ? fitting > 0 : fitting == count,
                           count_of(fitting, "such event") + unlike};
    };
    return {judge, std::string(type.name), fits};
}

struct Subject {
    std::string_view name;
    Syntax syntax;
    Expectation (*read)(const Statement& claim, const Realm& realm);
};

constexpr std::array<Subject, 16> kSubjects = {{
    {"hp", {"[below|above] N", 1, 2, "The player's HP"}, expect_number<&Hero::hp>},
    {"gold", {"[below|above] N", 1, 2, "The player's gold"}, expect_number<&Hero::gold>},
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

void Expectation::note(const Event& event, Sightings& sightings) const {
    if (event.type == event_type) {
        const bool is_meant = fits(event);
        ++(is_meant ? sightings.fitting : sightings.others);
        if (is_meant || sightings.fitting == 0) {
            sightings.last = details_text(event);
        }
    }
}

Expectation read_expectation(const Statement& statement, const Realm& realm) {
    std::span<const std::string> words = statement.words;
    const bool is_denied = !words.empty() && (words.front() == "not" || words.front() == "no");
    words = words.subspan(is_denied ? 1 : 0);
    if (words.empty()) {
        fail("expect what? One of: {}", join(names_in(kSubjects), ", "));
    }
    const Subject& subject = require_named(kSubjects, words.front(), "thing to expect");
    const Statement claim{"",
                          fmt::format("expect {}", subject.name),
                          {words.begin() + 1, words.end()},
                          statement.settings};
    subject.syntax.check(claim);
    Expectation expectation = subject.read(claim, realm);
    if (is_denied) {
        expectation.judge = [judge = expectation.judge](const Evidence& evidence) {
            const Observation observation = judge(evidence);
            return Observation{!observation.holds, observation.found};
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
