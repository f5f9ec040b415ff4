// A JSON value. Members keep their order and numbers their spelling, so what a user stored passes
// through untouched. The parser's heavy header stays in parser.cpp, which keeps builds quick.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace tw {

class Json {
public:
    struct Member;
    using Array = std::vector<Json>;
    using Object = std::vector<Member>;

    // Any number that is not a 64-bit integer.
    struct Decimal {
        double value = 0;
        std::string spelling;  // As it was read; empty for a number that we computed.

        bool operator==(const Decimal& other) const { return value == other.value; }
    };

    Json();
    Json(bool value);
    Json(double value);
    Json(Decimal value);
    Json(const char* value);
    Json(std::string_view value);
    Json(std::string value);
    Json(Array value);
    Json(Object value);
    Json(std::int64_t value);

    template <std::integral Integer>
    Json(Integer value) : Json(static_cast<std::int64_t>(value)) {}

    // Defined out of line: inlined, these would be most of the code in every file that writes JSON.
    Json(const Json& other);
    Json(Json&& other) noexcept;
    Json& operator=(const Json& other);
    Json& operator=(Json&& other) noexcept;
    ~Json();

    static Json object(std::initializer_list<Member> members = {});
    static Json array(std::initializer_list<Json> items = {});

    // An array of convert(item) for each item of a range.
    template <typename Range, typename Convert>
    static Json array_of(const Range& items, Convert convert) {
        Json result = array();
        for (const auto& item : items) {
            result.push(convert(item));
        }
        return result;
    }

    // The value if it is a bool, std::int64_t, Decimal, std::string, Array or Object; else null.
    template <typename Type>
    const Type* get_if() const {
        return std::get_if<Type>(&value_);
    }

    bool is_null() const { return value_.index() == 0; }
    bool is_number() const;

    // True for null and for an array or object with nothing in it.
    bool empty() const;

    // The member's value, or null if this is no object or lacks the key.
    const Json* find(std::string_view key) const;

    // Replaces or adds a member of an object.
    Json& set(std::string_view key, Json value);

    // Does what set() does, unless the value is empty.
    Json& set_unless_empty(std::string_view key, Json value);

    // Removes a member of an object, if it is there.
    Json& erase(std::string_view key);

    // Appends to an array.
    Json& push(Json value);

    // The order of members matters, but the spelling of numbers does not: 12 equals 12.0.
    bool operator==(const Json& other) const;

private:
    std::variant<std::monostate, bool, std::int64_t, Decimal, std::string, Array, Object> value_;
};

struct Json::Member {
    std::string key;
    Json value;

    bool operator==(const Member&) const = default;
};

}  // namespace tw
