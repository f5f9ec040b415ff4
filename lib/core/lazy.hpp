// A value that is made when it is first needed, by whichever thread comes first. Every tool lists
// all games at its start, and should pay only for the one that it plays.
#pragma once

#include <functional>
#include <mutex>
#include <utility>

namespace tw {

template <typename Value>
class Lazy {
public:
    explicit Lazy(std::function<Value()> make) : make_(std::move(make)) {}

    const Value& operator*() const {
        std::call_once(once_, [this] { value_ = make_(); });
        return value_;
    }

private:
    std::function<Value()> make_;
    mutable std::once_flag once_;
    mutable Value value_;
};

}  // namespace tw
