#include "core/base64.hpp"

#include <utility>

#include "support/catch.hpp"

namespace tw {
namespace {

TEST_CASE("base64 gives the vectors of RFC 4648") {
    for (const auto& [bytes, text] : {std::pair("", ""), std::pair("f", "Zg=="),
                                      std::pair("fo", "Zm8="), std::pair("foobar", "Zm9vYmFy")}) {
        CHECK(encode_base64(bytes) == text);
        CHECK(decode_base64(text) == bytes);
    }
}

TEST_CASE("base64url has its own two digits and no padding") {
    CHECK(encode_base64("\xfb\xff") == "+/8=");
    CHECK(encode_base64("\xfb\xff", Base64::Url) == "-_8");
    CHECK(decode_base64("-_8", Base64::Url) == "\xfb\xff");
}

TEST_CASE("base64 may be wrapped, but not damaged") {
    CHECK(decode_base64("Zm9v\r\n YmE=\n") == "fooba");
    CHECK_THROWS_WITH(decode_base64("Zm=9v"), contains("not base64"));
    CHECK_THROWS_WITH(decode_base64("Zm9vY"), contains("cut short"));
}

}  // namespace
}  // namespace tw
