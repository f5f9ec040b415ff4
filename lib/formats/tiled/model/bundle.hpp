// A Tiled map is spread over files, but a project must hold it in one document. A *bundled* map is
// the map as it was, in the spelling of Tiled's JSON, with two more members:
//
//   images   each image that it refers to, as a data: URL
//   bundle   `folder`, where the map lay; `files`, its tilesets and templates as they were;
//            `unread`, the reason for each file that could not be taken in; and `project`, which
//            stored_project.hpp describes
//
// Files go by their paths from the map's folder. A world is bundled alike, with its maps as files.
#pragma once

#include <filesystem>
#include <map>
#include <memory>

#include "image/image.hpp"
#include "json/view.hpp"

namespace tw::tiled {

// Paths in the document start from `folder`. Fails, naming the file, if one is damaged or may not
// be named. One that is missing is only an error once it is needed.
Json bundle(const Json& document, const std::filesystem::path& folder);

// Reads a map, tileset or template in either spelling.
Json read_document(const std::filesystem::path& path);

// The document in a bundle, without its files.
Json without_files(JsonView bundled);

// Images by their paths. A later Bundle can take them over, and need not decode them again.
using DecodedImages = std::map<std::string, std::shared_ptr<const Image>, std::less<>>;

// The files of a bundled map, which must outlive this.
class Bundle {
public:
    explicit Bundle(JsonView bundled, DecodedImages known = {});

    // Both return null for a file that is not there.
    const Json* document(const std::string& path) const;
    const std::string* image_url(const std::string& path) const;

    // Says why a file is not there.
    std::string fault(const std::string& path) const;

    // `path` may be a data: URL. Fails if the image is not there, damaged, or over the limits.
    std::shared_ptr<const Image> image(const std::string& path);

    const DecodedImages& decoded() const { return decoded_; }

private:
    std::map<std::string, JsonView> documents_;
    std::map<std::string, JsonView> urls_;
    std::map<std::string, JsonView> faults_;
    DecodedImages decoded_;
    std::int64_t pixels_ = 0;
};

// Returns "STEM-1a2b3c4d.png". The name depends on the content, so maps in one folder can share a
// file, and writing one map cannot spoil another.
std::string image_name(std::string_view stem, std::string_view bytes);

}  // namespace tw::tiled
