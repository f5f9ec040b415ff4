#include "arena/roster.hpp"

#include <algorithm>

#include "arena/bot_copy.hpp"
#include "arena/results.hpp"

namespace tw {
namespace {

// The first match that has no result and is not set aside for an earlier newcomer.
std::int64_t first_free_match(const Tournament& tournament, std::int64_t results_end) {
    std::int64_t first = tournament.plan.in_whole_seeds(results_end);
    for (const Contestant& bot : tournament.bots) {
        first = bot.catch_up && !bot.is_retired ? std::max(first, bot.catch_up->last + 1) : first;
    }
    return first;
}

}  // namespace

void check_roster_may_change(const Tournament& tournament) {
    if (tournament.plan.is_staged() || tournament.tuning || tournament.sprt) {
        fail(
            "{} holds {}, whose bots are fixed; only those of a round robin, a gauntlet or a "
            "league can change",
            tournament.directory,
            tournament.tuning ? "a run of the tuner"
            : tournament.sprt ? "an SPRT"
                              : fmt::format("a {}", name_of(kScheduleKinds, tournament.plan.kind)));
    }
}

std::string make_copy(const Tournament& tournament, int bot, const MatchHost& host) {
    const Pairing alone{.seed = tournament.plan.seed,
                        .bots = std::vector(tournament.plan.seats, bot)};
    OpenedFiles needed;
    for (OpenedFiles& opened : host.play(alone).opened) {
        needed.read.merge(opened.read);
        needed.written.merge(opened.written);
    }
    const RunDirectory directory(tournament.directory);
    std::string folder = directory.make_bot_folder(tournament.bots[bot].label);
    copy_bot(tournament.bots[bot].command, needed, directory.path() / folder, directory.path());
    return folder;
}

Tournament add_bots(const RunDirectory& directory, std::span<const Contestant> newcomers,
                    const BotLimits& limits) {
    const MatchSet played = merge_journals(directory.journal_paths(), directory.settings(),
                                           [](const ParsedResult& /*result*/) {})
                                .matches;
    return directory.update([&](Tournament& tournament) {
        if (!tournament.has_limits) {
            tournament.limits = limits;
        }
        const SchedulePlan& plan = tournament.plan;
        // As many matches as the mean bot has had.
        const std::int64_t share =
            plan.in_whole_seeds(played.size() * plan.seats / std::ssize(tournament.bots));
        for (Contestant bot : newcomers) {
            if (tournament.find_bot(bot.label)) {
                fail("{} has a bot called {} already", tournament.directory, quote(bot.label));
            }
            const std::int64_t first = first_free_match(tournament, played.end());
            bot.is_added = true;
            if (share > 0 && plan.kind != ScheduleKind::League) {
                bot.catch_up = {first, first + share - 1};
            }
            if (share > 0) {
                tournament.planned_matches =
                    std::max(tournament.planned_matches.value_or(0), first) + share;
            }
            tournament.bots.push_back(std::move(bot));
        }
        check_bot_count(plan, static_cast<int>(tournament.bots.size()));
    });
}

Tournament retire_bots(const RunDirectory& directory, std::span<const std::string> labels) {
    check_roster_may_change(directory.settings());
    return directory.update([&](Tournament& tournament) {
        for (const std::string& label : labels) {
            const std::optional<int> bot = tournament.find_bot(label);
            if (!bot) {
                throw Error(unknown_name("bot", label, tournament.labels()));
            }
            tournament.bots[*bot].is_retired = true;
        }
        if (std::ssize(tournament.playing()) < tournament.plan.seats) {
            fail("too few bots would be left for {} seats; add another first",
                 tournament.plan.seats);
        }
        tournament.release_retired_files();
    });
}

}  // namespace tw
