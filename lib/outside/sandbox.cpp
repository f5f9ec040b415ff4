#include "outside/sandbox.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <set>

#include "core/error.hpp"
#include "core/text.hpp"
#include "io/references.hpp"
#include "outside/environment.hpp"

namespace tw {
namespace {

namespace fs = std::filesystem;

// What an installed program, or a version manager, keeps beside its bin folder.
constexpr auto kBesidePrograms =
    std::to_array<std::string_view>({"bin", "lib", "lib64", "libexec", "conf", "pyvenv.cfg",
                                     "versions", "version", "plugins", "pyenv.d"});

fs::path real_path(const fs::path& path) {
    std::error_code ignored;
    return fs::canonical(path, ignored);
}

// The parts of the home directory that a bot may see.
class VisibleHomePaths {
public:
    explicit VisibleHomePaths(fs::path home) : home_(std::move(home)) {}

    const std::set<fs::path>& shown() const { return shown_; }

    // Shows a path and what it links to, since a bot may reach it either way.
    void show(const fs::path& path) {
        const fs::path real = real_path(path);
        for (const fs::path& place : {real, real_path(path.parent_path()) / path.filename()}) {
            if (!real.empty() && is_within(place, home_)) {
                shown_.insert(place);
            }
        }
    }

    // In the home directory itself, the hidden files are where the keys are.
    void show_folder(const fs::path& folder) {
        if (real_path(folder) != home_) {
            show(folder);
            return;
        }
        for (const fs::directory_entry& entry : fs::directory_iterator(home_)) {
            if (!entry.path().filename().string().starts_with('.') && !entry.is_symlink()) {
                show(entry);
            }
        }
    }

    void show_programs_in(const fs::path& folder) {
        if (real_path(folder) != home_) {
            show(folder);
        }
        for (const std::string_view name : kBesidePrograms) {
            show(folder.parent_path() / name);
        }
    }

    // Shows a file that the command names, with the modules or libraries that may lie beside it.
    void show_named(const fs::path& path) {
        std::error_code ignored;
        if (!fs::is_regular_file(path, ignored)) {
            show_folder(path);
            return;
        }
        show(path);
        for (const fs::path& folder : {path.parent_path(), real_path(path).parent_path()}) {
            if (folder.filename() == "bin") {
                show_programs_in(folder);
            } else if (real_path(folder) != home_) {
                show(folder);
            }
        }
    }

private:
    fs::path home_;
    std::set<fs::path> shown_;
};

std::set<fs::path> needed_in(const fs::path& home, const std::string& command,
                             const BotLimits& limits) {
    VisibleHomePaths view(home);
    view.show_folder(fs::current_path());
    std::ranges::for_each(limits.allowed_folders,
                          [&](const fs::path& folder) { view.show(folder); });
    for (const std::string& folder : search_folders()) {
        view.show_programs_in(fs::absolute(folder));
    }
    for (const std::string& path : paths_in(command)) {
        view.show_named(fs::absolute(path).lexically_normal());
    }
    return view.shown();
}

// A path below one that is shown needs no mount of its own.
void hide_home(const fs::path& home, const std::set<fs::path>& shown,
               std::vector<std::string>& words) {
    words.insert(words.end(), {"--tmpfs", home});
    const fs::path* last = nullptr;
    for (const fs::path& path : shown) {
        if (last == nullptr || !is_within(path, *last)) {
            words.insert(words.end(), {"--ro-bind", path, path});
            last = &path;
        }
    }
    words.insert(words.end(), {"--remount-ro", home});
}

}  // namespace

Program sandboxed_program(const std::string& command, const BotLimits& limits) {
    const Program program = program_of(command);
    const std::optional<std::string> bubblewrap = search_path("bwrap");
    if (!bubblewrap) {
        fail("--sandbox needs bwrap; install the package bubblewrap");
    }
    // /run is hidden because the sockets of services there can be used even when read-only.
    std::vector<std::string> words =
        split_command(
            "bwrap --unshare-all --die-with-parent --cap-drop ALL --ro-bind / / --dev /dev "
            "--proc /proc --tmpfs /run --remount-ro /run --setenv TMPDIR /dev/shm")
            .words;
    if (const fs::path home = real_path(home_folder()); home.has_relative_path()) {
        hide_home(home, needed_in(home, command, limits), words);
    }
    words.emplace_back("--");
    words.insert(words.end(), program.arguments.begin(), program.arguments.end());
    return {*bubblewrap, std::move(words), clean_environment(limits.passed_variables)};
}

std::string_view sandbox_remedy(std::string_view errors) {
    const auto says = [&](std::string_view part) {
        return errors.find(part) != std::string_view::npos;
    };
    if (!errors.starts_with("bwrap: ") ||
        !(says("uid map") || says("namespace") || says("RTM_NEWADDR"))) {
        return "";
    }
    return "; the sandbox needs user namespaces, which Ubuntu 24.04 and later block until an "
           "AppArmor profile allows them for bwrap; see tilewright-protocol(7)";
}

}  // namespace tw
