#include "outside/run_once.hpp"

#include "outside/bot_process.hpp"

namespace tw {

ProgramOutput run_once(const Program& program, std::string_view input,
                       std::chrono::milliseconds time_limit) {
    Poller poller;
    Process process(program, BotLimits::kMostMegabytes);
    poller.add(process);
    process.send(input);
    std::string last;
    const auto keep_unless_blank = [&](std::string_view line) {
        last = trim(line).empty() ? last : trim(line);
    };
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
            keep_unless_blank(*line);
        }
        if (process.unread().size() > Process::kLongestLine) {
            fail("wrote a line of over {}", count_of(Process::kLongestLine, "byte"));
        }
    }
    keep_unless_blank(process.unread());
    const Termination& termination = process.stop();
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
