#include "json/writer.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include <fmt/core.h>

#include "core/utf8.hpp"

namespace tw {
namespace {

constexpr std::size_t kIndentation = 2;
constexpr std::size_t kLongestNumber = 32;
constexpr std::size_t kShortString = 16;

constexpr bool is_plain(char letter) {
    return (int{letter >= ' '} & int{letter <= '~'} & int{letter != '"'} & int{letter != '\\'}) !=
           0;
}

constexpr auto kIsPlain = [] {
    std::array<bool, 256> table{};
    for (std::size_t byte = 0; byte < table.size(); ++byte) {
        table[byte] = is_plain(static_cast<char>(byte));
    }
    return table;
}();

// With no early exit, the compiler checks many letters at once.
bool is_all_plain(std::string_view text) {
    unsigned char any_special = 0;
    for (const char letter : text) {
        any_special |= static_cast<unsigned char>(!is_plain(letter));
    }
    return any_special == 0;
}

// Like std::string, but appending is inlined: a document is mostly pieces of a few letters.
class TextBuffer {
public:
    void operator+=(char letter) { *extend(1) = letter; }
    void operator+=(std::string_view piece) { piece.copy(extend(piece.size()), piece.size()); }

    // Adds the text in quotes if it needs no escapes. For a key, one pass beats a check and a copy.
    bool add_if_plain(std::string_view text) {
        char* next = extend(text.size() + 2);
        *next++ = '"';
        for (const char letter : text) {
            if (!kIsPlain[static_cast<unsigned char>(letter)]) {
                size_ -= text.size() + 2;
                return false;
            }
            *next++ = letter;
        }
        *next = '"';
        return true;
    }

    void add_number(std::int64_t number) {
        char* const first = extend(kLongestNumber);
        size_ = std::to_chars(first, first + kLongestNumber, number).ptr - bytes_.data();
    }

    std::string take() {
        bytes_.resize(size_);
        return std::move(bytes_);
    }

private:
    char* extend(std::size_t count) {
        size_ += count;
        if (size_ > bytes_.size()) [[unlikely]] {
            grow();
        }
        return bytes_.data() + size_ - count;
    }

    // Inlined, this would make extend() too long to be inlined itself.
    [[gnu::noinline]] void grow() {
        constexpr std::size_t kLeastCapacity = 256;
        bytes_.resize(std::max(size_ + size_ / 2, kLeastCapacity));
    }

    std::string bytes_;
    std::size_t size_ = 0;
};

bool is_scalar(const Json& json) {
    return json.get_if<Json::Array>() == nullptr && json.get_if<Json::Object>() == nullptr;
}

bool is_number_array(const Json& json) {
    const auto* items = json.get_if<Json::Array>();
    return items != nullptr && std::ranges::all_of(*items, &Json::is_number);
}

// An object of plain values, such as one line of a table.
bool is_record(const Json& json) {
    const auto* members = json.get_if<Json::Object>();
    return members != nullptr && std::ranges::all_of(*members, [](const Json::Member& member) {
               return is_scalar(member.value) || is_number_array(member.value);
           });
}

class Writer {
public:
    explicit Writer(JsonStyle style) : style_(style) {}

    std::string take() { return text_.take(); }

    void write(const Json& json, bool one_line) {
        if (const auto* string = json.get_if<std::string>()) {
            write_string(*string);
        } else if (const auto* integer = json.get_if<std::int64_t>()) {
            text_.add_number(*integer);
        } else if (const auto* items = json.get_if<Json::Array>()) {
            write_array(*items, one_line || is_number_array(json));
        } else if (const auto* members = json.get_if<Json::Object>()) {
            write_object(*members, one_line || members->empty());
        } else if (const auto* decimal = json.get_if<Json::Decimal>()) {
            write_decimal(*decimal);
        } else if (const auto* boolean = json.get_if<bool>()) {
            text_ += *boolean ? "true" : "false";
        } else {
            text_ += "null";
        }
    }

private:
    void write_array(const Json::Array& items, bool one_line) {
        write_container(items, "[]", one_line,
                        [&](const Json& item) { write(item, one_line || is_record(item)); });
    }

    void write_object(const Json::Object& members, bool one_line) {
        write_container(members, "{}", one_line, [&](const Json::Member& member) {
            write_string(member.key);
            text_ += ':';
            space_if(style_ == JsonStyle::Pretty);
            write(member.value, one_line);
        });
    }

    template <typename Entries, typename WriteEntry>
    void write_container(const Entries& entries, std::string_view brackets, bool one_line,
                         WriteEntry write_entry) {
        text_ += brackets.front();
        ++depth_;
        for (const auto& entry : entries) {
            if (&entry != entries.data()) {
                text_ += ',';
                space_if(one_line && style_ == JsonStyle::Pretty);
            }
            break_line_unless(one_line);
            write_entry(entry);
        }
        --depth_;
        break_line_unless(one_line);
        text_ += brackets.back();
    }

    void space_if(bool wanted) {
        if (wanted) {
            text_ += ' ';
        }
    }

    void break_line_unless(bool one_line) {
        if (!one_line) {
            text_ += '\n';
            text_ += std::string(depth_ * kIndentation, ' ');
        }
    }

    void write_decimal(const Json::Decimal& decimal) {
        if (decimal.spelling.empty()) {
            text_ += fmt::format("{}", decimal.value);
        } else {
            text_ += decimal.spelling;
        }
    }

    void write_string(std::string_view string) {
        if (string.size() <= kShortString && text_.add_if_plain(string)) {
            return;
        }
        text_ += '"';
        if (is_all_plain(string)) {
            text_ += string;
        } else {
            write_escaped(string);
        }
        text_ += '"';
    }

    void write_escaped(std::string_view string) {
        while (!string.empty()) {
            const auto plain = std::ranges::find_if_not(string, is_plain) - string.begin();
            text_ += string.substr(0, plain);
            string.remove_prefix(plain);
            if (!string.empty()) {
                const Character character = first_character(string);
                write_character(character, string.substr(0, character.length));
                string.remove_prefix(character.length);
            }
        }
    }

    void write_character(const Character& character, std::string_view bytes) {
        const char32_t code = character.code;
        if (code == '"' || code == '\\') {
            text_ += '\\';
            text_ += static_cast<char>(code);
        } else if (code == '\n') {
            text_ += "\\n";
        } else if (is_control(code)) {
            text_ += fmt::format("\\u{:04x}", static_cast<unsigned>(code));
        } else {
            text_ += character.valid ? bytes : "\ufffd";
        }
    }

    JsonStyle style_;
    std::size_t depth_ = 0;
    TextBuffer text_;
};

}  // namespace

std::string json_text(const Json& json, JsonStyle style) {
    Writer writer(style);
    writer.write(json, style == JsonStyle::Compact);
    return writer.take();
}

std::string json_line(const Json& json, JsonStyle style) {
    return json_text(json, style) + '\n';
}

}  // namespace tw
