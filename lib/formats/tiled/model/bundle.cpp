#include "formats/tiled/model/bundle.hpp"

#include <set>

#include "core/hash.hpp"
#include "core/text.hpp"
#include "core/utf8.hpp"
#include "formats/tiled/model/limits.hpp"
#include "formats/tiled/model/tree.hpp"
#include "formats/tiled/model/xml.hpp"
#include "image/data_url.hpp"
#include "io/document_reader.hpp"
#include "io/file.hpp"
#include "io/references.hpp"

namespace tw::tiled {
namespace {

using FilePath = std::filesystem::path;

constexpr std::size_t kHashDigits = 8;
constexpr std::size_t kMaxStemLength = 60;

class FileCollector {
public:
    explicit FileCollector(FilePath folder) : folder_(std::move(folder)) {}

    // `base` is the document's folder, as seen from the map's.
    void collect(const Json& document, const FilePath& base) {
        with_paths_changed(document, [&](Reference kind, const std::string& path) {
            if (kind == Reference::Image && !is_data_url(path)) {
                add_image(path_from(base, path));
            } else if (kind == Reference::Tileset || kind == Reference::Template) {
                add_document(path_from(base, path),
                             kind == Reference::Tileset ? "tileset" : "template");
            }
            return std::string();
        });
    }

    void add_document(const std::string& name, const std::string& type) {
        const std::optional<FilePath> path = locate(name, type);
        if (!path) {
            return;
        }
        if (++depth_ > kMaxNesting) {
            fail("the files refer to each other deeper than the limit of {} levels", kMaxNesting);
        }
        at_place(printable(path->string()), [&] {
            Json document = read_document(*path);
            if (const std::string found = JsonView(document).text_of("type", type); found != type) {
                fail("expected a {}, found a {}", type, quote(found));
            }
            collect(document, FilePath(name).parent_path());
            files_.push_back({name, std::move(document)});
        });
        --depth_;
    }

    Json bundled(Json document) {
        // A folder that JSON cannot spell is left out, and exports then take the files in.
        Json record = Json::object({{"folder", is_utf8(folder_.string()) ? folder_.string() : ""}});
        record.set_unless_empty("files", std::move(files_));
        record.set_unless_empty("unread", std::move(unread_));
        document.set("images", std::move(images_)).set("bundle", std::move(record));
        return document;
    }

private:
    // Returns nothing for a file that was met before, or is missing. Only an ordinary file will
    // do: a pipe or a device might never end.
    std::optional<FilePath> locate(const std::string& name, std::string_view what) {
        if (!met_.insert(name).second) {
            return std::nullopt;
        }
        FilePath path = (folder_ / name).lexically_normal();
        check_reference(folder_, path);
        std::error_code error;
        const std::uintmax_t size = std::filesystem::file_size(path, error);
        if (error || name.find('\0') != std::string::npos) {
            unread_.push_back({name, fmt::format("the {} {} is missing: there is no file {}", what,
                                                 quote(name), printable(path.string()))});
            return std::nullopt;
        }
        bytes_ += static_cast<std::int64_t>(size);
        check_file_bytes(bytes_);
        return path;
    }

    void add_image(const std::string& name) {
        const std::optional<FilePath> path = locate(name, "image");
        if (!path) {
            return;
        }
        const std::string bytes = read_file(*path);
        try {
            images_.push_back({name, make_data_url(bytes)});
        } catch (const Error& error) {
            unread_.push_back({name, fmt::format("{}: {}", printable(name), error.what())});
        }
    }

    FilePath folder_;
    std::set<std::string> met_;
    std::int64_t bytes_ = 0;
    int depth_ = 0;
    Json::Object files_;
    Json::Object images_;
    Json::Object unread_;
};

std::map<std::string, JsonView> members_by_key(JsonView owner, std::string_view key) {
    std::map<std::string, JsonView> members;
    for (const auto& [name, value] : owner.members_of(key)) {
        members.emplace(name, value);
    }
    return members;
}

}  // namespace

Json bundle(const Json& document, const FilePath& folder) {
    for (const char* key : {"images", "bundle"}) {
        if (document.find(key) != nullptr) {
            fail("the map has a member {}, which Tiled does not; rename it", quote(key));
        }
    }
    Json modern = modernized(document);
    FileCollector collector(folder.lexically_normal());
    collector.collect(modern, {});
    for (const JsonView map : JsonView(modern).items_of("maps")) {
        collector.add_document(path_from({}, map["fileName"].text()), "map");
    }
    return collector.bundled(std::move(modern));
}

Json read_document(const FilePath& path) {
    DocumentReader reader({path.is_absolute() ? path : "." / path});
    const RawDocument raw = reader.next().value_or(RawDocument{});
    return raw.is_xml() ? read_xml(raw.text, raw.line) : modernized(raw.json());
}

Json without_files(JsonView bundled) {
    return copy_without(bundled, {"images", "bundle"});
}

Bundle::Bundle(JsonView bundled, DecodedImages known)
    : urls_(members_by_key(bundled, "images")), decoded_(std::move(known)) {
    if (const std::optional<JsonView> record = bundled.find("bundle")) {
        documents_ = members_by_key(*record, "files");
        faults_ = members_by_key(*record, "unread");
    }
}

const Json* Bundle::document(const std::string& path) const {
    const auto found = documents_.find(path);
    return found != documents_.end() ? &found->second.object() : nullptr;
}

const std::string* Bundle::image_url(const std::string& path) const {
    const auto found = urls_.find(path);
    return found != urls_.end() ? &found->second.text() : nullptr;
}

std::string Bundle::fault(const std::string& path) const {
    const auto found = faults_.find(path);
    return found != faults_.end() ? printable(found->second.text())
                                  : fmt::format("the map does not hold the file {}", quote(path));
}

std::shared_ptr<const Image> Bundle::image(const std::string& path) {
    if (const auto found = decoded_.find(path); found != decoded_.end()) {
        return found->second;
    }
    const std::string* url = is_data_url(path) ? &path : image_url(path);
    if (url == nullptr) {
        throw Error(fault(path));
    }
    const auto image = std::make_shared<Image>(at_place(fmt::format("image {}", quote(path)), [&] {
        return decode_stored_pixels(read_data_url(*url));
    }));
    pixels_ += std::ssize(image->pixels);
    if (pixels_ > kMaxPixelsInImages) {
        fail("the images together are over the limit of {}", count_of(kMaxPixelsInImages, "pixel"));
    }
    return decoded_[path] = image;
}

std::string image_name(std::string_view stem, std::string_view bytes) {
    std::string plain = slug(without_accents(stem)).substr(0, kMaxStemLength);
    const std::size_t dash = plain.rfind('-');
    if (dash != std::string::npos && plain.size() == dash + 1 + kHashDigits &&
        plain.find_first_not_of("0123456789abcdef", dash + 1) == std::string::npos) {
        plain.erase(dash);
    }
    return fmt::format("{}-{}.{}", plain.empty() ? "image" : plain,
                       hash_text(Hasher().add(bytes).value()).substr(0, kHashDigits),
                       image_format(bytes) == ImageFormat::Png ? "png" : "jpg");
}

}  // namespace tw::tiled
