#include "project/print_settings.hpp"

#include <algorithm>
#include <cassert>

namespace tw {
namespace {

constexpr double kShortestPaperMm = 50;
constexpr double kLongestPaperMm = 5000;
constexpr double kInchMm = 25.4;

Paper parse_paper_size(std::string_view text) {
    const std::string lower = to_lower(text);
    std::string_view size = lower;
    const double unit = size.ends_with("in") ? kInchMm : 1;
    size.remove_suffix(size.ends_with("in") || size.ends_with("mm") ? 2 : 0);
    const std::vector<std::string_view> sides = split(size, 'x');
    if (sides.size() != 2 || !parse_number(sides[0]) || !parse_number(sides[1])) {
        fail(
            "unknown paper {}; choose from {}, A2, A1, A0, or give a size such as 200x300 or "
            "8x10in",
            quote(text), join(names_in(kHomePapers), ", "));
    }
    const double first = parse_number(sides[0]).value_or(0) * unit;
    const double second = parse_number(sides[1]).value_or(0) * unit;
    const Paper paper{std::min(first, second), std::max(first, second)};
    if (!(paper.width >= kShortestPaperMm && paper.height <= kLongestPaperMm)) {
        fail("the sides of a paper are from {} to {} mm, unlike those of {}", kShortestPaperMm,
             kLongestPaperMm, quote(text));
    }
    return paper;
}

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
    const auto read_paper = [&](std::string_view key, auto& target, auto parse) {
        if (is_given(key)) {
            const std::string& text = member.value.text();
            target = member.value.locate([&] { return parse(text); });
        }
    };
    read_paper("paper", settings.paper, parse_paper);
    read_paper("sheet", settings.sheet, parse_sheet);
    read_paper("extra_paper", settings.extra_paper, parse_paper);
    read_choice("token_shape", settings.token_shape, kTokenShapes);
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

Paper parse_sheet(std::string_view text) {
    const Named<Paper>* home = find_named(kHomePapers, text);
    const Named<Paper>* named = home != nullptr ? home : find_named(kSheets, text);
    return named != nullptr ? named->value : parse_paper_size(text);
}

Paper parse_paper(std::string_view text) {
    const Paper paper = parse_sheet(text);
    if (paper == kFitPaper) {
        fail("only a sheet can be made to fit; give this paper a size");
    }
    return paper;
}

std::string paper_name(Paper paper) {
    for (const auto& table : {kHomePapers, kSheets}) {
        if (const auto found = std::ranges::find(table, paper, &Named<Paper>::value);
            found != table.end()) {
            return std::string(found->name);
        }
    }
    return fmt::format("{}x{}", format_decimal(paper.width, 1), format_decimal(paper.height, 1));
}

Counter with_defaults(Counter counter, const PrintSettings& settings) {
    if (counter.size == 0) {
        counter.size = settings.token_mm > 0 ? settings.token_mm : kUsualCounterMm;
    }
    counter.shape = counter.shape.value_or(settings.token_shape);
    return counter;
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
