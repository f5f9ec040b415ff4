// Named values with defaults, which users may change but not add to: a game's rules, a bot's
// profile.
//
// An object among the defaults is a group, whose members are changed one by one. A group with a
// member "*" does take new members, each starting from that pattern. A list is replaced whole.
#pragma once

#include <memory>
#include <string_view>

#include "json/view.hpp"

namespace tw {

// Defaults in which the members beside a pattern have all that they left out of it.
Json completed_by_patterns(const Json& defaults);

class Settings {
public:
    // `defaults` must outlive this. `noun` is what messages call one setting.
    Settings(const Json& defaults, const char* noun);

    // Takes the members of an object. An unknown key is an error with a suggestion.
    void change(JsonView changes);

    // Takes KEY=VALUE or GROUP.KEY=VALUE, where the value is JSON or else plain text.
    void change(std::string_view assignment);

    // These settings as changes to `base`, which has the same defaults.
    Settings laid_over(Settings base) const;

    JsonView view() const { return JsonView(*values_); }

    // The settings that were changed, even if only to their defaults.
    const Json& given() const { return given_; }

    // Only the settings that differ from their defaults.
    Json differences() const;

private:
    const Json* defaults_;
    const char* noun_;
    std::shared_ptr<const Json> values_;  // Shared, since every match takes a copy.
    Json given_ = Json::object();
};

}  // namespace tw
