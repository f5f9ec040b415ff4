#include "outside/timing.hpp"

#include <algorithm>
#include <bit>

#include "core/limits.hpp"
#include "core/table.hpp"

namespace tw {
namespace {

// Three significant bits leave four steps to each doubling.
std::int64_t rounded_wait(std::int64_t microseconds) {
    constexpr int kSignificantBits = 3;
    const auto width = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(microseconds)));
    const std::int64_t step = std::int64_t{1} << std::max(0, width - kSignificantBits);
    return (microseconds + step - 1) / step * step;
}

}  // namespace

Timing Timing::read(JsonView json) {
    const auto whole = [](JsonView number) { return number.long_integer(0, kMaxSafeInteger); };
    Timing timing;
    for (const JsonView entry : json["answers"].items()) {
        const std::vector<JsonView> parts = entry.items(2);
        timing.histogram[whole(parts[0])] += whole(parts[1]);
    }
    timing.slowest_answer = Microseconds(whole(json["slowest"]));
    timing.slowest_start = Microseconds(whole(json["start"]));
    timing.waited = Microseconds(whole(json["waited"]));
    timing.cpu = Microseconds(whole(json["cpu"]));
    if (const std::optional<JsonView> time = json.find("queued")) {
        timing.queued = Microseconds(whole(*time));
    }
    return timing;
}

Json Timing::json() const {
    const auto entry_json = [](const auto& entry) {
        return Json::array({entry.first, entry.second});
    };
    return Json::object({{"start", slowest_start.count()},
                         {"slowest", slowest_answer.count()},
                         {"waited", waited.count()},
                         {"cpu", cpu.count()},
                         {"queued", queued.count()},
                         {"answers", Json::array_of(histogram, entry_json)}});
}

void Timing::add_answer(Microseconds wait) {
    ++histogram[rounded_wait(wait.count())];
    slowest_answer = std::max(slowest_answer, wait);
    waited += wait;
}

void Timing::add(const Timing& more) {
    for (const auto& [wait, count] : more.histogram) {
        histogram[wait] += count;
    }
    slowest_answer = std::max(slowest_answer, more.slowest_answer);
    slowest_start = std::max(slowest_start, more.slowest_start);
    waited += more.waited;
    cpu += more.cpu;
    queued += more.queued;
}

std::int64_t Timing::answers() const {
    std::int64_t total = 0;
    for (const auto& [wait, count] : histogram) {
        total += count;
    }
    return total;
}

Timing::Microseconds Timing::percentile(double share) const {
    double left = share * static_cast<double>(answers());
    for (const auto& [wait, count] : histogram) {
        left -= static_cast<double>(count);
        if (left <= 0) {
            return std::min(Microseconds(wait), slowest_answer);
        }
    }
    return slowest_answer;
}

std::string milliseconds_text(Timing::Microseconds time) {
    constexpr double kLong = 100;
    const double milliseconds = std::chrono::duration<double, std::milli>(time).count();
    const int places = milliseconds < 1 ? 3 : milliseconds < kLong ? 1 : 0;
    return fmt::format("{} ms", format_decimal(milliseconds, places));
}

std::string crowding_note(const Timing& timing) {
    constexpr double kCrowdedShare = 0.2;
    const auto queued = std::chrono::duration<double>(timing.queued);
    if (queued < std::chrono::seconds(1) || queued / (queued + timing.waited) < kCrowdedShare) {
        return "";
    }
    return fmt::format(
        "The machine was crowded: bots waited for a core for {} of their time. That was not "
        "charged to them, but one that watches the clock had less time to think.",
        percent_text(queued / (queued + timing.waited)));
}

}  // namespace tw
