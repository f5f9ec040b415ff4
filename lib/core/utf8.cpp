#include "core/utf8.hpp"

#include <cassert>
#include <cstdlib>
#include <memory>

#include <utf8proc.h>

#include "core/text.hpp"

namespace tw {
namespace {

std::string unicode_mapped(std::string_view text, int options) {
    const std::string valid = replace_unprintable(text);
    utf8proc_uint8_t* changed = nullptr;
    const auto length =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(valid.data()), std::ssize(valid),
                     &changed, static_cast<utf8proc_option_t>(options));
    const std::unique_ptr<void, decltype(&std::free)> owner(changed, std::free);
    if (length < 0) {
        throw std::bad_alloc();
    }
    return {changed, changed + length};
}

}  // namespace

Character first_character(std::string_view text) {
    assert(!text.empty());
    utf8proc_int32_t code = 0;
    const utf8proc_ssize_t length = utf8proc_iterate(
        reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
    return length > 0
               ? Character{static_cast<char32_t>(code), static_cast<std::size_t>(length), true}
               : Character{};
}

std::string_view first_characters(std::string_view text, std::size_t count) {
    std::size_t end = 0;
    for (; count > 0 && end < text.size(); --count) {
        end += first_character(text.substr(end)).length;
    }
    return text.substr(0, end);
}

std::size_t count_characters(std::string_view text) {
    std::size_t count = 0;
    for (; !text.empty(); ++count) {
        text.remove_prefix(first_character(text).length);
    }
    return count;
}

bool is_utf8(std::string_view text) {
    while (!text.empty()) {
        const Character character = first_character(text);
        if (!character.valid) {
            return false;
        }
        text.remove_prefix(character.length);
    }
    return true;
}

bool is_control(char32_t code) {
    return utf8proc_category(static_cast<utf8proc_int32_t>(code)) == UTF8PROC_CATEGORY_CC;
}

bool is_printable(const Character& character) {
    constexpr char32_t kEndOfPlane = 0xfffe;
    const char32_t code = character.code;
    const bool is_noncharacter =
        (code & kEndOfPlane) == kEndOfPlane || (code >= U'\ufdd0' && code <= U'\ufdef');
    return character.valid && !is_control(code) && !is_noncharacter;
}

bool is_unicode_space(char32_t code) {
    return utf8proc_category(static_cast<utf8proc_int32_t>(code)) == UTF8PROC_CATEGORY_ZS ||
           code == U'\u200b' || code == U'\ufeff';
}

std::string replace_unprintable(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const Character character = first_character(text);
        const bool is_layout = text.front() == '\t' || text.front() == '\n' || text.front() == '\r';
        result +=
            is_layout || is_printable(character) ? text.substr(0, character.length) : "\ufffd";
        text.remove_prefix(character.length);
    }
    return result;
}

std::string composed_form(std::string_view text) {
    return unicode_mapped(text, UTF8PROC_COMPOSE);
}

std::string case_folded(std::string_view text) {
    return unicode_mapped(text, UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD);
}

std::string without_accents(std::string_view text) {
    // Unicode does not take these apart into a letter and a mark.
    static const Placeholders stroked = {{"ø", "o"}, {"Ø", "O"}, {"ł", "l"}, {"Ł", "L"},
                                         {"đ", "d"}, {"Đ", "D"}, {"ð", "d"}, {"Ð", "D"},
                                         {"ı", "i"}, {"ß", "s"}, {"æ", "a"}, {"Æ", "A"},
                                         {"œ", "o"}, {"Œ", "O"}, {"þ", "t"}, {"Þ", "T"}};
    return unicode_mapped(fill_placeholders(text, stroked),
                          UTF8PROC_DECOMPOSE | UTF8PROC_STRIPMARK);
}

}  // namespace tw
