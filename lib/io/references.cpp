#include "io/references.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "core/error.hpp"
#include "core/text.hpp"

namespace tw {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> allowed_roots;

fs::path resolved(const fs::path& path) {
    std::error_code error;
    fs::path result = fs::weakly_canonical(fs::absolute(path.empty() ? "." : path, error), error);
    if (error) {
        fail("cannot read {}: {}", printable(path.string()), error.message());
    }
    return result;
}

// Such as /dev/stdin, or the /dev/fd/63 that a shell makes of <(COMMAND).
bool holds_pipes(const fs::path& folder) {
    return folder == "/dev" || folder == "/dev/fd" || folder == "/proc/self/fd";
}

std::optional<fs::path> work_tree_of(const fs::path& folder) {
    for (fs::path tree = resolved(folder);; tree = tree.parent_path()) {
        if (std::error_code ignored; fs::exists(tree / ".git", ignored)) {
            return tree;
        }
        if (!tree.has_relative_path()) {
            return std::nullopt;
        }
    }
}

}  // namespace

void allow_folder(const fs::path& folder) {
    if (std::error_code ignored; !fs::is_directory(folder, ignored)) {
        fail("there is no folder {}", quote(folder.string()));
    }
    allowed_roots.push_back(resolved(folder));
}

std::span<const fs::path> allowed_folders() {
    return allowed_roots;
}

void check_reference(const fs::path& folder, const fs::path& path) {
    const std::optional<fs::path> tree = work_tree_of(holds_pipes(folder) ? "" : folder);
    if (!tree) {
        return;
    }
    const fs::path target = resolved(path);
    const auto holds_target = [&](const fs::path& root) { return is_within(target, root); };
    if (!holds_target(*tree) && std::ranges::none_of(allowed_roots, holds_target)) {
        fail("{} leads out of the git work tree {}; if you trust it, give --allow with its folder",
             printable(path.string()), printable(tree->string()));
    }
}

void check_symlink(const fs::path& path) {
    std::error_code ignored;
    if (fs::is_symlink(path, ignored) && !holds_pipes(path.parent_path())) {
        check_reference(path.parent_path(), path);
    }
}

bool is_within(const fs::path& path, const fs::path& folder) {
    return std::ranges::mismatch(folder, path).in1 == folder.end();
}

}  // namespace tw
