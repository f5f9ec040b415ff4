#include "games/nodeworld/player/order.hpp"

#include "games/nodeworld/base/base_map.hpp"
#include "project/players.hpp"

namespace tw::nodeworld {
namespace {

// How one key of an order is read and written. A null value is left out.
struct OrderField {
    std::string_view name;
    void (*read)(JsonView, Order&);
    Json (*write)(const Order&);
};

constexpr std::array<OrderField, 17> kOrderFields = {{
    {"member", [](JsonView json, Order& order) { order.member = json.integer(1, kMaxMembers) - 1; },
     [](const Order& order) { return Json(order.member + 1); }},
    {"building",
     [](JsonView json, Order& order) { order.building = json.choice(kBuildings, "building"); },
     [](const Order& order) { return order.building ? Json(name_of(*order.building)) : Json(); }},
    {"at", [](JsonView json, Order& order) { order.at = read_coord(json); },
     [](const Order& order) { return order.at ? coord_json(*order.at) : Json(); }},
    {"rotated", [](JsonView json, Order& order) { order.rotated = json.boolean(); },
     [](const Order& order) { return order.rotated ? Json(true) : Json(); }},
    {"unit", [](JsonView json, Order& order) { order.unit = json.choice(kUnits, "unit"); },
     [](const Order& order) { return Json(name_of(order.unit)); }},
    {"count", [](JsonView json, Order& order) { order.count = json.integer(1, kMaxUnits); },
     [](const Order& order) { return Json(order.count); }},
    {"tech", [](JsonView json, Order& order) { order.tech = json.choice(kTechs, "tech"); },
     [](const Order& order) { return Json(name_of(order.tech)); }},
    {"tier", [](JsonView json, Order& order) { order.tier = json.integer(1, kMaxLevel); },
     [](const Order& order) { return Json(order.tier); }},
    {"node", [](JsonView json, Order& order) { order.node = read_coord(json); },
     [](const Order& order) { return coord_json(order.node); }},
    {"guild", [](JsonView json, Order& order) { order.guild = json.integer(1, kMaxPlayers) - 1; },
     [](const Order& order) { return Json(order.guild + 1); }},
    {"to", [](JsonView json, Order& order) { order.to = json.integer(1, kMaxMembers) - 1; },
     [](const Order& order) { return Json(order.to + 1); }},
    {"weight", [](JsonView json, Order& order) { order.weight = json.integer(0, kMaxShareWeight); },
     [](const Order& order) { return Json(order.weight); }},
    {"role", [](JsonView json, Order& order) { order.role = json.choice(kRoles, "role"); },
     [](const Order& order) { return Json(name_of(kRoles, order.role)); }},
    {"deploy", [](JsonView json, Order& order) { order.deployments = read_deployments(json); },
     [](const Order& order) {
         return order.deployments.empty() ? Json()
                                          : Json::array_of(order.deployments, deployment_json);
     }},
    {"side", [](JsonView json, Order& order) { order.side = json.choice(kSides, "side"); },
     [](const Order& order) {
         return order.deployments.empty() ? Json(name_of(kSides, order.side)) : Json();
     }},
    {"priority", [](JsonView json, Order& order) { order.priorities = read_priorities(json); },
     [](const Order& order) {
         return order.deployments.empty() ? priorities_json(order.priorities) : Json();
     }},
    {"retreat",
     [](JsonView json, Order& order) { order.retreat = json.integer(0, kMaxSiegeTicks); },
     [](const Order& order) { return order.retreat == kNoRetreat ? Json() : Json(order.retreat); }},
}};

// The words of a statement are the verb's first fields, in order.
struct OrderForm {
    std::string_view fields;
    Syntax syntax;
};

// The rows are in the order of kVerbs.
constexpr EnumMap<kVerbs, OrderForm> kOrderForms = {{{
    {"", {"", 0, 0, "Collect what the buildings have made"}},
    {"building at rotated",
     {"BUILDING [X,Y [rotated]]", 1, 3, "Put up a building, by default on a sensible site"}},
    {"building at", {"BUILDING|X,Y", 1, 1, "Raise the lowest of a kind, or the one on a tile"}},
    {"building at", {"BUILDING|X,Y", 1, 1, "Sell the lowest of a kind, or the one on a tile"}},
    {"", {"", 0, 0, "Raise the base's level"}},
    {"unit count", {"UNIT [COUNT]", 1, 2, "Queue units"}},
    {"tech", {"TECH", 1, 1, "Research the next rank"}},
    {"tier deploy side priority retreat",
     {"TIER [UNIT=COUNT...] [side=SIDE] [priority=A,B,...] [retreat=TICK]", 1, 1,
      "Attack a neutral base, by default with all units"}},
    {"node deploy side priority retreat",
     {"Q,R [UNIT=COUNT...] [side=SIDE] [priority=A,B,...] [retreat=TICK]", 1, 1,
      "Attack a node, by default with all units"}},
    {"node", {"Q,R", 1, 1, "Make the base defend a node, and share in the guild's yield"}},
    {"node unit count", {"Q,R UNIT [COUNT]", 2, 3, "Add units to a node's garrison"}},
    {"node building at", {"Q,R BUILDING|X,Y", 2, 2, "Upgrade a building of a node"}},
    {"", {"", 0, 0, "Use a warp drive"}},
    {"node", {"Q,R", 1, 1, "Use a repair kit"}},
    {"guild", {"GUILD", 1, 1, "Name the guild's rival"}},
    {"to weight", {"MEMBER WEIGHT", 2, 2, "Set a member's share of the yield"}},
    {"to role", {"MEMBER ROLE", 2, 2, "Make a member an officer, a plain member or the leader"}},
}}};

constexpr Syntax kWaitSyntax{"TIME", 1, 1, "Stay away, and harvest nothing meanwhile"};

std::vector<std::string_view> fields_of(Verb verb) {
    std::vector<std::string_view> names = split(kOrderForms[verb].fields, ' ');
    std::erase(names, "");
    return names;
}

bool accepts_tile(Verb verb) {
    return verb == Verb::Upgrade || verb == Verb::Scrap || verb == Verb::Fortify;
}

void check_complete(JsonView json, const Order& order) {
    const std::vector<std::string_view> fields = fields_of(order.verb);
    for (int index = 0; index < kOrderForms[order.verb].syntax.fewest_words; ++index) {
        const bool is_named_by_tile =
            fields[index] == "building" && accepts_tile(order.verb) && order.at;
        if (!is_named_by_tile && !json.find(fields[index])) {
            json.refuse(
                fmt::format("{} needs {}", name_of(kVerbs, order.verb), quote(fields[index])));
        }
    }
    if (order.rotated && !order.at) {
        json.refuse(R"("rotated" needs "at")");
    }
    if (json.find("deploy") && (json.find("side") || json.find("priority"))) {
        json.refuse(R"(with "deploy", each deployment has its own side and priority)");
    }
    if (json.find("deploy") && order.deployments.empty()) {
        json["deploy"].refuse("expected at least one deployment");
    }
}

Json words_json(Verb verb, const Statement& statement) {
    Json json = Json::object({{"do", statement.verb}});
    const std::vector<std::string_view> fields = fields_of(verb);
    for (std::size_t index = 0; index < statement.words.size(); ++index) {
        const std::string& word = statement.words[index];
        const bool is_tile = fields[index] == "building" && word.find(',') != std::string::npos;
        json.set(is_tile && accepts_tile(verb) ? "at" : fields[index],
                 word == "rotated" ? Json(true) : word_json(word));
    }
    return json;
}

// UNIT=COUNT settings become deployments that share the order's side and priority.
Order read_order_statement(Verb verb, Statement statement) {
    const std::vector<ScriptSetting> settings = std::exchange(statement.settings, {});
    kOrderForms[verb].syntax.check(statement);
    Json json = words_json(verb, statement);
    std::vector<Deployment> deployments;
    for (const auto& [name, value] : settings) {
        const auto* unit = find_named(kUnits, name);
        if (unit != nullptr && (verb == Verb::Quest || verb == Verb::Warp)) {
            const auto count = at_place(name, [&] { return checked_integer(value, 1, kMaxUnits); });
            deployments.push_back({unit->value, static_cast<int>(count)});
        } else if (json.find(name) != nullptr) {
            fail("{} is given twice", quote(name));
        } else if (name != "time") {
            json.set(name, word_json(value));
        }
    }
    Order order = read_order(JsonView(json));
    for (Deployment& deployment : deployments) {
        deployment.side = order.side;
        deployment.priorities = order.priorities;
    }
    order.deployments = std::move(deployments);
    return order;
}

ScriptStep read_step(const Statement& statement) {
    ScriptStep step{statement.place, statement.verb};
    for (const std::string& word : statement.words) {
        step.text.append(" ").append(word);
    }
    if (statement.verb == "wait") {
        kWaitSyntax.check(statement);
        step.away = parse_duration(statement.words.front());
        return step;
    }
    step.order =
        read_order_statement(require_named(kVerbs, statement.verb, "order").value, statement);
    if (const std::optional<std::string> time = statement.setting("time")) {
        step.time = parse_duration(*time);
    }
    return step;
}

}  // namespace

Order read_order(JsonView json) {
    Order order{.verb = json["do"].choice(kVerbs, "order")};
    const std::vector<std::string_view> fields = fields_of(order.verb);
    std::vector<std::string> known(fields.begin(), fields.end());
    known.emplace_back("member");
    for (const auto& [key, value] : json.members()) {
        if (std::ranges::count(known, key) > 0) {
            find_named(kOrderFields, key)->read(value, order);
        } else if (key != "do") {
            json.refuse(unknown_name("key", key, known));
        }
    }
    check_complete(json, order);
    return order;
}

Json order_json(const Order& order) {
    Json json = Json::object({{"do", name_of(kVerbs, order.verb)}, {"member", order.member + 1}});
    for (const std::string_view name : fields_of(order.verb)) {
        json.set_unless_empty(name, find_named(kOrderFields, name)->write(order));
    }
    return json;
}

std::vector<ScriptStep> read_steps(std::span<const Statement> script) {
    if (script.empty()) {
        fail("the script has no orders; begin with one such as \"build capital\"");
    }
    return map_to_vector(script, [](const Statement& statement) {
        return at_place(statement.place, [&] { return read_step(statement); });
    });
}

std::string describe_orders() {
    struct Command {
        std::string_view name;
        Syntax syntax;
    };
    std::vector<Command> commands = {{"wait", kWaitSyntax}};
    for (const auto& [name, verb] : kVerbs) {
        commands.push_back({name, kOrderForms[verb].syntax});
    }
    return describe_commands(commands);
}

}  // namespace tw::nodeworld
