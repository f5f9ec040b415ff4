// One list of an object's fields that serves three ends: saving it as JSON, loading it again with
// every value checked, and hashing it. What is saved is thus always what is hashed.
#pragma once

#include <algorithm>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "core/hash.hpp"
#include "core/limits.hpp"
#include "core/random.hpp"
#include "json/view.hpp"

namespace tw {

class Archive {
public:
    // Names each field of an object, by calling the member below that suits its type.
    using Fields = std::function<void(Archive&)>;

    // What a loaded number or count must lie in, both ends included.
    struct Range {
        std::int64_t lowest;
        std::int64_t highest;
    };

    static Json save(const Fields& fields);
    static void load(JsonView saved, const Fields& fields);
    static std::uint64_t hash(const Fields& fields);

    // True while loading, when an object should also rebuild whatever it derives from its fields.
    bool loading() const { return source_.has_value(); }

    // Whether to archive a field that is left out while it has its usual value.
    bool wants(std::string_view key, bool is_usual) const {
        return source_ ? source_->find(key).has_value() : !is_usual;
    }

    // While loading, fails with `cause` unless a rule between the fields holds.
    void require(bool holds, std::string_view cause) const;

    void flag(std::string_view key, bool& value);
    void text(std::string_view key, std::string& value);
    void json(std::string_view key, Json& value);
    void bits(std::string_view key, std::uint64_t& value);
    void random(std::string_view key, Random& value) { bits(key, value.state_); }

    // An integer or an enum. Give the range of anything that is used as an index.
    template <typename Number>
    void number(std::string_view key, Number& value, Range range = range_of<Number>()) {
        value = static_cast<Number>(transfer(key, static_cast<std::int64_t>(value), range));
    }

    // An array or vector of numbers whose length is fixed.
    template <typename Numbers>
    void numbers(std::string_view key, Numbers& values,
                 Range range = range_of<typename Numbers::value_type>()) {
        std::vector<std::int64_t> wide = widened(values);
        transfer(key, wide, {std::ssize(wide), std::ssize(wide)}, range);
        narrow(wide, values);
    }

    // A vector of up to `most` numbers.
    template <typename Number>
    void number_list(std::string_view key, std::vector<Number>& values, std::int64_t most,
                     Range range = range_of<Number>()) {
        std::vector<std::int64_t> wide = widened(values);
        transfer(key, wide, {0, most}, range);
        values.resize(wide.size());
        narrow(wide, values);
    }

    // The fields that `visit` names, under one key.
    void group(std::string_view key, const std::function<void()>& visit);

    // A fixed number of items. visit(item) names the fields of one.
    template <typename Items, typename Visit>
    void each(std::string_view key, Items& items, Visit visit) {
        count(key, std::ssize(items), {std::ssize(items), std::ssize(items)});
        visit_items(key, std::size(items), [&](std::size_t index) { visit(items[index]); });
    }

    // A vector or deque of up to `most` items.
    template <typename Items, typename Visit>
    void list(std::string_view key, Items& items, std::int64_t most, Visit visit) {
        items.resize(count(key, std::ssize(items), {0, most}));
        visit_items(key, items.size(), [&](std::size_t index) { visit(items[index]); });
    }

private:
    Archive() = default;

    template <typename Number>
    static constexpr Range range_of() {
        static_assert(!std::is_enum_v<Number>, "an enum needs its range");
        static_assert(std::is_signed_v<Number> || sizeof(Number) < sizeof(std::int64_t));
        return {std::max<std::int64_t>(std::numeric_limits<Number>::min(), -kMaxSafeInteger),
                std::min<std::int64_t>(std::numeric_limits<Number>::max(), kMaxSafeInteger)};
    }

    template <typename Numbers>
    static std::vector<std::int64_t> widened(const Numbers& values) {
        std::vector<std::int64_t> wide(std::size(values));
        std::transform(values.begin(), values.end(), wide.begin(),
                       [](auto value) { return static_cast<std::int64_t>(value); });
        return wide;
    }

    template <typename Numbers>
    void narrow(const std::vector<std::int64_t>& wide, Numbers& values) const {
        auto loaded = wide.begin();
        for (auto value = values.begin(); loading() && value != values.end(); ++value) {
            *value = static_cast<typename Numbers::value_type>(*loaded++);
        }
    }

    std::int64_t transfer(std::string_view key, std::int64_t value, Range range);
    void transfer(std::string_view key, std::vector<std::int64_t>& values, Range counts,
                  Range range);
    std::size_t count(std::string_view key, std::int64_t present, Range counts);
    void visit_items(std::string_view key, std::size_t count,
                     const std::function<void(std::size_t)>& visit);
    Json save_members(const std::function<void()>& visit);
    void load_from(JsonView source, const std::function<void()>& visit);

    // The archive loads if it has a source, saves if it has a target, and otherwise hashes.
    std::optional<JsonView> source_;
    Json* target_ = nullptr;
    Hasher hasher_;
};

}  // namespace tw
