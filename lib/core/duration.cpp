#include "core/duration.hpp"

#include <algorithm>
#include <cmath>

#include "core/names.hpp"
#include "core/text.hpp"

namespace tw {

std::optional<std::chrono::milliseconds> parse_duration(std::string_view text) {
    constexpr NameTable<double, 5> kUnits = {
        {{"ms", 1}, {"s", 1e3}, {"m", 60e3}, {"h", 3600e3}, {"d", 86'400e3}}};
    constexpr double kLongest = 1e12;
    constexpr std::string_view kDigits = "0123456789.";
    double total = 0;
    std::string_view rest = text == "0" ? "0s" : text;
    do {
        const std::size_t unit_start = std::min(rest.find_first_not_of(kDigits), rest.size());
        const std::size_t end = std::min(rest.find_first_of(kDigits, unit_start), rest.size());
        const std::optional<double> amount = parse_number(rest.substr(0, unit_start));
        const auto* unit = find_named(kUnits, trim(rest.substr(unit_start, end - unit_start)));
        if (!amount || unit == nullptr || total + *amount * unit->value > kLongest) {
            return std::nullopt;
        }
        total += *amount * unit->value;
        rest.remove_prefix(end);
    } while (!rest.empty());
    return std::chrono::milliseconds(std::llround(total));
}

}  // namespace tw
