#include "core/base64.hpp"

#include <array>

#include "core/error.hpp"
#include "core/text.hpp"
#include "core/utf8.hpp"

namespace tw {
namespace {

constexpr std::string_view kStandardDigits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::string_view kTrailers = "= \t\r\n";

constexpr unsigned kDigitBits = 6;
constexpr unsigned kDigitMask = (1U << kDigitBits) - 1;
constexpr std::size_t kDigitsPerGroup = 4;
constexpr std::uint8_t kNoDigit = 0xff;

constexpr auto kDigitValues = [] {
    std::array<std::uint8_t, 1U << CHAR_BIT> values{};
    values.fill(kNoDigit);
    for (std::uint8_t value = 0; value <= kDigitMask; ++value) {
        values[static_cast<unsigned char>(kStandardDigits[value])] = value;
        values[static_cast<unsigned char>(kBase64UrlDigits[value])] = value;
    }
    return values;
}();

}  // namespace

std::string encode_base64(std::string_view bytes, Base64 alphabet) {
    const std::string_view digits = alphabet == Base64::Url ? kBase64UrlDigits : kStandardDigits;
    std::string text;
    unsigned pending = 0;
    unsigned bits = 0;
    for (const char byte : bytes) {
        pending = pending << CHAR_BIT | static_cast<unsigned char>(byte);
        bits += CHAR_BIT;
        while (bits >= kDigitBits) {
            bits -= kDigitBits;
            text += digits[pending >> bits & kDigitMask];
        }
    }
    if (bits > 0) {
        text += digits[pending << (kDigitBits - bits) & kDigitMask];
    }
    while (alphabet == Base64::Standard && text.size() % kDigitsPerGroup != 0) {
        text += '=';
    }
    return text;
}

std::string decode_base64(std::string_view text) {
    text = text.substr(0, text.find_last_not_of(kTrailers) + 1);
    std::string bytes;
    unsigned pending = 0;
    unsigned bits = 0;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const std::uint8_t value = kDigitValues[static_cast<unsigned char>(text[index])];
        if (value != kNoDigit) {
            pending = pending << kDigitBits | value;
            bits += kDigitBits;
        } else if (kWhiteSpace.find(text[index]) == std::string_view::npos) {
            fail("character {}, {}, is not base64", index + 1,
                 quote(first_characters(text.substr(index), 1)));
        }
        if (bits >= CHAR_BIT) {
            bits -= CHAR_BIT;
            bytes += static_cast<char>(pending >> bits);
        }
    }
    if (bits == kDigitBits) {
        fail("the base64 text is cut short");
    }
    return bytes;
}

}  // namespace tw
