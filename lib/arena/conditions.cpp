#include "arena/conditions.hpp"

#include <utility>

#include "json/writer.hpp"

namespace tw {
namespace {

std::string conditions_text(const Finish& finish) {
    return fmt::format("{} with {}", finish.game.empty() ? "a game" : finish.game,
                       finish.rules.empty() ? "its usual rules" : finish.rules);
}

}  // namespace

void ConditionWatch::add(const Finish& finish) {
    const Finish& first =
        firsts_.try_emplace(scope_ == Scope::EachMap ? finish.map : "", finish).first->second;
    if ((first.game != finish.game || first.rules != finish.rules) &&
        !std::exchange(has_warned_of_rules_, true)) {
        warn_(fmt::format("results under different rules are rated together: {}, and {}",
                          conditions_text(first), conditions_text(finish)));
    }
}

void ConditionWatch::add(const Tournament& tournament) {
    for (const Contestant& bot : tournament.bots) {
        const auto differs = [&](const std::string& part, const std::string& content) {
            return makeups_[bot.label].try_emplace(part, content).first->second != content;
        };
        bool has_changed = differs("", bot.name + json_text(bot.settings) + bot.command);
        for (const FilePrint& print : tournament.files) {
            has_changed |=
                print.bot == bot.label && print.has_content() && differs(print.name, print.hash);
        }
        if (has_changed) {
            warn_(fmt::format("{} is not the same bot in all these runs, but is rated as one",
                              quote(bot.label)));
        }
    }
}

}  // namespace tw
