#include "board/atlas.hpp"

#include <algorithm>
#include <limits>

#include "core/base64.hpp"
#include "core/data.hpp"
#include "core/utf8.hpp"
#include "json/parser.hpp"

namespace tw {
namespace {

// Coordinates are zigzag numbers of variable length; see lib/data/countries/compact.py.
constexpr std::int64_t kDigitBase = kBase64UrlDigits.size() / 2;

JsonView outline_data() {
    static const Json json = parse_json(data_file("countries/outlines.json"));
    return JsonView(json);
}

JsonView name_data() {
    static const Json json = parse_json(data_file("countries/names.json"));
    return JsonView(json);
}

std::int64_t take_number(std::string_view& text) {
    std::int64_t zigzag = 0;
    for (std::int64_t weight = 1, digit = kDigitBase; digit >= kDigitBase; weight *= kDigitBase) {
        digit = static_cast<std::int64_t>(kBase64UrlDigits.find(text.front()));
        zigzag += digit % kDigitBase * weight;
        text.remove_prefix(1);
    }
    return zigzag % 2 == 0 ? zigzag / 2 : -(zigzag + 1) / 2;
}

// Builds rings from the arcs that neighbouring countries share.
class Topology {
public:
    LinearRing ring(JsonView arc_numbers) const {
        const auto count = static_cast<int>(arcs_.size());
        LinearRing points;
        for (const JsonView entry : arc_numbers.items()) {
            // A negative number is the complement of an arc that runs backwards.
            const int number = entry.integer(-count, count - 1);
            LinearRing next = arc(number < 0 ? ~number : number);
            if (number < 0) {
                std::ranges::reverse(next);
            }
            points.insert(points.end(), next.begin() + (points.empty() ? 0 : 1), next.end());
        }
        return points;
    }

private:
    static Point pair_of(std::string_view key) {
        constexpr double kAny = std::numeric_limits<double>::max();
        const std::vector<JsonView> numbers = outline_data()[key].items();
        return {numbers[0].number(-kAny, kAny), numbers[1].number(-kAny, kAny)};
    }

    LinearRing arc(int number) const {
        LinearRing points;
        Point steps;
        for (std::string_view text = arcs_[number].text(); !text.empty();) {
            steps.x += static_cast<double>(take_number(text));
            steps.y += static_cast<double>(take_number(text));
            points.push_back(Point{steps.x * scale_.x, steps.y * scale_.y} + translation_);
        }
        return points;
    }

    std::vector<JsonView> arcs_ = outline_data()["arcs"].items();
    Point scale_ = pair_of("scale");
    Point translation_ = pair_of("translate");
};

// Keeps only the letters and digits, in lower case and without accents.
std::string search_key(std::string_view name) {
    std::string key = slug(without_accents(name));
    key.erase(0, key.starts_with("the-") ? std::string_view("the-").size() : 0);
    std::erase(key, '-');
    return key;
}

// Every way to write a name, with the stored name that it means.
std::vector<std::pair<std::string, std::string>> spellings() {
    std::vector<std::pair<std::string, std::string>> all;
    for (const std::string& name : atlas_names()) {
        all.emplace_back(name, name);
        for (const JsonView alias : name_data()["aliases"].items_of(name)) {
            all.emplace_back(alias.text(), name);
        }
    }
    return all;
}

}  // namespace

std::vector<std::string> atlas_names() {
    std::vector<std::string> all = name_data()["regions"].keys();
    std::ranges::copy(outline_data()["countries"].keys(), std::back_inserter(all));
    return all;
}

std::string atlas_name_for(std::string_view typed) {
    const std::string wanted = search_key(typed);
    const std::string last_word = fmt::format("-{}", wanted);
    std::vector<std::string> partial_matches;
    std::vector<std::string> known;
    for (const auto& [spelling, name] : spellings()) {
        const std::string key = search_key(spelling);
        if (key == wanted) {
            return name;
        }
        if (!wanted.empty() && (key.starts_with(wanted) || slug(spelling).ends_with(last_word)) &&
            std::ranges::count(partial_matches, name) == 0) {
            partial_matches.push_back(name);
        }
        known.push_back(spelling);
    }
    if (partial_matches.size() > 1) {
        fail("{} could be {}; say which", quote(typed), join(partial_matches, " or "));
    }
    if (partial_matches.empty()) {
        const std::string message = unknown_name("country", typed, known);
        fail("{}{}", message, message.ends_with('?') ? "" : "; see --list countries");
    }
    return partial_matches.front();
}

std::optional<Outline> atlas_outline(const std::string& name) {
    Outline outline{.name = name};
    for (const JsonView member : name_data()["regions"].items_of(name)) {
        outline.members.push_back(member.text());
    }
    if (outline.members.empty() && !outline_data()["countries"].find(name)) {
        return std::nullopt;
    }
    if (outline.members.empty()) {
        outline.members.push_back(name);
    }
    const Topology topology;
    for (int member = 0; member < std::ssize(outline.members); ++member) {
        for (const JsonView polygon :
             outline_data()["countries"][outline.members[member]].items()) {
            LandPart& part = outline.parts.emplace_back(LandPart{.member = member});
            for (const JsonView ring : polygon.items()) {
                part.rings.push_back(topology.ring(ring));
            }
        }
    }
    // A country that seems to span the globe lies across the date line.
    if (outline.members.size() == 1 && outline.bounds().width() > kHalfCircleDegrees) {
        outline.move_points([](Point point) {
            return point.x < 0 ? Point{point.x + 2 * kHalfCircleDegrees, point.y} : point;
        });
    }
    return outline;
}

}  // namespace tw
