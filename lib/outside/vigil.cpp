#include "outside/vigil.hpp"

#include <algorithm>
#include <utility>

namespace tw {
namespace {

// We look at the clock at least this often, so a gap of twice as much is our own absence.
constexpr std::chrono::milliseconds kLongestNap{25};
constexpr Duration kLongestGap = 2 * kLongestNap;
constexpr Duration kSuspension = std::chrono::seconds(2);

}  // namespace

void Vigil::add(Process& process) {
    processes_.push_back(&process);
    interests_.emplace_back();
}

Duration Vigil::now() {
    const Clock::time_point reading = Clock::now();
    const Duration gap = reading - std::exchange(last_reading_, reading);
    suspended_ |= gap > kSuspension;
    return now_ += std::min(gap, kLongestGap);
}

void Vigil::wait(Duration deadline) {
    static_assert(sizeof(Process::Interests) ==
                  std::tuple_size_v<Process::Interests> * sizeof(pollfd));
    std::ranges::transform(processes_, interests_.begin(), &Process::interests);
    const std::chrono::milliseconds nap =
        std::clamp(std::chrono::ceil<std::chrono::milliseconds>(deadline - now_), {}, kLongestNap);
    ::poll(interests_.front().data(), interests_.size() * interests_.front().size(),
           static_cast<int>(nap.count()));
    for (std::size_t index = 0; index < processes_.size(); ++index) {
        processes_[index]->serve(interests_[index]);
    }
}

}  // namespace tw
