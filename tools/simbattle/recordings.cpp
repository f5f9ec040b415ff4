#include "simbattle/recordings.hpp"

#include <atomic>

#include "cli/console.hpp"
#include "cli/play/fixtures.hpp"
#include "cli/play/limit_flags.hpp"
#include "project/project_json.hpp"
#include "replay/replay.hpp"
#include "replay/snapshot.hpp"
#include "sim/bot_description.hpp"

namespace tw::cli {
namespace {

struct ResumeFlags {
    StreamFlags streams;
    std::vector<std::string> bots;
    LimitFlags limits;
    RecordFlags record;
};

struct ObserveFlags {
    StreamFlags streams;
    std::optional<int> seat;
};

struct Answer {
    DocumentLabel label;
    std::string text;
    std::optional<Result> result;
    bool is_edit = false;  // It is the same snapshot, further on.
};

// Writes what `work` answers to each JSON document. Runs on all jobs; writes in order.
void answer_documents(const StreamFlags& streams, const char* kind,
                      const std::function<Answer(JsonView, const std::string& place)>& work) {
    Output output(streams.output, Content::Lines);
    ProjectStream input(streams);
    Progress progress(kind, std::nullopt, !output.is_terminal());
    bool any_failed = false;
    const auto answer = [&](ProjectStream::PendingDocument pending) {
        Answer given;
        ProjectStream::process_json(
            pending, kind, [&](JsonView document) { given = work(document, pending.raw.place()); });
        given.label.number = pending.number;
        given.label.original = given.is_edit ? pending.original() : std::nullopt;
        return std::pair(std::move(pending), std::move(given));
    };
    parallel_map(
        streams.jobs, [&] { return input.read(); }, answer,
        [&](const auto& done) {
            if (input.report(done.first)) {
                output.write(done.second.label, done.second.text);
                any_failed |= done.second.result && report_failures(*done.second.result);
            }
            progress.advance();
        });
    input.finish(output);
    if (any_failed) {
        throw Exit(ExitStatus::BadInput);
    }
}

void verify(const StreamFlags& streams) {
    std::atomic<bool> any_differs = false;
    answer_documents(streams, "replay", [&](JsonView replay, const std::string& place) {
        const std::optional<std::string> difference = verify_replay(replay, game_named);
        open_project(read_project(replay["map"]));
        open_project(read_project(replay["film"]["board"]));
        if (difference) {
            any_differs = true;
        }
        return Answer{{}, fmt::format("{}: {}\n", printable(place), difference.value_or("ok"))};
    });
    if (any_differs) {
        throw Exit(ExitStatus::Different);
    }
}

void observe(const ObserveFlags& flags) {
    if (!flags.seat) {
        throw UsageError("say whose messages to print, with --seat N");
    }
    answer_documents(flags.streams, "replay", [&](JsonView replay, const std::string& /*place*/) {
        return Answer{{}, replay_messages(replay, game_named, *flags.seat - 1)};
    });
}

void resume(const ResumeFlags& flags) {
    refuse_if(flags.record.events && flags.record.stop_at,
              "--events and --stop-at exclude each other; give one");
    std::vector<Bot> programs;
    programs.reserve(flags.bots.size());
    for (const std::string& description : flags.bots) {
        const BotDescription bot = as_usage([&] { return describe_bot(description); });
        refuse_if(
            bot.command.empty(),
            "--bot: a snapshot has its built-in bots; name only outside ones, as exec:COMMAND");
        note_files_of(programs.emplace_back(outside_bot(bot.label, bot.command)));
    }
    answer_documents(
        flags.streams, "snapshot", [&](JsonView snapshot, const std::string& /*place*/) {
            std::vector<Event> events;
            Resumed resumed(snapshot, game_named, programs,
                            {flags.record.events ? &events : nullptr});
            Session& session = resumed.session();
            open_project(session.map());
            if (flags.record.stop_at.value_or(kMaxSafeInteger) < session.match().ticks()) {
                fail("it is already at tick {}; give a later --stop-at", session.match().ticks());
            }
            const BotLimits limits = flags.limits.in(session.game());
            const auto [result, document, transcript] =
                continue_match(session, limits, flags.record, events);
            return Answer{{0, session.map().name, session.fixture().seed},
                          json_line(document, flags.streams.style()),
                          result,
                          !result};
        });
}

}  // namespace

void declare_verify(Command& command) {
    auto& streams = command.settings<StreamFlags>();
    add_input_flags(command, streams);
    add_jobs_flag(command, streams.jobs);
    command.examples({"simbattle verify match.json.gz"}).action([&streams] { verify(streams); });
}

void declare_observe(Command& command) {
    auto& flags = command.settings<ObserveFlags>();
    add_input_flags(command, flags.streams);
    command.option("--seat N", "The seat, from 1", integer(flags.seat, 1, kMaxPlayers));
    add_output_flag(command, flags.streams);
    command.examples({"simbattle observe match.json --seat 1 | python3 bot.py"});
    command.action([&flags] { observe(flags); });
}

void declare_resume(Command& command) {
    auto& flags = command.settings<ResumeFlags>();
    add_json_flags(command.group(kStreamGroup), flags.streams);
    add_input_flags(command, flags.streams);
    add_record_flags(command, flags.record);
    command.group(kLimitGroup)
        .option("--bot BOT", "The program for an outside seat, as exec:COMMAND", each(flags.bots));
    add_limit_flags(command, flags.limits);
    command.examples({"simbattle bomber --map classic --seed 1 --stop-at 600 | simbattle resume"});
    command.action([&flags] { resume(flags); });
}

}  // namespace tw::cli
