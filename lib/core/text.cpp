#include "core/text.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <fmt/ranges.h>

#include "core/error.hpp"
#include "core/utf8.hpp"

namespace tw {
namespace {

constexpr std::size_t kLongestQuote = 60;
constexpr int kDigitsPerComma = 3;

std::size_t trailing_space(std::string_view text) {
    for (std::size_t length = 1; length <= std::min(kLongestSpace, text.size()); ++length) {
        if (leading_space(text.substr(text.size() - length)) == length) {
            return length;
        }
    }
    return 0;
}

std::string_view without_plus(std::string_view number) {
    return number.starts_with('+') && !number.starts_with("+-") ? number.substr(1) : number;
}

std::string_view without_zero_decimals(std::string_view number) {
    // In "12.000" the point may as well separate thousands.
    for (const std::string_view zeros : {".0", ".00"}) {
        if (number.ends_with(zeros)) {
            return number.substr(0, number.size() - zeros.size());
        }
    }
    return number;
}

std::string_view comma_advice(std::string_view text) {
    const bool is_grouped = text.find(',') != std::string_view::npos &&
                            text.find_first_not_of("+-0123456789,.") == std::string_view::npos;
    return is_grouped ? "; write numbers without commas, and decimals after a point" : "";
}

char ascii_lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

template <typename Number>
std::optional<Number> parse_whole_text(std::string_view text) {
    Number value{};
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    if (error != std::errc() || end != text.end()) {
        return std::nullopt;
    }
    return value;
}

}  // namespace

std::string to_lower(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), ascii_lower);
    return result;
}

bool equal_ignoring_case(std::string_view first, std::string_view second) {
    return std::ranges::equal(first, second, {}, ascii_lower, ascii_lower);
}

std::size_t leading_space(std::string_view text) {
    if (text.empty()) {
        return 0;
    }
    if (is_ascii(text.front())) {
        return kWhiteSpace.find(text.front()) != std::string_view::npos ? 1 : 0;
    }
    const Character character = first_character(text);
    return is_unicode_space(character.code) ? character.length : 0;
}

std::string_view trim(std::string_view text) {
    while (const std::size_t length = leading_space(text)) {
        text.remove_prefix(length);
    }
    while (const std::size_t length = trailing_space(text)) {
        text.remove_suffix(length);
    }
    return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        parts.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return parts;
}

std::string join(std::span<const std::string> parts, std::string_view separator) {
    return fmt::to_string(fmt::join(parts, separator));
}

std::string fill_placeholders(std::string_view pattern, const Placeholders& placeholders) {
    std::string text;
    while (!pattern.empty()) {
        const auto found = std::ranges::find_if(
            placeholders, [&](const auto& entry) { return pattern.starts_with(entry.first); });
        const bool is_found = found != placeholders.end();
        text += is_found ? std::string_view(found->second) : pattern.substr(0, 1);
        pattern.remove_prefix(is_found ? found->first.size() : 1);
    }
    return text;
}

std::string slug(std::string_view text) {
    std::string result;
    for (const char letter : to_lower(text)) {
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
            result += letter;
        } else if (!result.empty() && result.back() != '-') {
            result += '-';
        }
    }
    if (result.ends_with('-')) {
        result.pop_back();
    }
    return result;
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
    return parse_whole_text<std::int64_t>(text);
}

std::optional<double> parse_number(std::string_view text) {
    const std::optional<double> value = parse_whole_text<double>(text);
    return value && std::isfinite(*value) ? value : std::nullopt;
}

std::int64_t checked_integer(std::string_view text, std::int64_t lowest, std::int64_t highest) {
    const std::optional<std::int64_t> value =
        parse_integer(without_zero_decimals(without_plus(trim(text))));
    if (!value || *value < lowest || *value > highest) {
        fail("expected a whole number from {} to {}, found {}{}", lowest, highest, quote(text),
             comma_advice(text));
    }
    return *value;
}

double checked_number(std::string_view text, double lowest, double highest) {
    const std::optional<double> value = parse_number(without_plus(trim(text)));
    if (!value || *value < lowest || *value > highest) {
        fail("expected a number from {} to {}, found {}{}", lowest, highest, quote(text),
             comma_advice(text));
    }
    return *value;
}

std::string checked_text(const std::string& text) {
    if (!is_utf8(text)) {
        fail("{} is not UTF-8 text", quote(text));
    }
    return text;
}

std::string format_decimal(double value, int places) {
    std::string text = fmt::format("{:.{}f}", value, places);
    if (places > 0) {
        text.erase(text.find_last_not_of('0') + 1);
    }
    if (text.ends_with('.')) {
        text.pop_back();
    }
    return text == "-0" ? "0" : text;
}

double round_decimal(double value, int places) {
    const double scale = std::pow(10.0, places);
    // Adding zero turns -0 into 0.
    return std::round(value * scale) / scale + 0.0;
}

std::string count_of(std::int64_t count, std::string_view noun) {
    std::string digits = std::to_string(count);
    for (auto index = std::ssize(digits) - kDigitsPerComma; index > 0; index -= kDigitsPerComma) {
        digits.insert(index, 1, ',');
    }
    const std::string_view plural = noun.ends_with("ch") ? "es" : "s";
    return fmt::format("{} {}{}", digits, noun, count == 1 ? "" : plural);
}

std::string printable(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const Character character = first_character(text);
        if (is_printable(character)) {
            result += text.substr(0, character.length);
        } else if (character.code == '\n') {
            result += "\\n";
        } else {
            for (const char byte : text.substr(0, character.length)) {
                result += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
            }
        }
        text.remove_prefix(character.length);
    }
    return result;
}

std::string quote(std::string_view text) {
    const std::string_view shown = first_characters(text, kLongestQuote);
    return fmt::format("\"{}{}\"", printable(shown), shown.size() < text.size() ? "..." : "");
}

std::string escape_xml(std::string_view text) {
    static const Placeholders entities = {
        {"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}};
    return fill_placeholders(replace_unprintable(text), entities);
}

}  // namespace tw
