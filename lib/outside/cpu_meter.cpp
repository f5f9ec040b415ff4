#include "outside/cpu_meter.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>

#include <fmt/core.h>

#include "outside/descendants.hpp"

namespace tw {
namespace {

// The state follows the name, which is in brackets.
bool is_ready_to_run(const std::string& folder) {
    std::string line;
    std::getline(std::ifstream(folder + "/stat"), line);
    return line.substr(line.rfind(')') + 1).starts_with(" R");
}

}  // namespace

void CpuMeter::read(Duration now) {
    still_queued_ = {};
    read_thread("/proc/thread-self", false, now);
    read_thread(fmt::format("/proc/{}", supervisor_), false, now);
    const Descendants descendants(supervisor_);
    for (const pid_t process : descendants.processes()) {
        std::error_code gone;
        for (std::filesystem::directory_iterator thread(fmt::format("/proc/{}/task", process),
                                                        gone);
             !gone && thread != end(thread); thread.increment(gone)) {
            read_thread(thread->path(), true, now);
        }
    }
    last_.at = now;
}

Duration CpuMeter::own_time(const Reading& before, Duration start, Duration end) const {
    const Duration whole = end - start;
    const Duration queued = last_.queued - before.queued + still_queued_;
    return std::min(whole, std::max(whole - queued, last_.running - before.running));
}

void CpuMeter::read_thread(const std::string& folder, bool belongs_to_program, Duration now) {
    Duration::rep running = 0;
    Duration::rep queued = 0;
    if (!(std::ifstream(folder + "/schedstat") >> running >> queued)) {
        return;
    }
    const Reading fresh{now, Duration(running), Duration(queued)};
    const auto [entry, is_new] =
        threads_.try_emplace(folder, belongs_to_program ? Reading{last_.at} : fresh);
    Reading& known = entry->second;
    if (belongs_to_program && fresh.running == known.running && is_ready_to_run(folder)) {
        still_queued_ = std::max(still_queued_, now - known.at);
        return;
    }
    last_.running += belongs_to_program ? std::max(fresh.running - known.running, {}) : Duration();
    last_.queued += std::max(fresh.queued - known.queued, {});
    known = fresh;
}

}  // namespace tw
