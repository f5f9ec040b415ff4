// A record lists its fields once, in a function `describe(Fields&, Record&)`. That one list reads
// it from JSON, writes it as JSON, and sets it from the KEY=VALUE text of a script or a table.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/color.hpp"
#include "core/names.hpp"
#include "core/script.hpp"
#include "json/view.hpp"

namespace tw {

// The limit of one paragraph, in characters.
constexpr std::size_t kLongestText = 5000;

// Reads #rrggbb, white, black, or the name of a player's colour.
Color parse_named_color(std::string_view text);

// Turns each \n of typed text into a line break. Fails if the text is over the limit.
std::string typed_text(std::string_view typed);

class Fields {
public:
    using Take = std::function<void(const std::string& given)>;

    virtual ~Fields() = default;

    // A writer stores `current`. A reader calls `take` if the key is given.
    virtual void word(std::string_view key, const std::string& current, const Take& take) = 0;
    virtual void text(std::string_view key, std::string& value) = 0;
    virtual void texts(std::string_view key, std::vector<std::string>& values) = 0;
    virtual void number(std::string_view key, double& value, double lowest, double highest) = 0;
    virtual void flag(std::string_view key, bool& value) = 0;

    void name(std::string_view key, std::string& value);
    void integer(std::string_view key, int& value, int lowest, int highest);
    void color(std::string_view key, std::optional<Color>& value);

    template <typename Value, std::size_t Size>
    void choice(std::string_view key, Value& value, const NameTable<Value, Size>& table) {
        word(key, std::string(name_of(table, value)), [&](const std::string& given) {
            value = require_named(table, given, "choice").value;
        });
    }
};

using FieldList = std::function<void(Fields&)>;

// Both fail on a key that is not in the list.
void read_fields(JsonView json, const FieldList& list);
void set_fields(std::span<const ScriptSetting> settings, const FieldList& list);

std::vector<std::string> keys_of(const FieldList& list);

// Writes the fields that differ from those of `defaults`.
Json write_fields(const FieldList& list, const FieldList& defaults);

template <typename Record>
FieldList fields_of(Record& record) {
    return [&record](Fields& fields) { describe(fields, record); };
}

template <typename Record>
Record read_record(JsonView json) {
    Record record;
    read_fields(json, fields_of(record));
    return record;
}

template <typename Record>
Json record_json(Record record) {
    Record defaults;
    return write_fields(fields_of(record), fields_of(defaults));
}

}  // namespace tw
