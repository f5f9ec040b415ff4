// What one step of a script works out once for all seeds and threads, such as a file that it reads.
#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "core/error.hpp"

namespace tw {

class Prepared {
public:
    // Returns the value that make(warn) points to, which is called only the first time. What it
    // warned of is repeated each time. All calls must be for the same type of value.
    template <typename Make>
    const auto& get(const Warn& warn, Make make) {
        const std::scoped_lock lock(mutex_);
        if (!value_) {
            warnings_.clear();
            value_ = make([this](const std::string& message) { warnings_.push_back(message); });
        }
        for (const std::string& message : warnings_) {
            warn(message);
        }
        return *static_cast<const typename decltype(make(warn))::element_type*>(value_.get());
    }

private:
    std::mutex mutex_;
    std::shared_ptr<const void> value_;
    std::vector<std::string> warnings_;
};

}  // namespace tw
