#include "project/fields.hpp"

#include <algorithm>
#include <cmath>

#include "core/utf8.hpp"
#include "project/players.hpp"

namespace tw {
namespace {

constexpr int kFieldPlaces = 4;
constexpr NameTable<Color, 2> kPlainColors = {{{"white", kWhite}, {"black", kBlack}}};
constexpr NameTable<bool, 6> kSwitchWords = {
    {{"on", true}, {"off", false}, {"true", true}, {"false", false}, {"yes", true}, {"no", false}}};

std::string of_limited_length(std::string text) {
    if (count_characters(text) > kLongestText) {
        fail("a text is limited to {}; split it", count_of(kLongestText, "character"));
    }
    return text;
}

class JsonFieldReader final : public Fields {
public:
    explicit JsonFieldReader(JsonView json) : json_(json) {}

    void word(std::string_view key, const std::string& /*current*/, const Take& take) override {
        if (const auto member = find(key)) {
            const std::string& given = member->text();
            member->locate([&] { take(given); });
        }
    }
    void text(std::string_view key, std::string& value) override {
        word(key, value, [&](const std::string& given) { value = of_limited_length(given); });
    }
    void texts(std::string_view key, std::vector<std::string>& values) override {
        keys_.emplace_back(key);
        for (const JsonView item : json_.items_of(key)) {
            const std::string& given = item.text();
            values.push_back(item.locate([&] { return of_limited_length(given); }));
        }
    }
    void number(std::string_view key, double& value, double lowest, double highest) override {
        if (const auto member = find(key)) {
            value = member->number(lowest, highest);
        }
    }
    void flag(std::string_view key, bool& value) override {
        if (const auto member = find(key)) {
            value = member->boolean();
        }
    }

    void refuse_other_keys() const {
        for (const auto& [key, value] : json_.members()) {
            if (std::ranges::count(keys_, key) == 0) {
                value.refuse(unknown_name("key", key, keys_));
            }
        }
    }

private:
    std::optional<JsonView> find(std::string_view key) {
        return json_.find(keys_.emplace_back(key));
    }

    JsonView json_;
    std::vector<std::string> keys_;
};

class SettingReader final : public Fields {
public:
    explicit SettingReader(std::span<const ScriptSetting> settings) : settings_(settings) {}

    void word(std::string_view key, const std::string& /*current*/, const Take& take) override {
        if (const ScriptSetting* given = find_named(settings_, keys_.emplace_back(key))) {
            at_place(key, [&] { take(given->value); });
        }
    }
    void text(std::string_view key, std::string& value) override {
        word(key, "", [&](const std::string& given) { value = typed_text(given); });
    }
    void texts(std::string_view /*key*/, std::vector<std::string>& /*values*/) override {}
    void number(std::string_view key, double& value, double lowest, double highest) override {
        word(key, "",
             [&](const std::string& given) { value = checked_number(given, lowest, highest); });
    }
    void flag(std::string_view key, bool& value) override { choice(key, value, kSwitchWords); }

    void refuse_other_keys() const {
        for (const ScriptSetting& setting : settings_) {
            if (std::ranges::count(keys_, setting.name) == 0) {
                throw Error(unknown_name("setting", setting.name, keys_));
            }
        }
    }

private:
    std::span<const ScriptSetting> settings_;
    std::vector<std::string> keys_;
};

class JsonFieldWriter final : public Fields {
public:
    void word(std::string_view key, const std::string& current, const Take& /*take*/) override {
        json.set(key, current);
    }
    void text(std::string_view key, std::string& value) override { json.set(key, value); }
    void texts(std::string_view key, std::vector<std::string>& values) override {
        json.set(key, Json::Array(values.begin(), values.end()));
    }
    void number(std::string_view key, double& value, double /*lowest*/,
                double /*highest*/) override {
        const double rounded = round_decimal(value, kFieldPlaces);
        json.set(key, rounded == std::round(rounded) ? Json(std::llround(rounded)) : Json(rounded));
    }
    void flag(std::string_view key, bool& value) override { json.set(key, value); }

    Json json = Json::object();
};

}  // namespace

Color parse_named_color(std::string_view text) {
    const Named<Color>* plain = find_named(kPlainColors, text);
    const Named<Color>* named = plain != nullptr ? plain : find_named(kPlayerColors, text);
    return named != nullptr ? named->value : parse_color(text);
}

std::string typed_text(std::string_view typed) {
    return of_limited_length(fill_placeholders(typed, {{"\\\\", "\\"}, {"\\n", "\n"}}));
}

void Fields::name(std::string_view key, std::string& value) {
    word(key, value, [&](const std::string& given) { value = given; });
}

void Fields::integer(std::string_view key, int& value, int lowest, int highest) {
    double given = value;
    number(key, given, lowest, highest);
    if (given != std::round(given)) {
        fail("{}: expected a whole number, found {}", key, given);
    }
    value = static_cast<int>(given);
}

void Fields::color(std::string_view key, std::optional<Color>& value) {
    word(key, value ? color_text(*value) : "",
         [&](const std::string& given) { value = parse_named_color(given); });
}

void read_fields(JsonView json, const FieldList& list) {
    json.object();
    JsonFieldReader reader(json);
    list(reader);
    reader.refuse_other_keys();
}

void set_fields(std::span<const ScriptSetting> settings, const FieldList& list) {
    SettingReader reader(settings);
    list(reader);
    reader.refuse_other_keys();
}

std::vector<std::string> keys_of(const FieldList& list) {
    JsonFieldWriter writer;
    list(writer);
    return JsonView(writer.json).keys();
}

Json write_fields(const FieldList& list, const FieldList& defaults) {
    JsonFieldWriter own;
    JsonFieldWriter usual;
    list(own);
    defaults(usual);
    for (const auto& [key, value] : JsonView(usual.json).members()) {
        if (const Json* written = own.json.find(key);
            written != nullptr && *written == value.json()) {
            own.json.erase(key);
        }
    }
    return own.json;
}

}  // namespace tw
