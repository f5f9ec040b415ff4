#include "games/world/script/events.hpp"

#include <set>

#include "core/limits.hpp"
#include "games/world/rules/spec.hpp"
#include "json/writer.hpp"

namespace tw::world {
namespace {

constexpr std::array<EventType, 36> kEventTypes = {{
    {"bought", "item price"},
    {"broke", "item"},
    {"cells", "material x y changed"},
    {"died", "area"},
    {"dropped", "item"},
    {"entered", "area"},
    {"fault", "text"},
    {"floor", "floor"},
    {"forfeited", ""},
    {"got", "item"},
    {"healed", "amount hp"},
    {"hit", "npc damage hp"},
    {"hurt", "amount hp"},
    {"killed", "npc gold"},
    {"left", ""},
    {"light", "on"},
    {"locked", "portal needs"},
    {"loot", "item"},
    {"message", "text"},
    {"npc", "id state"},
    {"parted", "npc"},
    {"particle", "name"},
    {"phase", "name time"},
    {"refused", "reason"},
    {"rule", "item rule trigger outcome why depth"},
    {"said", "npc text"},
    {"sent", "name"},
    {"shake", "intensity"},
    {"sold", "item price"},
    {"sound", "name"},
    {"staged", "command"},
    {"struck", "npc damage"},
    {"teleported", "at"},
    {"used", "item"},
    {"variable", "name value"},
    {"warning", "text"},
}};

std::string rule_event_text(JsonView details, const World& world) {
    const Item& item = world.items[world.require_item(details["item"].text())];
    const std::string& why = details["why"].text();
    return fmt::format(
        "{:{}}{} ({}) {}{}{}", "", 2 * details["depth"].integer(0, kMaxPoints),
        rule_title(item, details["rule"].integer(1, std::numeric_limits<int>::max()) - 1),
        details["trigger"].text(), details["outcome"].text(), why.empty() ? "" : ": ", why);
}

}  // namespace

std::span<const EventType> event_types() {
    return kEventTypes;
}

std::string details_text(const Event& event) {
    std::vector<std::string> parts;
    if (const auto* details = event.details.get_if<Json::Object>()) {
        for (const auto& [key, value] : *details) {
            const std::string* text = value.get_if<std::string>();
            const bool is_one_word =
                text != nullptr && !text->empty() && text->find(' ') == std::string::npos;
            parts.push_back(fmt::format("{}={}", key, is_one_word ? *text : json_text(value)));
        }
    }
    return join(parts, " ");
}

std::vector<std::string> trace_lines(std::span<const Event> events, const World& world) {
    World stocked{.items = world.items};
    add_stock_items(stocked);
    std::vector<std::string> lines;
    std::set<std::pair<std::string, std::int64_t>> triggered;
    for (const Event& event : events) {
        std::string text(trim(fmt::format("{} {}", event.type, details_text(event))));
        if (event.type == "rule") {
            const JsonView details(event.details);
            triggered.emplace(details["item"].text(),
                              details["rule"].long_integer(1, kMaxSafeInteger));
            text = rule_event_text(details, stocked);
        }
        const std::string seat = event.seat > 0 ? fmt::format(", seat {}", event.seat + 1) : "";
        lines.push_back(fmt::format("tick {}{}: {}", event.tick, seat, text));
    }
    for (const Item& item : world.items) {
        const std::vector<ItemRule> rules = rules_of(item);
        for (int rule = 0; rule < std::ssize(rules); ++rule) {
            if (!triggered.contains({item.id, rule + 1})) {
                lines.push_back(
                    fmt::format("{} ({}) never fired: its trigger did not come for this item",
                                rule_title(item, rule), rules[rule].trigger.type));
            }
        }
    }
    return lines;
}

}  // namespace tw::world
