#include "formats/tiled/model/unbundle.hpp"

#include "core/text.hpp"
#include "formats/tiled/model/flatten.hpp"
#include "formats/tiled/model/tree.hpp"
#include "image/data_url.hpp"

namespace tw::tiled {
namespace {

std::filesystem::path absolute_folder(const std::filesystem::path& folder) {
    return (std::filesystem::current_path() / folder / "").lexically_normal();
}

bool is_file(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path.lexically_normal(), ignored);
}

// Returns the first of the map's files that is no longer in its place, or else nothing.
std::optional<std::string> lost_file(JsonView record, const std::filesystem::path& home) {
    for (const auto& [path, document] : record.members_of("files")) {
        if (!is_file(home / path)) {
            return path;
        }
    }
    return std::nullopt;
}

class Unbundler {
public:
    Unbundler(JsonView bundled, Spelling spelling, const ExportJob& job)
        : bundled_(bundled),
          job_(job),
          files_(bundled),
          record_(bundled.object_of("bundle")),
          home_(absolute_folder(JsonView(record_).text_of("folder"))),
          target_(absolute_folder(job.folder)),
          holds_images_(spelling == Spelling::Xml),
          stands_alone_(job.embeds || !job.attach) {}

    Json unbundle() {
        const std::optional<std::string> lost = lost_file(JsonView(record_), home_);
        if (lost && !stands_alone_) {
            job_.warn(
                fmt::format("{} is no longer there, so the map's tilesets and templates are "
                            "taken in",
                            printable(path_from(JsonView(record_).text_of("folder"), *lost))));
        }
        Json map = without_files(bundled_);
        map = stands_alone_ || lost ? flattened(map, {}, files_) : std::move(map);
        return with_paths_changed(map, [&](Reference kind, const std::string& path) {
            return kind == Reference::Image ? image_reference(path) : rebased(path);
        });
    }

    bool has_unreadable_image() const { return has_unreadable_image_; }

private:
    std::string rebased(const std::string& path) const {
        if (home_ == target_ || !is_relative(path)) {
            return path;
        }
        return checked_text(
            std::filesystem::path(path_from(home_, path)).lexically_relative(target_));
    }

    std::string image_reference(const std::string& path) {
        const bool is_embedded = is_data_url(path);
        const std::string name = path_from({}, path);
        const std::string* url = is_embedded ? &path : files_.image_url(name);
        const bool is_in_place = !is_embedded && !record_.empty() && is_file(home_ / name);
        if (url == nullptr || (is_in_place && !stands_alone_)) {
            return rebased(path);
        }
        if (!job_.attach || (holds_images_ && (is_embedded || stands_alone_))) {
            has_unreadable_image_ = has_unreadable_image_ || !holds_images_;
            return *url;
        }
        // The name came with the project, so it is not to be trusted as a path.
        std::string bytes = read_data_url(*url);
        std::string file =
            image_name(is_embedded ? "" : std::filesystem::path(name).stem().string(), bytes);
        job_.attach(file, std::move(bytes));
        return file;
    }

    JsonView bundled_;
    const ExportJob& job_;
    Bundle files_;
    Json record_;
    std::filesystem::path home_;
    std::filesystem::path target_;
    bool holds_images_;  // Tiled reads an embedded image only in XML.
    bool stands_alone_;
    bool has_unreadable_image_ = false;
};

}  // namespace

Json unbundle(JsonView bundled, Spelling spelling, const ExportJob& job) {
    Unbundler unbundler(bundled, spelling, job);
    Json map = unbundler.unbundle();
    if (unbundler.has_unreadable_image()) {
        job.warn(
            "the images are embedded, which Tiled reads only in TMX; -o FILE puts them beside it");
    }
    return map;
}

}  // namespace tw::tiled
