// A batch whose output is its matches: results, a summary of them, replays or snapshots.

#include "cli/console.hpp"
#include "cli/play/fixtures.hpp"
#include "outside/outside_match.hpp"
#include "replay/replay.hpp"
#include "replay/snapshot.hpp"
#include "sim/summary.hpp"

namespace tw::cli {
namespace {

struct PlayedMatch {
    DocumentLabel label;
    std::optional<Result> result;
    std::string line;
    std::string replay;
    FollowUp follow_up;
    std::optional<Original> original;  // Of its map.
};

PlayedMatch play_one(const Batch& batch, const BatchFixture& fixture) {
    const BatchFlags& flags = batch.flags;
    if (!flags.record.events && !flags.record.stop_at && flags.replay.empty() && !flags.review) {
        Result result = play_supervised(batch.game, batch.rules, fixture, batch.limits).result;
        std::string line =
            flags.summary ? "" : json_line(result_json(result), flags.streams.style());
        return {{0, result.map, result.seed}, std::move(result), std::move(line)};
    }
    std::vector<Event> events;
    std::vector<SeatInput> inputs;
    Session session(batch.game, batch.rules, fixture,
                    {flags.record.events || flags.reviews_events ? &events : nullptr,
                     flags.replay.empty() ? nullptr : &inputs});
    const auto [result, document, transcript] =
        continue_match(session, batch.limits, flags.record, events);
    return {{0, session.map().name, fixture.seed},
            result,
            json_line(document, flags.streams.style()),
            result && !flags.replay.empty()
                ? json_line(record_replay(session, inputs, *result, transcript))
                : "",
            flags.review ? flags.review(session, events) : nullptr,
            fixture.original};
}

}  // namespace

ContinuedMatch continue_match(Session& session, const BotLimits& limits, const RecordFlags& flags,
                              const std::vector<Event>& events) {
    OutsideBots bots(session, limits);
    if (flags.stop_at) {
        session.play_until(*flags.stop_at, &bots);
        return {std::nullopt, snapshot_json(session)};
    }
    const Result result = session.play_out(&bots);
    Json document = result_json(result);
    if (flags.events) {
        document.set("events", Json::array_of(events, event_json));
    }
    return {result, std::move(document), bots.transcript()};
}

bool report_failures(const Result& result) {
    for (const Verdict& verdict : result.verdicts) {
        if (verdict.failed()) {
            report_error(fmt::format("{}, seed {}: {}", result.map, result.seed, verdict.text()));
        }
    }
    return std::ranges::any_of(result.verdicts, &Verdict::failed);
}

void play_for_results(const Batch& batch) {
    const BatchFlags& flags = batch.flags;
    Output output(flags.streams.output, Content::Lines);
    std::optional<Output> replays;
    if (!flags.replay.empty()) {
        replays.emplace(flags.replay, Content::Lines);
    }
    FixtureSource fixtures(batch, {batch.rules});
    Summary summary;
    ForfeitWarnings forfeits;
    Progress progress("match", flags.known_total(), flags.summary || !output.is_terminal());
    std::int64_t number = 0;
    bool any_failed = false;
    const auto deliver = [&](PlayedMatch played) {
        played.label.number = ++number;
        if (played.follow_up) {
            played.follow_up({number, played.label.name, played.label.seed, played.original});
        }
        any_failed |= played.result && report_failures(*played.result);
        if (replays) {
            replays->write(played.label, played.replay);
        }
        if (flags.summary && played.result) {
            forfeits.warn_if_new(*played.result);
            summary.add(*played.result);
        } else if (!flags.writes_only_replays()) {
            output.write(played.label, played.line);
        }
        progress.advance();
    };
    parallel_map(
        flags.streams.jobs, [&] { return fixtures.next(); },
        [&](const BatchFixture& fixture) { return play_one(batch, fixture); }, deliver);
    Progress::finish();
    if (flags.summary) {
        output.write({.name = "summary"}, summary.text());
    }
    if (replays && number > 0) {
        replays->finish();
    }
    fixtures.finish(output);
    if (any_failed) {
        throw Exit(ExitStatus::BadInput);
    }
}

}  // namespace tw::cli
