// A file format for maps: how to recognise it, read it and write it. Each format lives in a folder
// of its own, and the tools find it in the table of modules.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "io/document_reader.hpp"
#include "json/writer.hpp"
#include "project/project.hpp"
#include "scene/picture_request.hpp"

namespace tw {

// What the reader of a format is given.
struct ImportJob {
    const RawDocument& document;
    const Json& json;  // The parsed document, or null if it is not JSON.
    Warn warn;
    bool is_for_drawing = false;  // The map should look exactly as its own program draws it.

    bool is_plain_text() const { return !document.is_json() && !document.is_xml(); }
    // The document's first line, quoted for a message.
    std::string quoted_first_line() const;
    // A name for a map whose format stores none.
    std::string file_name() const;
};

// What the writer of a format is given.
struct ExportJob {
    JsonStyle style = JsonStyle::Compact;
    Warn warn;
    // Takes the document, in one piece or many.
    std::function<void(std::string_view text)> write;
    // Takes a file that is to lie beside the document. It is null if there is no folder for one.
    std::function<void(const std::string& name, std::string bytes)> attach;
    std::function<Painter> paint;

    // Where the document will lie, for the paths in it. Empty is the current directory.
    std::filesystem::path folder;
    bool embeds = false;             // It is to take in the files that it would refer to.
    std::optional<int> tile_pixels;  // For tiles that have to be drawn.
};

// How several documents of a format share one file.
enum class Framing : std::uint8_t { Lines, Paragraphs, Alone };

struct Format {
    std::string_view name;
    std::string_view summary;
    // Tells by its content whether a document is in this format. It is null for a format that is
    // only written. `read` is called only on a document that was recognised.
    bool (*recognizes)(const ImportJob& job) = nullptr;
    Project (*read)(const ImportJob& job) = nullptr;
    // Warns of all that the format cannot hold. It is null for a format that is only read.
    void (*write)(const Project& project, const ExportJob& job) = nullptr;
    Framing framing = Framing::Lines;
    // It is one file that gives the map back, so it may replace the file that the map came from.
    bool round_trips = false;
    // It takes far more room than the project, and so is written in pieces.
    bool is_streamed = false;
    // A path that ends in its name promises this format.
    bool is_file_extension = false;

    // It keeps its tiles in other files, and so heeds `embeds` and `tile_pixels`.
    bool has_tilesets = false;
};

// Tilewright's own document. A replay is read as its map, and a snapshot as its view.
const Format& project_format();

// The first of `formats` that recognises the document. Fails if none does.
const Format& format_of(const ImportJob& job, std::span<const Format> formats);

}  // namespace tw
