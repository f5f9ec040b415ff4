#include "generators/like/wave.hpp"

#include <algorithm>
#include <functional>

namespace tw::like {
namespace {

constexpr int kLeastRepairRadius = 3;
// Failures are counted in squares of so many slots a side.
constexpr int kSectorSide = 8;

// How hard a search tries.
struct Effort {
    int most_propagated;     // The largest set whose neighbours are narrowed.
    int decisions_per_slot;  // It gives up after so many, and kSpareDecisions more.
};

// A quick search does for most examples. In a rigid one, a choice can rule out patterns across the
// whole map, and no local repair helps a search that has overlooked that.
constexpr Effort kQuick{10, 3};
constexpr Effort kThorough{1024, 2};
constexpr Effort kPatient{10, 20};
constexpr std::int64_t kSpareDecisions = 50'000;

// One attempt at a solution, from one stream of random numbers.
class Search {
public:
    Search(const Domains& start, const Patterns& patterns, const WaveProblem& problem,
           Effort effort, Random& random)
        : start_(start),
          domains_(start),
          patterns_(patterns),
          problem_(problem),
          effort_(effort),
          random_(random),
          slots_(Rect::at({}, problem.width,
                          static_cast<int>(problem.is_used.size()) / problem.width)),
          chosen_(problem.is_used.size(), kUndecided),
          failures_(problem.is_used.size()) {}

    std::optional<std::vector<int>> run() {
        std::int64_t budget = effort_.decisions_per_slot * std::ssize(chosen_) + kSpareDecisions;
        for (int next = 0; next < std::ssize(chosen_); ++next) {
            if (problem_.is_used[next] != 0) {
                waiting_.push_back(next);
            }
            while (!waiting_.empty()) {
                if (--budget < 0) {
                    return std::nullopt;
                }
                try_to_decide(waiting_.back());
            }
        }
        return std::move(chosen_);
    }

private:
    static constexpr int kUndecided = -1;

    void try_to_decide(int slot) {
        const int pattern = draw_pattern(slot);
        domains_.keep_if(slot, [&](int other) { return other == pattern; });
        if (apply_ties(slot, pattern) && domains_.propagate(effort_.most_propagated)) {
            chosen_[slot] = pattern;
            waiting_.pop_back();
        } else {
            domains_.undo();
            if (!domains_.keep_if(slot, [&](int other) { return other != pattern; }) ||
                !domains_.propagate(effort_.most_propagated)) {
                domains_.undo();
                clear_around(slot);
            }
        }
        domains_.commit();
    }

    // One of the slot's patterns, as often as they occur in the example.
    int draw_pattern(int slot) {
        int total = 0;
        int drawn = 0;
        domains_.for_each(slot, [&](int pattern) { total += patterns_.weight(drawn = pattern); });
        if (total > patterns_.weight(drawn)) {
            int left = random_.below(total);
            domains_.for_each(slot, [&](int pattern) {
                drawn = left >= 0 ? pattern : drawn;
                left -= patterns_.weight(pattern);
            });
        }
        return drawn;
    }

    std::span<const WaveProblem::Tie> ties_of(int slot) const {
        return problem_.ties.empty() ? std::span<const WaveProblem::Tie>() : problem_.ties[slot];
    }

    bool apply_ties(int slot, int pattern) {
        return std::ranges::all_of(ties_of(slot), [&](const WaveProblem::Tie& tie) {
            return domains_.keep_if(tie.other.slot, [&](int other) {
                return patterns_.kind(other, tie.other.index) == patterns_.kind(pattern, tie.index);
            });
        });
    }

    // Most repairs are small. Every second one in a sector is wider, every fourth wider again, and
    // so on, since nothing tells how far away the cause of a failure lies.
    int repair_radius(Coord place) {
        const unsigned failures = ++failures_[slots_.index(place / kSectorSide)];
        const int level = std::countr_zero(failures);
        return kLeastRepairRadius + level * level;
    }

    void clear_around(int slot) {
        const Coord place{slot % slots_.width(), slot / slots_.width()};
        (Rect::around(place, repair_radius(place)) & slots_).for_each([&](Coord near) {
            const auto other = static_cast<int>(slots_.index(near));
            clear(other);
            for (const WaveProblem::Tie& tie : ties_of(other)) {
                clear(tie.other.slot);
            }
        });
        // The sets have only grown since they were last consistent, so this cannot fail.
        domains_.propagate(effort_.most_propagated);
        std::ranges::sort(waiting_, std::greater());
    }

    void clear(int slot) {
        domains_.restore(slot, start_);
        if (std::exchange(chosen_[slot], kUndecided) != kUndecided) {
            waiting_.push_back(slot);
        }
    }

    const Domains& start_;
    Domains domains_;
    const Patterns& patterns_;
    const WaveProblem& problem_;
    Effort effort_;
    Random& random_;
    Rect slots_;
    std::vector<int> chosen_;
    std::vector<int> waiting_;  // The slots to decide before the next new one, the first last.
    std::vector<unsigned> failures_;
};

}  // namespace

Wave::Wave(const Patterns& patterns, WaveProblem problem)
    : patterns_(patterns),
      problem_(std::move(problem)),
      start_(patterns, problem_.width, problem_.is_used) {
    const auto apply = [&](const WaveProblem::Pin& pin) {
        return start_.keep_if(pin.tile.slot, [&](int pattern) {
            return (*pin.allowed)[patterns.kind(pattern, pin.tile.index)];
        });
    };
    is_possible_ =
        std::ranges::all_of(problem_.pins, apply) && start_.propagate(kThorough.most_propagated);
    start_.commit();
}

std::optional<std::vector<int>> Wave::solve(Random& random) const {
    std::optional<std::vector<int>> solution;
    for (const Effort effort : {kQuick, kThorough, kQuick, kThorough, kPatient}) {
        if (is_possible_ && !solution) {
            solution = Search(start_, patterns_, problem_, effort, random).run();
        }
    }
    return solution;
}

}  // namespace tw::like
