// Checked reading of JSON that a user may have written. Each accessor fails on a value of the wrong
// type or out of range, with a message that begins with the value's JSON pointer.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/color.hpp"
#include "core/error.hpp"
#include "core/names.hpp"
#include "json/value.hpp"

namespace tw {

class JsonView {
public:
    struct Member;

    // `root` must outlive the view and all views taken from it.
    explicit JsonView(const Json& root) : root_(&root), node_(&root) {}
    explicit JsonView(const Json&& root) = delete;

    const Json& json() const { return *node_; }

    // Fails if the member is missing.
    JsonView operator[](std::string_view key) const;

    // Returns nothing if the member is missing or null.
    std::optional<JsonView> find(std::string_view key) const;

    std::vector<JsonView> items() const;
    std::vector<JsonView> items(std::size_t exact_count) const;
    std::vector<Member> members() const;
    std::vector<std::string> keys() const;

    // The items or members under `key`; none if it is missing.
    std::vector<JsonView> items_of(std::string_view key) const;
    std::vector<Member> members_of(std::string_view key) const;

    // Fails on any other key, which is more likely a misspelling than something to ignore.
    void allow_only(std::initializer_list<std::string_view> keys) const;

    // Warns that any other key is left out. This suits foreign formats, which allow them.
    void warn_of_unknown_keys(std::initializer_list<std::string_view> keys, const Warn& warn) const;

    // The value as it is, for an object that is kept whole.
    const Json& object() const;

    // A copy of the object under `key`; an empty one if it is missing.
    Json object_of(std::string_view key) const;

    bool boolean() const;
    const std::string& text() const;
    std::string text_of(std::string_view key, std::string_view fallback = "") const;
    Color color() const;
    double number(double lowest, double highest) const;

    // 12.0 counts as 12.
    std::int64_t long_integer(std::int64_t lowest, std::int64_t highest) const;
    int integer(int lowest, int highest) const;

    // The value that the text names in a NameTable. `what` is the noun for an unknown name.
    template <typename Table>
    auto choice(const Table& table, const char* what) const {
        const std::string& name = text();
        return locate([&] { return require_named(table, name, what).value; });
    }

    // Runs `work`, blaming this value for any Error that it throws.
    template <typename Work>
    auto locate(Work work) const {
        try {
            return work();
        } catch (const Error& error) {
            refuse(error.what());
        }
    }

    // Fails, blaming this value.
    [[noreturn]] void refuse(std::string_view cause) const;

private:
    JsonView(const Json* root, const Json* node) : root_(root), node_(node) {}

    template <typename Type>
    const Type& expect(std::string_view expectation) const;
    [[noreturn]] void refuse_type(std::string_view expectation) const;

    const Json* root_;
    const Json* node_;
};

struct JsonView::Member {
    const std::string& key;
    JsonView value;
};

}  // namespace tw
