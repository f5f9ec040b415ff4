#include "cli/values.hpp"

#include "core/utf8.hpp"

namespace tw::cli {

std::int64_t checked_integer(std::string_view text, std::int64_t lowest, std::int64_t highest) {
    const std::optional<std::int64_t> value = parse_integer(trim(text));
    if (!value || *value < lowest || *value > highest) {
        fail("expected a whole number from {} to {}, found {}", lowest, highest, quote(text));
    }
    return *value;
}

double checked_number(std::string_view text, double lowest, double highest) {
    const std::optional<double> value = parse_number(trim(text));
    if (!value || *value < lowest || *value > highest) {
        fail("expected a number from {} to {}, found {}", lowest, highest, quote(text));
    }
    return *value;
}

const std::string& checked_text(const std::string& text) {
    if (!is_utf8(text)) {
        fail("{} is not UTF-8 text", quote(text));
    }
    return text;
}

Value each(std::vector<std::string>& target) {
    return {[&target](const std::string& given) { target.push_back(given); }, "", true};
}

}  // namespace tw::cli
