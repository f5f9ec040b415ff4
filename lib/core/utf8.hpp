// Reading UTF-8 text a character at a time. A byte that is not UTF-8 counts as one character.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace tw {

struct Character {
    char32_t code = U'\ufffd';
    std::size_t length = 1;  // In bytes.
    bool valid = false;
};

// The character that a text begins with. The text must not be empty.
Character first_character(std::string_view text);

// The first `count` characters, or the whole text if it has fewer.
std::string_view first_characters(std::string_view text, std::size_t count);
std::size_t count_characters(std::string_view text);
bool is_utf8(std::string_view text);
bool is_control(char32_t code);

// Whether the character is valid and is neither a control character nor a noncharacter such as
// U+FFFF. XML and cairo refuse the others.
bool is_printable(const Character& character);

// Whether this is one of Unicode's spaces, or has no width, like the byte order mark.
bool is_unicode_space(char32_t code);

// The text with U+FFFD in place of each unprintable character, apart from tabs and line ends.
std::string replace_unprintable(std::string_view text);

// The text with each accent joined to its letter (NFC), so that what looks alike compares equal.
std::string composed_form(std::string_view text);

// The composed form in one letter case, for comparing texts whatever their case.
std::string case_folded(std::string_view text);

// Reduces letters to their base: "São Tomé" becomes "Sao Tome".
std::string without_accents(std::string_view text);

}  // namespace tw
