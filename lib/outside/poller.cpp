#include "outside/poller.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace tw {
namespace {

// We look at the clock at least this often, so a gap of twice as much is our own absence.
constexpr std::chrono::milliseconds kLongestPoll{25};
constexpr Duration kLongestGap = 2 * kLongestPoll;
constexpr Duration kSuspension = std::chrono::seconds(2);

}  // namespace

void Poller::add(Process& process) {
    processes_.push_back(&process);
    poll_sets_.emplace_back();
}

Duration Poller::now() {
    const Clock::time_point reading = Clock::now();
    const Duration gap = reading - std::exchange(last_reading_, reading);
    suspended_ |= gap > kSuspension;
    return now_ += std::min(gap, kLongestGap);
}

void Poller::wait(Duration deadline) {
    static_assert(sizeof(Process::PollSet) == std::tuple_size_v<Process::PollSet> * sizeof(pollfd));
    assert(!processes_.empty());
    std::ranges::transform(processes_, poll_sets_.begin(), &Process::poll_set);
    const std::chrono::milliseconds timeout =
        std::clamp(std::chrono::ceil<std::chrono::milliseconds>(deadline - now_), {}, kLongestPoll);
    ::poll(poll_sets_.front().data(), poll_sets_.size() * poll_sets_.front().size(),
           static_cast<int>(timeout.count()));
    for (std::size_t index = 0; index < processes_.size(); ++index) {
        processes_[index]->handle_events(poll_sets_[index]);
    }
}

}  // namespace tw
