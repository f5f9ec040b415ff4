#include "core/base64.hpp"

#include <algorithm>

#include <nettle/base64.h>

#include "core/error.hpp"

namespace tw {

std::string encode_base64(std::string_view bytes, Base64 alphabet) {
    base64_encode_ctx encoder{};
    (alphabet == Base64::Url ? base64url_encode_init : base64_encode_init)(&encoder);
    std::string text(BASE64_ENCODE_LENGTH(bytes.size()) + BASE64_ENCODE_FINAL_LENGTH, '\0');
    std::size_t length = base64_encode_update(&encoder, text.data(), bytes.size(),
                                              reinterpret_cast<const std::uint8_t*>(bytes.data()));
    length += base64_encode_final(&encoder, &text[length]);
    text.resize(alphabet == Base64::Url ? std::min(length, text.find('=')) : length);
    return text;
}

std::string decode_base64(std::string_view text, Base64 alphabet) {
    constexpr int kBitsPerDigit = 6;
    base64_decode_ctx decoder{};
    (alphabet == Base64::Url ? base64url_decode_init : base64_decode_init)(&decoder);
    std::string bytes(BASE64_DECODE_LENGTH(text.size()), '\0');
    std::size_t length = 0;
    if (base64_decode_update(&decoder, &length, reinterpret_cast<std::uint8_t*>(bytes.data()),
                             text.size(), text.data()) == 0) {
        fail("the text is not base64, which has only letters, digits, {} and a final =",
             alphabet == Base64::Url ? "-, _" : "+, /");
    }
    if (decoder.bits == kBitsPerDigit) {
        fail("the base64 text is cut short");
    }
    bytes.resize(length);
    return bytes;
}

}  // namespace tw
