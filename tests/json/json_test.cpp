#include "json/parser.hpp"
#include "json/view.hpp"
#include "json/writer.hpp"
#include "support/catch.hpp"

using namespace tw;

TEST_CASE("JSON passes through with its order and the spelling of its numbers") {
    const std::string text =
        R"({"z":[1.10,1e3,-0.0,123456789012345678901234567890,18446744073709551615],)"
        R"("a":{"":null,"q":"\"\\\n\u0001é"},"t":true})";
    CHECK(json_text(parse_json(text)) == text);
}

TEST_CASE("pretty JSON has a line for each row and record") {
    const Json json =
        parse_json(R"({"rows":["ab","cd"],"dice":[4,6],"list":[{"a":1,"b":[1,2]}],"no":{}})");
    CHECK(json_text(json, JsonStyle::Pretty) == R"({
  "rows": [
    "ab",
    "cd"
  ],
  "dice": [4, 6],
  "list": [
    {"a": 1, "b": [1, 2]}
  ],
  "no": {}
})");
}

TEST_CASE("broken JSON is located") {
    CHECK_THROWS_WITH(parse_json("{\n  \"a\": tru\n}", 10),
                      contains("line 11, column 11: broken JSON"));
    CHECK_THROWS_WITH(parse_json(R"({"a":1,"b":2,"a":3})"), contains(R"("a" appears twice)"));
    CHECK_THROWS_WITH(parse_json(std::string(101, '[')), contains("deeper than the limit of 100"));
    CHECK_THROWS_WITH(parse_json("[1e999]"), contains("overflow"));
}

TEST_CASE("a view names the JSON pointer of a wrong value") {
    const Json json = parse_json(R"({"a/b":[{"size":12.0},{"size":"12"},{"size":1.5}]})");
    const std::vector<JsonView> items = JsonView(json)["a/b"].items();
    CHECK(items[0]["size"].integer(1, 20) == 12);
    CHECK_THROWS_WITH(items[1]["size"].integer(1, 20),
                      R"(/a~1b/1/size: expected a whole number from 1 to 20, found "12")");
    CHECK_THROWS_WITH(items[2]["size"].integer(1, 20), contains("found 1.5"));
    CHECK_THROWS_WITH(items[0]["name"], R"(/a~1b/0: "name" is missing)");
    CHECK_THROWS_WITH(items[0].allow_only({"side"}), contains(R"(did you mean "side"?)"));
}
