#include "arena/bot_copy.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "io/atomic_file.hpp"
#include "io/references.hpp"
#include "outside/program.hpp"

namespace tw {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kLauncher = "run";
constexpr std::string_view kCopiedFiles = "files";

class BotCopier {
public:
    BotCopier(const std::string& command, const OpenedFiles& opened, const fs::path& run_directory)
        : command_(command), run_directory_(fs::canonical(run_directory)) {
        const std::vector<std::string> names = paths_in(command);
        std::ranges::for_each(names, [this](const fs::path& path) { note_installation(path); });
        std::ranges::for_each(opened.read,
                              [this](const fs::path& path) { note_installation(path); });
        std::ranges::for_each(opened.read, [this](const fs::path& path) { include(path); });
        for (const fs::path named : names) {
            if (include(named) && named.has_extension()) {
                include_like(here_ / named);
            }
        }
        for (const std::string& path : opened.written) {
            files_.erase((here_ / path).lexically_normal());
        }
        for (const fs::path& file : files_) {
            while (!is_within(file, root_)) {
                root_ = root_.parent_path();
            }
        }
    }

    void write(const fs::path& folder) const {
        const auto mirror = [&](const fs::path& path) {
            return (folder / kCopiedFiles / path.lexically_relative(root_)).lexically_normal();
        };
        std::set<fs::path> folders = {here_};
        fs::create_directories(mirror(here_));
        for (const fs::path& file : files_) {
            fs::create_directories(mirror(file).parent_path());
            fs::copy_file(file, mirror(file));
            fs::path parent = file.parent_path();
            while (folders.insert(parent).second && is_within(parent, here_)) {
                parent = parent.parent_path();
            }
        }
        for (const fs::path& original : folders) {
            for (const fs::path& entry : fs::directory_iterator(original)) {
                if (is_linked(entry) && !fs::exists(fs::symlink_status(mirror(entry)))) {
                    fs::create_symlink(entry, mirror(entry));
                }
            }
        }
        write_file(folder / kLauncher, launcher(mirror(here_).lexically_relative(folder)));
        fs::permissions(folder / kLauncher,
                        fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                        fs::perm_options::add);
    }

private:
    // A program in a bin folder elsewhere, such as an interpreter, belongs with all that is beside
    // that folder, and would not run from a copy.
    void note_installation(const fs::path& program) {
        const fs::path folder = (here_ / program).lexically_normal().parent_path();
        if (folder.filename() == "bin" && !is_within(folder, here_)) {
            const bool holds_us = is_within(here_, folder.parent_path());
            installations_.insert(holds_us ? folder : folder.parent_path());
        }
    }

    // Hidden files and folders hold environments, caches and secrets.
    bool is_installed(const fs::path& path) const {
        const auto holds_it = [&](const fs::path& folder) { return is_within(path, folder); };
        const auto is_set_apart = [](const fs::path& part) {
            return (part != ".." && part.string().starts_with('.')) || part == "site-packages";
        };
        return is_system_file(fs::canonical(path), here_) ||
               std::ranges::any_of(installations_, holds_it) ||
               std::ranges::any_of(path.lexically_relative(here_), is_set_apart);
    }

    // Returns whether the path is a file of the bot's own, which is to be copied.
    bool include(const fs::path& given) {
        const fs::path path = (here_ / given).lexically_normal();
        const bool is_own = fs::is_regular_file(path) && !is_installed(path) &&
                            (!is_within(path, run_directory_) || is_within(here_, run_directory_));
        if (is_own) {
            files_.insert(path);
        }
        return is_own;
    }

    // A script may load the modules beside it only now and then.
    void include_like(const fs::path& script) {
        for (const fs::path& entry : fs::directory_iterator(script.parent_path())) {
            if (entry.extension() == script.extension()) {
                include(entry);
            }
        }
    }

    // A link to the run would be a loop, and versions must not share Python's compiled modules.
    bool is_linked(const fs::path& entry) const {
        return !is_within(run_directory_, entry) && entry.filename() != "__pycache__" &&
               entry.filename() != ".git";
    }

    // Relative paths lead to the copies by themselves, so the others are made relative.
    std::string command_in_copy() const {
        Placeholders paths;
        for (const std::string& word : split_command(command_).words) {
            const fs::path path = expand_home(word);
            const auto is_inside = [&](const fs::path& file) {
                return is_within(file, path.lexically_normal());
            };
            if (path.is_absolute() && is_within(path, root_) &&
                std::ranges::any_of(files_, is_inside)) {
                paths.emplace_back(word, "./" + path.lexically_relative(here_).string());
            }
        }
        return fill_placeholders(command_, paths);
    }

    std::string launcher(const fs::path& start) const {
        const bool is_plain = !split_command(command_).needs_shell;
        return fmt::format("#!/bin/sh\ncd \"${{0%/*}}\"/{} || exit\n{}{}{}\n",
                           shell_quote(start.string()), is_plain ? "exec " : "", command_in_copy(),
                           is_plain ? R"( "$@")" : "");
    }

    const std::string& command_;
    fs::path here_ = fs::current_path();
    fs::path root_ = here_;  // The folder that holds the current one and all the files.
    fs::path run_directory_;
    std::set<fs::path> installations_;
    std::set<fs::path> files_;
};

}  // namespace

void copy_bot(const std::string& command, const OpenedFiles& opened, const fs::path& folder,
              const fs::path& run_directory) {
    try {
        BotCopier(command, opened, run_directory).write(fs::absolute(folder).lexically_normal());
    } catch (const fs::filesystem_error& error) {
        fail("cannot copy {}: {}", error.path1().string(), error.code().message());
    }
}

std::string command_of_copy(const fs::path& folder) {
    return shell_quote((folder / kLauncher).string());
}

}  // namespace tw
