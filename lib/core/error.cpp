#include "core/error.hpp"

#include <cerrno>
#include <system_error>

namespace tw {

void fail_system(std::string_view action, std::string_view path) {
    const std::string reason = std::generic_category().message(errno);
    fail("cannot {} {}: {}", action, path, reason);
}

void fail_on_warning(const std::string& message) {
    throw Error(message);
}

Warn warn_at(std::string place, Warn warn) {
    return [prefix = std::move(place) + ": ", next = std::move(warn)](const std::string& message) {
        next(prefix + message);
    };
}

}  // namespace tw
