// A tool's command line: its flags, its help, and how it ends.
// CLI11 does the parsing; its heavy header stays in command.cpp.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "cli/values.hpp"
#include "core/error.hpp"

namespace tw::cli {

enum class ExitStatus : std::uint8_t { Success = 0, BadInput = 1, BadUsage = 2, Different = 3 };

// The command line itself is at fault.
class UsageError : public Error {
public:
    using Error::Error;
};

inline void refuse_if(bool wrong, const std::string& message) {
    if (wrong) {
        throw UsageError(message);
    }
}

// Ends a tool whose complaints are already on standard error.
struct Exit : std::exception {
    explicit Exit(ExitStatus code) : status(code) {}
    ExitStatus status;
};

// Runs `work`, which depends on nothing but flags, so that any Error is a UsageError.
template <typename Work>
decltype(auto) as_usage(Work&& work) {
    try {
        return std::forward<Work>(work)();
    } catch (const Error& error) {
        throw UsageError(error.what());
    }
}

// The same, for work that depends on one flag, which the message then names.
template <typename Work>
decltype(auto) as_usage_of(std::string_view flag, Work&& work) {
    return as_usage([&]() -> decltype(auto) { return at_place(flag, std::forward<Work>(work)); });
}

// A flag that takes a value. A table of them can feed both a command line and a file of settings.
struct Option {
    std::string usage;  // As Command::option takes it.
    std::string help;
    Value value;

    // Returns the long name, such as "--turn-ms".
    std::string flag() const;
};

// A tool, or a command within one. The functions that declare something return the command, so that
// calls can be chained. Whatever a flag fills in must live until the action has run.
class Command {
public:
    Command(const std::string& name, const std::string& summary);
    Command(const Command&) = delete;
    Command& operator=(const Command&) = delete;
    ~Command();

    Command& subcommand(const std::string& name, const std::string& summary);

    // Runs `declare` only if this subcommand is chosen, which keeps the start of a tool quick.
    void declare_later(std::function<void(Command&)> declare);

    // In --help, the flags that are declared from now on stand under this heading. Headings are in
    // the order of their first flags, and one may be taken up again.
    Command& group(std::string_view heading);

    // `usage` is the names and then a word for the value: "-o,--output PATH".
    Command& option(const std::string& usage, const std::string& help, Value value);

    // "--grid,!--no-grid" sets `target` either way.
    Command& flag(const std::string& names, const std::string& help, bool& target);
    Command& flag(const std::string& names, const std::string& help, std::optional<bool>& target);

    // What is given without a flag.
    Command& argument(const std::string& name, const std::string& help, Value value);

    // Lets `--list WHAT` print what `lines` returns.
    Command& list(const std::string& what, std::function<std::string()> lines);

    // The same, with a line for each name.
    Command& list_names(const std::string& what, std::function<std::vector<std::string>()> names);

    // Command lines for the end of --help.
    Command& examples(const std::vector<std::string>& lines);

    // What to do if this command, and none of its subcommands, is chosen.
    Command& action(std::function<void()> work);

    // A fresh Settings that lives as long as the command, for its flags to fill in.
    template <typename Settings>
    Settings& settings() {
        const auto kept = std::make_shared<Settings>();
        keep_alive(kept);
        return *kept;
    }

    // Parses the arguments and runs the action of the command that they choose.
    void run(int argument_count, char** arguments);

private:
    struct State;

    explicit Command(std::unique_ptr<State> state);
    void add_common_flags();
    void keep_alive(std::shared_ptr<void> settings);
    void act();

    std::unique_ptr<State> state_;
};

void add_options(Command& command, const std::vector<Option>& options);

}  // namespace tw::cli
