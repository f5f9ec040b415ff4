#include "outside/run_once.hpp"

#include "outside/bot_process.hpp"

namespace tw {
namespace {

void transcribe(std::string_view line, std::string& output) {
    constexpr std::size_t kKeptAtEachEnd = std::size_t{1} << 17;
    output.append(line).push_back('\n');
    if (output.size() > 4 * kKeptAtEachEnd) {
        output.replace(kKeptAtEachEnd, output.size() - 2 * kKeptAtEachEnd, "\n...\n");
    }
}

// Hands each line of the program's output to `take`, until the program ends or its time is up.
void read_lines(Process& process, Poller& poller, std::chrono::milliseconds time_limit,
                const std::function<void(std::string_view)>& take) {
    CpuMeter meter = process.cpu_meter();
    Duration deadline = time_limit;
    const auto is_in_time = [&] {
        const Duration now = poller.now();
        if (now >= deadline || now - meter.last().at > std::chrono::seconds(1)) {
            meter.read(now);
            deadline = now + time_limit - meter.own_time({}, {}, now);
        }
        return now < deadline;
    };
    while (!process.termination() && is_in_time()) {
        if (!process.has_unsent()) {
            process.close_input();
        }
        poller.wait(deadline);
        while (const std::optional<std::string_view> line = process.take_line()) {
            take(*line);
        }
        if (process.unread().size() > Process::kLongestLine) {
            fail("wrote a line of over {}", count_of(Process::kLongestLine, "byte"));
        }
    }
    take(process.unread());
}

}  // namespace

ProgramOutput run_once(const Program& program, std::string_view input,
                       std::chrono::milliseconds time_limit, CapturedOutput* transcript) {
    Poller poller;
    Process process(program, BotLimits::kMostMegabytes);
    poller.add(process);
    process.send(input);
    std::string last;
    read_lines(process, poller, time_limit, [&](std::string_view line) {
        last = trim(line).empty() ? last : trim(line);
        if (transcript != nullptr) {
            transcribe(line, transcript->output);
        }
    });
    const Termination& termination = process.stop();
    if (transcript != nullptr) {
        transcript->error_tail = process.error_tail();
    }
    if (termination.cause == Termination::Cause::Exited && termination.number == 0) {
        return {last, process.opened_files()};
    }
    allow_for_shutdown(termination);
    const std::string words = last_error_line(process);
    fail("{}{}",
         termination.cause == Termination::Cause::Stopped
             ? fmt::format("took more than {} ms", time_limit.count())
             : termination_text(termination, BotLimits::kMostMegabytes),
         words.empty() ? "" : fmt::format(" and said: {}", words));
}

}  // namespace tw
