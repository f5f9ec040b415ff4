#include "core/names.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

namespace tw {
namespace {

constexpr std::size_t kMostChoicesListed = 20;
constexpr std::size_t kLettersPerTypo = 3;
constexpr std::size_t kLongestComparedName = 100;

// The edits that turn one text into the other, with a swap of neighbours counted as one.
std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> older(to.size() + 1);
    std::vector<std::size_t> previous(to.size() + 1);
    std::vector<std::size_t> current(to.size() + 1);
    std::iota(current.begin(), current.end(), 0);
    for (std::size_t row = 1; row <= from.size(); ++row) {
        older.swap(previous);
        previous.swap(current);
        current[0] = row;
        for (std::size_t column = 1; column <= to.size(); ++column) {
            const std::size_t change = from[row - 1] == to[column - 1] ? 0 : 1;
            current[column] = std::min(
                {previous[column] + 1, current[column - 1] + 1, previous[column - 1] + change});
            if (row > 1 && column > 1 && from[row - 1] == to[column - 2] &&
                from[row - 2] == to[column - 1]) {
                current[column] = std::min(current[column], older[column - 2] + 1);
            }
        }
    }
    return current.back();
}

}  // namespace

const std::string* closest_name(std::string_view given, std::span<const std::string> choices) {
    const std::string wanted = to_lower(given.substr(0, kLongestComparedName));
    const std::string* best = nullptr;
    std::size_t best_distance = wanted.size() / kLettersPerTypo + 1;
    for (const std::string& choice : choices) {
        const std::string name = to_lower(choice.substr(0, kLongestComparedName));
        const bool abbreviated = wanted.size() >= kLettersPerTypo && name.starts_with(wanted);
        const std::size_t distance = abbreviated ? 1 : edit_distance(wanted, name);
        if (distance < best_distance) {
            best = &choice;
            best_distance = distance;
        }
    }
    return best;
}

std::string unknown_name(std::string_view what, std::string_view given,
                         std::span<const std::string> choices) {
    std::string message = fmt::format("unknown {} {}", what, quote(given));
    if (const std::string* guess = closest_name(given, choices)) {
        message += fmt::format("; did you mean {}?", quote(*guess));
    } else if (!choices.empty() && choices.size() <= kMostChoicesListed) {
        message += "; choose from " + join(choices, ", ");
    }
    return message;
}

}  // namespace tw
