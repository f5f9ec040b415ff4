#include "project/print_settings.hpp"

namespace tw {
namespace {

constexpr std::array<Point, 6> kPaperSizes = {
    {{210, 297}, {215.9, 279.4}, {297, 420}, {420, 594}, {594, 841}, {841, 1189}}};

// Offers a member to one setting after another, until one of them has its key.
class MemberReader {
public:
    explicit MemberReader(const JsonView::Member& member) : member_(member) {}

    bool is(std::string_view key) {
        offered_.emplace_back(key);
        taken_ |= key == member_.key;
        return key == member_.key && !member_.value.json().is_null();
    }

    template <typename Target, typename Table>
    void choice(const char* key, Target& target, const Table& table) {
        if (is(key)) {
            target = member_.value.choice(table, "choice");
        }
    }

    void finish() const {
        if (!taken_) {
            member_.value.refuse(unknown_name("key", member_.key, offered_));
        }
    }

private:
    const JsonView::Member& member_;
    std::vector<std::string> offered_;
    bool taken_ = false;
};

void read_member(const JsonView::Member& member, PrintSettings& settings) {
    MemberReader reader(member);
    for (const PrintLength& length : kPrintLengths) {
        if (reader.is(length.key)) {
            settings.*length.member = member.value.number(length.lowest, length.highest);
        }
    }
    reader.choice("paper", settings.paper, kHomePapers);
    reader.choice("sheet", settings.sheet, kSheets);
    reader.choice("extra_paper", settings.extra_paper, kHomePapers);
    reader.choice("orientation", settings.orientation, kPageOrientations);
    reader.choice("objects", settings.objects, kPrintedObjects);
    reader.choice("legend_place", settings.legend_place, kLegendPlaces);
    for (const PrintSwitch& option : kPrintSwitches) {
        if (reader.is(option.key)) {
            settings.*option.member = member.value.boolean();
        }
    }
    reader.finish();
}

}  // namespace

Point paper_size(Paper paper) {
    return kPaperSizes.at(static_cast<std::size_t>(paper));
}

PrintSettings read_print_settings(JsonView json) {
    PrintSettings settings;
    for (const JsonView::Member& member : json.members()) {
        read_member(member, settings);
    }
    for (const PrintSwitch& option : kPrintSwitches) {
        if (option.in_margin && settings.margin_mm < kLeastMarkedMarginMm) {
            settings.*option.member = false;
        }
    }
    return settings;
}

Json changed_print_settings(const Json& stored, const Json& changes) {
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
