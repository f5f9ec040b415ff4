#include "project/print_settings.hpp"

#include <algorithm>
#include <cassert>

namespace tw {
namespace {

constexpr std::array<Point, 6> kPaperSizes = {
    {{210, 297}, {215.9, 279.4}, {297, 420}, {420, 594}, {594, 841}, {841, 1189}}};

void read_member(const JsonView::Member& member, PrintSettings& settings) {
    std::vector<std::string> keys;
    const auto is_given = [&](std::string_view key) {
        return keys.emplace_back(key) == member.key && !member.value.json().is_null();
    };
    const auto read_choice = [&](std::string_view key, auto& target, const auto& table) {
        if (is_given(key)) {
            target = member.value.choice(table, "choice");
        }
    };
    for (const PrintLength& length : kPrintLengths) {
        if (is_given(length.key)) {
            settings.*length.member = member.value.number(length.lowest, length.highest);
        }
    }
    read_choice("paper", settings.paper, kHomePapers);
    read_choice("sheet", settings.sheet, kSheets);
    read_choice("extra_paper", settings.extra_paper, kHomePapers);
    read_choice("orientation", settings.orientation, kPageOrientations);
    read_choice("objects", settings.objects, kPrintedObjects);
    read_choice("legend_place", settings.legend_place, kLegendPlaces);
    for (const PrintSwitch& option : kPrintSwitches) {
        if (is_given(option.key)) {
            settings.*option.member = member.value.boolean();
        }
    }
    if (std::ranges::count(keys, member.key) == 0) {
        member.value.refuse(unknown_name("key", member.key, keys));
    }
}

}  // namespace

Point paper_size(Paper paper) {
    assert(paper != Paper::Fit);
    return kPaperSizes.at(static_cast<std::size_t>(paper));
}

PrintSettings read_print_settings(JsonView json) {
    PrintSettings settings;
    for (const JsonView::Member& member : json.members()) {
        read_member(member, settings);
    }
    for (const PrintSwitch& option : kPrintSwitches) {
        if (option.in_margin && settings.margin_mm < kMinMarginForMarksMm) {
            settings.*option.member = false;
        }
    }
    return settings;
}

Json merge_print_settings(const Json& stored, const Json& changes) {
    Json result = stored.is_null() ? Json::object() : stored;
    if (changes.find("paper") != nullptr) {
        result.erase("sheet");
    }
    for (const auto& [key, value] : JsonView(changes).members()) {
        result.set(key, value.json());
    }
    return result;
}

}  // namespace tw
