#include "core/utf8.hpp"

#include <array>
#include <bit>

namespace tw {
namespace {

constexpr std::size_t kLongestSequence = 4;
constexpr unsigned kBitsPerTailByte = 6;
constexpr unsigned kTailMask = 0x3f;
constexpr unsigned kTailMark = 0x80;
constexpr char32_t kLastCharacter = 0x10ffff;
constexpr char32_t kFirstSurrogate = 0xd800;
constexpr char32_t kLastSurrogate = 0xdfff;
constexpr char32_t kDelete = 0x7f;
constexpr char32_t kLastControl = 0x9f;

// Both are indexed by the length of a sequence.
constexpr std::array<char32_t, kLongestSequence + 1> kSmallestCode = {0, 0, 0x80, 0x800, 0x10000};
constexpr std::array<unsigned, kLongestSequence + 1> kLeadMark = {0, 0, 0xc0, 0xe0, 0xf0};

}  // namespace

Character first_character(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const std::size_t length = std::countl_one(lead);
    if (length == 0) {
        return {lead, 1, true};
    }
    if (length == 1 || length > kLongestSequence || length > text.size()) {
        return {};
    }
    char32_t code = lead & ~kLeadMark[length];
    for (const char letter : text.substr(1, length - 1)) {
        const auto byte = static_cast<unsigned char>(letter);
        if ((byte & ~kTailMask) != kTailMark) {
            return {};
        }
        code = (code << kBitsPerTailByte) | (byte & kTailMask);
    }
    const bool surrogate = code >= kFirstSurrogate && code <= kLastSurrogate;
    if (code < kSmallestCode[length] || code > kLastCharacter || surrogate) {
        return {};
    }
    return {code, length, true};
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
    return code < ' ' || (code >= kDelete && code <= kLastControl);
}

bool is_noncharacter(char32_t code) {
    constexpr char32_t kEndOfPlane = 0xfffe;
    return (code & kEndOfPlane) == kEndOfPlane || (code >= U'\ufdd0' && code <= U'\ufdef');
}

std::string with_replacements(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const auto [code, length, valid] = first_character(text);
        const bool is_space = code == '\t' || code == '\n' || code == '\r';
        const bool is_fit = valid && !is_noncharacter(code) && (is_space || !is_control(code));
        result += is_fit ? text.substr(0, length) : "\ufffd";
        text.remove_prefix(length);
    }
    return result;
}

void append_character(std::string& text, char32_t code) {
    std::size_t length = kLongestSequence;
    while (code < kSmallestCode[length]) {
        --length;
    }
    text += static_cast<char>(kLeadMark[length] | (code >> (kBitsPerTailByte * (length - 1))));
    for (std::size_t left = length - 1; left > 0; --left) {
        const unsigned bits = (code >> (kBitsPerTailByte * (left - 1))) & kTailMask;
        text += static_cast<char>(kTailMark | bits);
    }
}

}  // namespace tw
