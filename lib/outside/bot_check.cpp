#include "outside/bot_check.hpp"

#include <algorithm>

namespace tw {
namespace {

std::string advice_for(Status status, const Protocol& protocol) {
    switch (status) {
        case Status::Timeout:
            return fmt::format(
                "Answer every message with one line, and flush it: print(..., flush=True) in\n"
                "Python, std::endl in C++. If the bot is only slow, raise --start-ms or "
                "--turn-ms.\n{} says how to answer the first message and the others.",
                protocol.manual());
        case Status::Invalid:
            return fmt::format(
                "{} has the form of each answer. Standard output is for\n"
                "those alone, one line for each message; write all else to standard error.",
                protocol.manual());
        case Status::Crash:
        case Status::Ok:
            break;
    }
    return "A bot must keep reading and answering until its input ends, within --memory-mb.";
}

class BotChecker {
public:
    explicit BotChecker(const BotCheck& check) : check_(check), random_(check.game.bot("random")) {}

    BotCheckReport run() {
        for (int match = 0; match < check_.matches; ++match) {
            const OutsideMatch played = play_match(match, random_);
            if (!review(played, match, random_)) {
                return {false, std::move(text_)};
            }
            count_places(played.result, match);
        }
        // A match against `random` may end before most of the bot's code has run.
        const Bot usual = check_.game.bot(check_.game.facts().usual_bot);
        if (!review(play_match(0, usual), 0, usual)) {
            return {false, std::move(text_)};
        }
        report_times();
        report_behaviour();
        add_line("ok", fmt::format("It finished ahead of random {} and behind it {}.",
                                   count_of(ahead_, "time"), count_of(behind_, "time")));
        return {true, std::move(text_)};
    }

private:
    OutsideMatch play_match(int match, const Bot& opponent) const {
        Fixture fixture{check_.map, std::vector(check_.seats, &opponent), check_.seed + match};
        fixture.seats[match % check_.seats] = &check_.bot;
        return play_supervised(check_.game, check_.rules, fixture, check_.limits);
    }

    // Notes how the bot behaved. Returns false if it forfeited.
    bool review(const OutsideMatch& played, int match, const Bot& opponent) {
        const PlayerResult& own = played.result.players[match % check_.seats];
        if (own.status != Status::Ok) {
            report_failure(own, match, opponent);
            return false;
        }
        const SeatReport& report = played.reports.front();
        if (draw_error_.empty()) {
            draw_error_ = report.draw_error;
        }
        timing_.add(report.timing);
        lingered_ |= report.termination.cause == Termination::Cause::Stopped;
        left_processes_ |= report.termination.leftovers > 0 && !check_.limits.sandbox;
        acted_ |= std::ranges::any_of(played.inputs,
                                      [](const SeatInput& input) { return !input.action.empty(); });
        if (const std::optional<JsonView> refused = JsonView(own.stats).find("refused")) {
            refused_ += refused->long_integer(0, kMaxSafeInteger);
        }
        first_hash_ = first_hash_.value_or(played.result.hash);
        return true;
    }

    void count_places(const Result& result, int match) {
        const PlayerResult& own = result.players[match % check_.seats];
        for (const PlayerResult& other : result.players) {
            ahead_ += own.rank < other.rank ? 1 : 0;
            behind_ += own.rank > other.rank ? 1 : 0;
        }
    }

    void report_failure(const PlayerResult& player, int match, const Bot& opponent) {
        const JsonView failure(player.failure);
        add_line("FAIL", fmt::format("It {}{}", failure["reason"].text(),
                                     failure["reason"].text().ends_with('?') ? "" : "."));
        add_line(
            "",
            fmt::format(
                "That is a forfeit with the status {}. It was in seat {}, on seed {}, against {}.",
                name_of(kStatuses, player.status), match % check_.seats + 1, check_.seed + match,
                opponent.label));
        const std::string advice = advice_for(player.status, check_.game.protocol());
        for (const std::string_view line : split(advice, '\n')) {
            add_line("", line);
        }
        if (const std::string_view errors = trim(failure["stderr"].text()); !errors.empty()) {
            add_line("", "Its standard error ended with:");
            for (const std::string_view line : split(errors, '\n')) {
                add_line("", fmt::format("  | {}", line));
            }
        }
    }

    void report_times() {
        constexpr double kMedian = 0.5;
        const BotLimits& limits = check_.limits;
        if (const std::string note = crowding_note(timing_); !note.empty()) {
            add_line("note", note);
        }
        const bool starts_slowly =
            2 * timing_.slowest_start > std::chrono::milliseconds(limits.start_ms);
        add_line(starts_slowly ? "note" : "ok",
                 fmt::format("It was ready within {}, of the {} ms allowed.",
                             milliseconds_text(timing_.slowest_start), limits.start_ms));
        add_line("ok", fmt::format("It answered all {} of {} properly.",
                                   count_of(timing_.answers(), "turn"),
                                   count_of(check_.matches + 1, "match")));
        const bool used_bank = timing_.slowest_answer > std::chrono::milliseconds(limits.turn_ms);
        add_line(used_bank ? "note" : "ok",
                 fmt::format("Half its answers came within {} and the slowest in {}, of {} ms{}.",
                             milliseconds_text(timing_.percentile(kMedian)),
                             milliseconds_text(timing_.slowest_answer), limits.turn_ms,
                             used_bank ? ", so it drew on its time bank" : ""));
    }

    void report_behaviour() {
        if (!acted_) {
            add_line("note", "It never gave an order: every action was empty or missing.");
        }
        if (refused_ > 0) {
            add_line("note", fmt::format("The game refused {} as illegal. The next observation's",
                                         count_of(refused_, "order")));
            add_line("", "\"refused\" gives the reasons, and so does simbattle --events.");
        }
        if (!draw_error_.empty()) {
            add_line("note", fmt::format("Its \"draw\" was ignored {}", draw_error_));
        }
        if (lingered_ && !check_.game.protocol().farewell({}, 0).empty()) {
            add_line("note",
                     "It did not exit when its input ended, so it was killed after a wait.");
        }
        if (left_processes_) {
            add_line("note", "It left other processes running, which were killed.");
        }
        if (play_match(0, random_).result.hash == first_hash_) {
            add_line("ok", "It played the same match again when given the same seed.");
        } else {
            add_line("note",
                     "It played differently when given the same seed. To make runs repeatable,");
            add_line("", "draw its random numbers from the seed that it is sent.");
        }
    }

    void add_line(std::string_view tag, std::string_view line) {
        text_ += fmt::format("{:<6}{}\n", tag, printable(line));
    }

    const BotCheck& check_;
    const Bot random_;
    std::string text_;
    std::string draw_error_;
    Timing timing_;
    std::optional<std::uint64_t> first_hash_;
    std::int64_t refused_ = 0;
    int ahead_ = 0;
    int behind_ = 0;
    bool acted_ = false;
    bool lingered_ = false;
    bool left_processes_ = false;
};

}  // namespace

BotCheckReport run_bot_check(const BotCheck& check) {
    return BotChecker(check).run();
}

}  // namespace tw
