#include "arena/conditions.hpp"

#include <utility>

#include "core/hash.hpp"
#include "core/json_text.hpp"

namespace tw {
namespace {

std::string conditions_text(const Finish& finish) {
    return fmt::format("{} with {}", finish.game.empty() ? "a game" : finish.game,
                       finish.rules.empty() ? "its usual rules" : finish.rules);
}

std::uint64_t makeup_of(const Contestant& bot, std::span<const FilePrint> files) {
    Hasher makeup;
    makeup.add(bot.name).add(json_text(bot.settings)).add(bot.command);
    for (const FilePrint& print : files) {
        if (print.bot == bot.label) {
            makeup.add(print.hash);
        }
    }
    return makeup.value();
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
        const std::uint64_t makeup = makeup_of(bot, tournament.files);
        if (makeups_.try_emplace(bot.label, makeup).first->second != makeup) {
            warn_(fmt::format("{} is not the same bot in all these runs, but is rated as one",
                              quote(bot.label)));
        }
    }
}

}  // namespace tw
