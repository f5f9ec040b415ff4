#include "cli/tool.hpp"

#include <atomic>
#include <csignal>
#include <cstring>

#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <filesystem>
#include <system_error>

#include "cli/console.hpp"
#include "cli/output_file.hpp"
#include "cli/registry.hpp"

namespace tw::cli {
namespace {

std::atomic<const char*> interrupt_message = nullptr;

void print_interrupt_message() {
    if (const char* words = interrupt_message.exchange(nullptr)) {
        const char* fresh_line = ::isatty(STDERR_FILENO) != 0 ? "\n" : "";
        for (const char* part : {fresh_line, tool_name(), ": ", words, "\n"}) {
            [[maybe_unused]] const ssize_t count = ::write(STDERR_FILENO, part, std::strlen(part));
        }
    }
}

extern "C" void clean_up_and_die(int signal_number) {
    remove_unfinished_files();
    print_interrupt_message();
    std::signal(signal_number, SIG_DFL);
    std::raise(signal_number);
}

void handle_signals() {
    // Both then show up as failed writes.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    for (const int signal_number : {SIGINT, SIGTERM, SIGHUP}) {
        if (std::signal(signal_number, clean_up_and_die) == SIG_IGN) {
            std::signal(signal_number, SIG_IGN);
        }
    }
}

ExitStatus run_command(const Tool& tool, int argument_count, char** arguments) {
    try {
        Command command(tool.name, tool.summary);
        tool.declare(command);
        command.run(argument_count, arguments);
    } catch (const Exit& exit) {
        return exit.status;
    } catch (const ClosedPipe&) {
        return ExitStatus::Success;
    }
    return ExitStatus::Success;
}

// The text of a library's exception means nothing to a user, so it is never shown.
ExitStatus run_reporting(const Tool& tool, int argument_count, char** arguments) {
    try {
        watch_inputs();
        const ExitStatus status = run_command(tool, argument_count, arguments);
        commit_outputs();
        return status;
    } catch (const UsageError& error) {
        report_error(error.what());
        return ExitStatus::BadUsage;
    } catch (const Error& error) {
        report_error(error.what());
    } catch (const UnsafeOutput& error) {
        report_error(error.what());
    } catch (const std::bad_alloc&) {
        report_error("out of memory; try a smaller input or fewer --jobs");
    } catch (const std::filesystem::filesystem_error& error) {
        const std::string path = error.path1().empty() ? "the current directory" : error.path1();
        report_error(fmt::format("cannot use {}: {}", path, error.code().message()));
    } catch (const std::system_error& error) {
        report_error(
            fmt::format("cannot start a thread: {}; try fewer --jobs", error.code().message()));
    } catch (const std::exception&) {
        report_error("this is a fault in Tilewright; please report the command and its input");
    }
    return ExitStatus::BadInput;
}

// By default glibc gives memory back after each document of a stream, and faults it in again for
// the next. That is a sixth of the time to make a map.
void keep_freed_memory() {
#ifdef __GLIBC__
    constexpr int kLargestKeptBlock = 4 << 20;
    constexpr int kMostKept = 16 << 20;
    mallopt(M_MMAP_THRESHOLD, kLargestKeptBlock);
    mallopt(M_TRIM_THRESHOLD, kMostKept);
#endif
}

}  // namespace

void set_interrupt_message(const char* words) {
    interrupt_message = words;
}

int run_tool(const Tool& tool, std::vector<Module> modules, int argument_count,
             char** arguments) noexcept {
    register_modules(std::move(modules));
    set_tool_name(tool.name);
    handle_signals();
    keep_freed_memory();
    const ExitStatus status = run_reporting(tool, argument_count, arguments);
    discard_outputs();
    return static_cast<int>(status);
}

}  // namespace tw::cli
