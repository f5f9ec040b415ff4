// Undo and redo, by keeping whole states.
#pragma once

#include <deque>
#include <utility>

#include "core/error.hpp"

namespace tw {

template <typename State>
class History {
public:
    // `depth` is how many changes can be undone.
    explicit History(std::size_t depth) : depth_(depth) {}

    // Call this with the current state before each change.
    void remember(State state) {
        undone_.clear();
        done_.push_back(std::move(state));
        if (done_.size() > depth_) {
            done_.pop_front();
        }
    }

    // Call this in place of remember() before a change that will never be undone.
    void forget() {
        undone_.clear();
        done_.clear();
    }

    // Both fail if there is no step to take.
    void undo(State& state) { step(state, done_, undone_, "undo"); }
    void redo(State& state) { step(state, undone_, done_, "redo"); }

private:
    static void step(State& state, std::deque<State>& from, std::deque<State>& to,
                     const char* verb) {
        if (from.empty()) {
            fail("there is nothing to {}", verb);
        }
        to.push_back(std::exchange(state, std::move(from.back())));
        from.pop_back();
    }

    std::size_t depth_;
    std::deque<State> done_;
    std::deque<State> undone_;
};

}  // namespace tw
