// How the library fails and warns. A message is one line: the place, the cause, the remedy.
#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/core.h>

namespace tw {

// Input that cannot be used, or work that the system refused.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// The reader of our output has gone away. Nobody is left to tell, so this is no Error.
class ClosedPipe : public std::exception {};

// Receives what the user should know about work that still succeeds.
using Warn = std::function<void(const std::string& message)>;

// Throws an Error with the formatted message.
template <typename... Arguments>
[[noreturn]] void fail(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    throw Error(fmt::format(format, std::forward<Arguments>(arguments)...));
}

// Fails with "cannot ACTION PATH: " and the meaning of errno.
[[noreturn]] void fail_system(std::string_view action, std::string_view path);

// Runs `work`, putting `place`, such as "map.txt: line 3", before the message of any Error.
template <typename Work>
decltype(auto) at_place(std::string_view place, Work&& work) {
    try {
        return std::forward<Work>(work)();
    } catch (const Error& error) {
        fail("{}: {}", place, error.what());
    }
}

// A Warn for work that must have nothing to warn of: it fails with the message.
[[noreturn]] void fail_on_warning(const std::string& message);

// A Warn that puts `place` before each message.
Warn warn_at(std::string place, Warn warn);

}  // namespace tw
