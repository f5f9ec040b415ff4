// Compares the settings that a user gives with those of a stored run, to see if it may be resumed.

#include <algorithm>
#include <functional>
#include <tuple>

#include "arena/tournament.hpp"
#include "core/utf8.hpp"
#include "json/writer.hpp"

namespace tw {
namespace {

std::string abbreviated(const Json* setting) {
    constexpr std::size_t kLongest = 120;
    const std::string text = setting != nullptr ? json_text(*setting) : "none";
    const std::string_view shown = first_characters(text, kLongest);
    return fmt::format("{}{}", shown, shown.size() < text.size() ? "..." : "");
}

// Narrows two lists to their first entries that differ. Other values are returned as they are.
std::pair<const Json*, const Json*> first_difference(const Json* stored, const Json* given) {
    const auto* old_items = stored != nullptr ? stored->get_if<Json::Array>() : nullptr;
    const auto* new_items = given != nullptr ? given->get_if<Json::Array>() : nullptr;
    if (old_items == nullptr || new_items == nullptr) {
        return {stored, given};
    }
    const auto [old_item, new_item] = std::ranges::mismatch(*old_items, *new_items);
    return {old_item != old_items->end() ? &*old_item : nullptr,
            new_item != new_items->end() ? &*new_item : nullptr};
}

// The order of an object's members means nothing.
bool means_the_same(const Json* one, const Json* other) {
    if (one == nullptr || other == nullptr) {
        return one == other;
    }
    const auto* members = one->get_if<Json::Object>();
    const auto* others = other->get_if<Json::Object>();
    if (members == nullptr || others == nullptr) {
        return *one == *other;
    }
    return members->size() == others->size() &&
           std::ranges::all_of(*members, [&](const Json::Member& member) {
               return means_the_same(&member.value, other->find(member.key));
           });
}

}  // namespace

void Tournament::adopt_bots(const Tournament& stored) {
    const auto is_same = [](const Contestant& one, const Contestant& other) {
        return std::tie(one.label, one.name, one.command) ==
                   std::tie(other.label, other.name, other.command) &&
               means_the_same(&one.settings, &other.settings);
    };
    const auto [unknown, later] = std::ranges::mismatch(bots, stored.bots, is_same);
    if (unknown == bots.end() &&
        std::all_of(later, stored.bots.end(), std::mem_fn(&Contestant::is_added))) {
        bots = stored.bots;
    }
}

std::optional<std::string> Tournament::difference_from(const Tournament& stored) const {
    const Json old_settings = stored.json();
    const Json new_settings = json();
    for (const Json* settings : {&new_settings, &old_settings}) {
        for (const std::string& key : JsonView(*settings).keys()) {
            if (key != "matches" && key != "files" && key != "tests" &&
                !means_the_same(old_settings.find(key), new_settings.find(key))) {
                const auto [before, now] =
                    first_difference(old_settings.find(key), new_settings.find(key));
                return fmt::format("{} differs ({} in its run.json, {} here)", quote(key),
                                   abbreviated(before), abbreviated(now));
            }
        }
    }
    return std::nullopt;
}

}  // namespace tw
