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

std::string to_lower(std::string_view text);
bool equal_ignoring_case(std::string_view first, std::string_view second);

// In bytes, the space that the text begins with, or 0. Those that web pages and word processors
// leave behind count too: no-break, thin and zero-width ones, and a stray byte order mark.
std::size_t leading_space(std::string_view text);
constexpr std::size_t kLongestSpace = 3;

// Without such spaces at either end.
std::string_view trim(std::string_view text);

std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(std::span<const std::string> parts, std::string_view separator);

// Each placeholder, such as "{seed}", with its text.
using Placeholders = std::vector<std::pair<std::string, std::string>>;

// In one pass, so that a user's text which holds a placeholder stays as it is.
std::string filled_in(std::string_view pattern, const Placeholders& placeholders);

// With Latin letters reduced to their base: "São Tomé" becomes "Sao Tome".
std::string without_accents(std::string_view text);

// "Deep Space" becomes "deep-space". Only a to z and digits are kept.
std::string slug(std::string_view text);

// Both are empty unless the whole text is the number.
std::optional<std::int64_t> parse_integer(std::string_view text);
std::optional<double> parse_number(std::string_view text);

// Both fail, saying what was expected, unless the text is a number in the range.
// +12 and 12.0 count as 12.
std::int64_t checked_integer(std::string_view text, std::int64_t lowest, std::int64_t highest);
double checked_number(std::string_view text, double lowest, double highest);

// Fails unless the text is UTF-8.
std::string checked_text(const std::string& text);

// At most `places` decimals, with no trailing zeros and no "-0".
std::string format_decimal(double value, int places);
double round_decimal(double value, int places);

// "1 tile", "1,024 tiles", "2 matches".
std::string count_of(std::int64_t count, std::string_view noun);

// The text with control characters and broken UTF-8 escaped, fit for one line of a terminal.
std::string printable(std::string_view text);

// The user's text for a message: printable, in quotes, and cut short if it is long.
std::string quote(std::string_view text);

}  // namespace tw
