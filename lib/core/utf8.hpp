// Reading and writing UTF-8, a character at a time.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace tw {

constexpr char32_t kReplacementCharacter = 0xfffd;

struct Character {
    char32_t code = kReplacementCharacter;
    std::size_t length = 1;  // In bytes.
    bool valid = false;
};

// The character that a non-empty text begins with.
Character first_character(std::string_view text);

std::string_view first_characters(std::string_view text, std::size_t count);
std::size_t count_characters(std::string_view text);
bool is_utf8(std::string_view text);
bool is_control(char32_t code);
// Such as U+FFFF. Unicode sets these aside, and XML and cairo refuse them.
bool is_noncharacter(char32_t code);

// With U+FFFD for broken UTF-8, noncharacters, and control characters but tabs and line ends.
std::string with_replacements(std::string_view text);

void append_character(std::string& text, char32_t code);

}  // namespace tw
