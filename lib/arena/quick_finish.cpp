// The only user of simdjson. Building a Json for each of a million results would take most of the
// time that rating them does.

#include <simdjson.h>

#include "arena/finish.hpp"
#include "core/limits.hpp"
#include "project/document.hpp"

namespace tw {
namespace {

using Element = simdjson::dom::element;
using Members = simdjson::dom::object;

// Each function here returns false for what it leaves to the careful reader.

bool take_count(Element value, std::int64_t& count) {
    return value.get(count) == simdjson::SUCCESS && count >= 0 && count <= kMaxSafeInteger;
}

bool take_text(Element value, std::string& text) {
    std::string_view view;
    const bool is_text = value.get(view) == simdjson::SUCCESS;
    text = view;
    return is_text;
}

bool is_text(Element value, std::string_view expected) {
    std::string_view view;
    return value.get(view) == simdjson::SUCCESS && view == expected;
}

template <typename Take>
bool take_members(Element value, Take take) {
    Members members;
    if (value.get(members) != simdjson::SUCCESS) {
        return false;
    }
    for (const auto [key, member] : members) {
        if (!take(key, member)) {
            return false;
        }
    }
    return true;
}

bool take_stat(std::string_view key, Element value, Finish::Player& player) {
    if (key != "kills" && key != "suicides") {
        return true;
    }
    std::int64_t count = 0;
    const bool is_count = take_count(value, count);
    (key == "kills" ? player.kills : player.suicides) = static_cast<double>(count);
    return is_count;
}

bool take_player_member(std::string_view key, Element value, Finish::Player& player) {
    if (key == "bot") {
        return take_text(value, player.bot);
    }
    if (key == "rank") {
        return take_count(value, player.rank);
    }
    if (key == "stats") {
        return take_members(value,
                            [&](auto name, auto stat) { return take_stat(name, stat, player); });
    }
    if (key == "team") {
        player.team = simdjson::minify(value);
        return value.is_int64();
    }
    return key == "status" ? is_text(value, "ok") : key != "failure";
}

bool take_players(Element value, std::vector<Finish::Player>& players) {
    simdjson::dom::array entries;
    if (value.get(entries) != simdjson::SUCCESS || entries.size() > kMaxBots) {
        return false;
    }
    players.reserve(entries.size());
    for (const Element entry : entries) {
        Finish::Player& player = players.emplace_back(Finish::Player{.rank = -1});
        const auto take = [&](auto key, auto member) {
            return take_player_member(key, member, player);
        };
        if (!take_members(entry, take) || player.bot.empty() || player.rank < 0) {
            return false;
        }
    }
    return true;
}

// Decimals and unusual characters are left alone, since the two readers spell them differently.
bool take_rules(Element value, std::string& rules) {
    constexpr std::string_view kPlain = R"(abcdefghijklmnopqrstuvwxyz0123456789_-"{}[]:, )";
    Members members;
    if (value.get(members) != simdjson::SUCCESS) {
        return false;
    }
    rules = members.size() == 0 ? "" : simdjson::minify(value);
    const auto is_exponent = [](char digit, char letter) {
        return digit >= '0' && digit <= '9' && letter == 'e';
    };
    return rules.find_first_not_of(kPlain) == std::string::npos &&
           std::ranges::adjacent_find(rules, is_exponent) == rules.end();
}

class QuickResult {
public:
    bool take(std::string_view key, Element value) {
        for (const auto& [name, field] : kTexts) {
            if (key == name) {
                return take_text(value, finish_.*field);
            }
        }
        for (const auto& [name, field] : kCounts) {
            if (key == name) {
                return take_count(value, (finish_.*field).emplace());
            }
        }
        if (key == "players") {
            return take_players(value, finish_.players);
        }
        if (key == "rules") {
            return take_rules(value, finish_.rules);
        }
        return key == "ticks" ? take_count(value, finish_.ticks) : take_heading(key, value);
    }

    std::optional<Finish> finish() {
        const bool is_whole =
            (headings_ == 0 || headings_ == kHeadings) && !finish_.players.empty();
        return is_whole ? std::optional(std::move(finish_)) : std::nullopt;
    }

private:
    static constexpr int kHeadings = 3;
    static constexpr NameTable<std::string Finish::*, 4> kTexts = {{{"game", &Finish::game},
                                                                    {"map", &Finish::map},
                                                                    {"end", &Finish::end},
                                                                    {"hash", &Finish::hash}}};
    static constexpr NameTable<std::optional<std::int64_t> Finish::*, 3> kCounts = {
        {{"seed", &Finish::seed}, {"match", &Finish::match}, {"block", &Finish::block}}};

    bool take_heading(std::string_view key, Element value) {
        if (key != "format" && key != "kind" && key != "version") {
            return true;
        }
        ++headings_;
        std::int64_t version = 0;
        return key == "version" ? take_count(value, version) && version == kDocumentVersion
                                : is_text(value, key == "kind" ? kResultKind : "tilewright");
    }

    Finish finish_;
    int headings_ = 0;
};

}  // namespace

std::optional<Finish> read_finish_quickly(std::string_view text) {
    thread_local simdjson::dom::parser parser;
    thread_local std::string padded;
    padded.assign(text).append(simdjson::SIMDJSON_PADDING, ' ');
    Element root;
    QuickResult result;
    const auto take = [&](std::string_view key, Element value) { return result.take(key, value); };
    if (parser.parse(padded.data(), text.size(), false).get(root) != simdjson::SUCCESS ||
        !take_members(root, take)) {
        return std::nullopt;
    }
    return result.finish();
}

}  // namespace tw
