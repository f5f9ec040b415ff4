#include "outside/one_shot.hpp"

#include "outside/bot_process.hpp"

namespace tw {

Reply run_once(const Program& program, std::string_view input,
               std::chrono::milliseconds time_limit) {
    Vigil vigil;
    Process process(program, BotLimits::kMostMegabytes);
    vigil.add(process);
    process.send(input);
    std::string last;
    const auto keep_unless_blank = [&](std::string_view line) {
        last = trim(line).empty() ? last : trim(line);
    };
    CoreMeter meter = process.core_meter();
    Duration deadline = time_limit;
    const auto is_in_time = [&] {
        const Duration now = vigil.now();
        if (now >= deadline || now - meter.last().at > std::chrono::seconds(1)) {
            meter.read(now);
            deadline = now + time_limit - meter.own_time({}, {}, now);
        }
        return now < deadline;
    };
    while (!process.ending() && is_in_time()) {
        if (!process.has_unsent()) {
            process.close_input();
        }
        vigil.wait(deadline);
        while (const std::optional<std::string_view> line = process.take_line()) {
            keep_unless_blank(*line);
        }
        if (process.unread().size() > Process::kLongestLine) {
            fail("wrote a line of over {}", count_of(Process::kLongestLine, "byte"));
        }
    }
    keep_unless_blank(process.unread());
    const Ending& ending = process.stop();
    if (ending.cause == Ending::Cause::Exited && ending.number == 0) {
        return {last, process.opened_files()};
    }
    allow_for_shutdown(ending);
    const std::string words = last_words(process);
    fail("{}{}",
         ending.cause == Ending::Cause::Stopped
             ? fmt::format("took more than {} ms", time_limit.count())
             : ending_text(ending, BotLimits::kMostMegabytes),
         words.empty() ? "" : fmt::format(" and said: {}", words));
}

}  // namespace tw
