#include "json/parser.hpp"

#include <algorithm>
#include <limits>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "core/utf8.hpp"

namespace tw {
namespace {

void refuse_repeated_keys(const Json::Object& members) {
    auto keys =
        map_to_vector(members, [](const auto& member) { return std::string_view(member.key); });
    std::ranges::sort(keys);
    const auto repeated = std::ranges::adjacent_find(keys);
    if (repeated != keys.end()) {
        fail("the key {} appears twice in one object; keep one", quote(*repeated));
    }
}

// A value takes some twenty times more room in memory than "0," does in the text.
void refuse_too_many_values(std::string_view text) {
    if (std::ssize(text) < 2 * kMaxJsonValues) {
        return;
    }
    std::int64_t values = 0;
    bool in_string = false;
    for (std::size_t offset = 0; offset < text.size(); ++offset) {
        const char letter = text[offset];
        in_string = letter != '\n' && in_string != (letter == '"');
        offset += letter == '\\' ? 1 : 0;
        if (!in_string && (letter == ',' || letter == ':' || letter == '[') &&
            ++values > kMaxJsonValues) {
            fail("the JSON is over the limit of {}", count_of(kMaxJsonValues, "value"));
        }
    }
}

// The cause alone, from "[json.exception...] parse error at ...: syntax error ... - CAUSE".
std::string cause_of(std::string_view message) {
    const std::size_t dash = message.find(" - ");
    message.remove_prefix(dash != std::string_view::npos ? dash + 2 : message.find(']') + 1);
    return std::string(trim(message.substr(0, message.find("; last read"))));
}

// Advice to add to a syntax error that a word processor or an old editor has caused.
std::string_view advice_for(std::string_view text, std::size_t offset) {
    const std::string_view rest = text.substr(std::min(offset, text.size()));
    if (!is_utf8(text)) {
        return "; save the file as UTF-8";
    }
    if (rest.starts_with('\'') || rest.starts_with("“") || rest.starts_with("”")) {
        return "; put text in straight double quotes";
    }
    return "";
}

class TreeBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    TreeBuilder(std::string_view text, std::int64_t first_line)
        : text_(text), first_line_(first_line) {}

    Json take() { return std::move(root_); }

    bool null() override { return add({}); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(std::int64_t value) override { return add(value); }
    bool string(std::string& value) override { return add(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(true); }
    bool start_array(std::size_t /*size*/) override { return open(false); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool number_unsigned(std::uint64_t value) override {
        if (value > std::numeric_limits<std::int64_t>::max()) {
            return number_float(static_cast<double>(value), std::to_string(value));
        }
        return add(value);
    }

    bool number_float(double value, const std::string& spelling) override {
        return add(Json::Decimal{value, spelling});
    }

    bool key(std::string& name) override {
        open_.back().members.push_back({std::move(name), {}});
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        const std::size_t last = text_.find_last_not_of(" \t\n");
        const std::string_view before = text_.substr(0, std::min(position - 1, last + 1));
        const std::int64_t line = first_line_ + std::ranges::count(before, '\n');
        const std::size_t column = before.size() - (before.rfind('\n') + 1) + 1;
        fail("line {}, column {}: broken JSON: {}{}", line, column, cause_of(error.what()),
             position > text_.size() ? "; is it truncated?" : advice_for(text_, before.size()));
    }

private:
    struct Container {
        bool is_object;
        Json::Array items;
        Json::Object members;
    };

    bool add(Json value) {
        if (open_.empty()) {
            root_ = std::move(value);
        } else if (open_.back().is_object) {
            open_.back().members.back().value = std::move(value);
        } else {
            open_.back().items.push_back(std::move(value));
        }
        return true;
    }

    bool open(bool is_object) {
        if (open_.size() == kMaxJsonDepth) {
            fail("the JSON is nested deeper than the limit of {} levels", kMaxJsonDepth);
        }
        open_.push_back({is_object, {}, {}});
        return true;
    }

    bool close() {
        Container done = std::move(open_.back());
        open_.pop_back();
        refuse_repeated_keys(done.members);
        return add(done.is_object ? Json(std::move(done.members)) : Json(std::move(done.items)));
    }

    std::string_view text_;
    std::int64_t first_line_;
    std::vector<Container> open_;
    Json root_;
};

}  // namespace

Json parse_json(std::string_view text, std::int64_t first_line) {
    refuse_too_many_values(text);
    TreeBuilder builder(text, first_line);
    nlohmann::json::sax_parse(text.begin(), text.end(), &builder,
                              nlohmann::json::input_format_t::json, /*strict=*/true,
                              /*ignore_comments=*/true);
    return builder.take();
}

}  // namespace tw
