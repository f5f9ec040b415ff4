// Small operations on text. None of them depends on the locale.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tw {

constexpr std::string_view kWhiteSpace = " \t\r\n";

constexpr bool is_ascii(char byte) {
    return static_cast<signed char>(byte) >= 0;
}

// These two know the case of A to Z only.
std::string to_lower(std::string_view text);
bool equal_ignoring_case(std::string_view first, std::string_view second);

// The length in bytes of the space that the text begins with, or 0. No-break and zero-width spaces
// count too, and so does a byte order mark.
std::size_t leading_space(std::string_view text);
constexpr std::size_t kLongestSpace = 3;

// The text without such spaces at either end.
std::string_view trim(std::string_view text);

// Empty parts are kept, so there is always one more part than there are separators.
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(std::span<const std::string> parts, std::string_view separator);

// Each placeholder, such as "{seed}", with its text.
using Placeholders = std::vector<std::pair<std::string, std::string>>;

// Replaces the placeholders in one pass, so that one within a replacement stays as it is.
std::string fill_placeholders(std::string_view pattern, const Placeholders& placeholders);

// "Deep Space" becomes "deep-space". Only a to z and digits are kept.
std::string slug(std::string_view text);

// Both return nothing unless the whole text is the number.
std::optional<std::int64_t> parse_integer(std::string_view text);
std::optional<double> parse_number(std::string_view text);

// Both fail, saying what was expected, unless the text is a number in the range.
// +12 and 12.0 count as 12.
std::int64_t checked_integer(std::string_view text, std::int64_t lowest, std::int64_t highest);
double checked_number(std::string_view text, double lowest, double highest);

// Fails unless the text is UTF-8.
std::string checked_text(const std::string& text);

// Rounds to `places` decimals. The text has no trailing zeros and no "-0".
std::string format_decimal(double value, int places);
double round_decimal(double value, int places);

// A count with its noun: "1 tile", "1,024 tiles", "2 matches".
std::string count_of(std::int64_t count, std::string_view noun);

// The text with control characters and broken UTF-8 escaped, fit for one line of a terminal.
std::string printable(std::string_view text);

// The user's text for a message: printable, in quotes, and cut short if it is long.
std::string quote(std::string_view text);

// Escapes text for XML or HTML, between tags or within an attribute in double quotes. Characters
// that XML cannot hold become U+FFFD.
std::string escape_xml(std::string_view text);

}  // namespace tw
