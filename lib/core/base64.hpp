// Bytes as text, in both alphabets of RFC 4648.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tw {

enum class Base64 : std::uint8_t {
    Standard,  // With + and /, padded with =.
    Url,       // With - and _, not padded.
};

constexpr std::string_view kBase64UrlDigits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

std::string encode_base64(std::string_view bytes, Base64 alphabet = Base64::Standard);

// White space is skipped and padding is optional. Fails on any other character.
std::string decode_base64(std::string_view text, Base64 alphabet = Base64::Standard);

}  // namespace tw
