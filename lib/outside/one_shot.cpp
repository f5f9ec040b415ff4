#include "outside/one_shot.hpp"

#include "outside/bot_process.hpp"

namespace tw {

std::string last_line_of(const Program& program, std::string_view input,
                         std::chrono::milliseconds time_limit) {
    Vigil vigil;
    Process process(program, BotLimits::kMostMegabytes);
    vigil.add(process);
    process.send(input);
    std::string last;
    const auto keep_unless_blank = [&](std::string_view line) {
        last = trim(line).empty() ? last : trim(line);
    };
    while (!process.ending() && vigil.now() < time_limit) {
        if (!process.has_unsent()) {
            process.close_input();
        }
        vigil.wait(time_limit);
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
        return last;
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
