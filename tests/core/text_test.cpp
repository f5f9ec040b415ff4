#include "core/text.hpp"

#include "core/color.hpp"
#include "core/duration.hpp"
#include "core/names.hpp"
#include "core/table.hpp"
#include "core/utf8.hpp"
#include "support/catch.hpp"

using namespace tw;

TEST_CASE("numbers are read whole or not at all") {
    CHECK(parse_integer("-42") == -42);
    CHECK(parse_number("2.5") == 2.5);
    for (const char* text : {"", "12x", "1.5", "0x10", "9223372036854775808"}) {
        CHECK_FALSE(parse_integer(text));
    }
    for (const char* text : {"2,5", "nan", "inf", "1e999"}) {
        CHECK_FALSE(parse_number(text));
    }
}

TEST_CASE("numbers are written plainly") {
    CHECK(format_decimal(1.250, 4) == "1.25");
    CHECK(format_decimal(100, 0) == "100");
    CHECK(format_decimal(100, 2) == "100");
    CHECK(format_decimal(-0.0001, 2) == "0");
    CHECK(count_of(1, "match") == "1 match");
    CHECK(count_of(1234567, "match") == "1,234,567 matches");
    CHECK(count_of(100, "tile") == "100 tiles");
}

TEST_CASE("quoted text cannot break a line or steer a terminal") {
    CHECK(quote("a\nb\x1b[2J") == R"("a\nb\x1b[2J")");
    CHECK(quote("caf\xc3\xa9 \xff") == "\"caf\xc3\xa9 \\xff\"");
    CHECK(quote(std::string(61, 'x')) == '"' + std::string(60, 'x') + "...\"");
}

TEST_CASE("accents are taken off, whether composed or not") {
    CHECK(without_accents("São Tomé, Łąka, Sø, Cafe\u0301") == "Sao Tome, Laka, So, Cafe");
    CHECK(slug(without_accents("東 \xff moss")) == "moss");
}

TEST_CASE("escaped text is fit for XML and HTML") {
    CHECK(escape_xml("<a b=\"&lt;\">\n\x01\xff") ==
          "&lt;a b=&quot;&amp;lt;&quot;&gt;\n\ufffd\ufffd");
}

TEST_CASE("a duration is a sum of amounts with units") {
    using namespace std::chrono_literals;
    CHECK(tw::parse_duration("0") == 0ms);
    CHECK(tw::parse_duration("1d4h10m") == 28h + 10min);
    CHECK(tw::parse_duration("1.5 H 200ms") == 90min + 200ms);
    for (const char* text : {"", "5", "h", "-1h", "1w", "1,5h", "99999999999999999999d"}) {
        CHECK_FALSE(tw::parse_duration(text));
    }
}

TEST_CASE("the forbidden forms of UTF-8 are refused") {
    CHECK(count_characters("a\u00e9\u6771\U0001F3B2") == 4);
    for (const char* text : {"\xc0\x80", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xe2\x82", "\x80"}) {
        CHECK_FALSE(is_utf8(text));
    }
}

TEST_CASE("an unknown name gets the closest one, or else the list") {
    const std::vector<std::string> bots = {"idle", "normal", "arcade"};
    CHECK(unknown_name("bot", "arcdae", bots) == R"(unknown bot "arcdae"; did you mean "arcade"?)");
    CHECK(unknown_name("bot", "zz", bots) ==
          R"(unknown bot "zz"; choose from idle, normal, arcade)");
}

TEST_CASE("colours") {
    CHECK(parse_color("#1aF") == Color{0x11, 0xaa, 0xff});
    CHECK(color_text(parse_color("#2D5016")) == "#2d5016");
    for (const char* text : {"", "red", "#12", "#12345g", "2d5016", "#-12345"}) {
        CHECK_THROWS_WITH(parse_color(text), contains("is not a colour"));
    }
}

TEST_CASE("a tint has an opacity, and a bad one is quoted whole") {
    CHECK(parse_tint("#12aB3480") == Color{0x12, 0xab, 0x34, 0x80});
    CHECK(parse_tint("#1aF") == parse_color("#1aF"));
    for (const char* text : {"lightblue", "#1234567g", "#-1234567"}) {
        CHECK_THROWS_WITH(parse_tint(text), contains(text));
    }
}

TEST_CASE("a table aligns by characters, not bytes") {
    Table table({"bot", "wins"}, 1);
    table.add({"\xc3\xa9t\xc3\xa9s", "7"});
    CHECK(table.text() == "bot   wins\n\xc3\xa9t\xc3\xa9s     7\n");
}
