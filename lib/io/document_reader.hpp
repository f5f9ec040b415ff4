// Cuts files and pipes into documents, one at a time, without parsing them: that is left to the
// threads that work on them.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/lookahead.hpp"
#include "json/value.hpp"

namespace tw {

// A JSON object or array, an XML document, a web address, or else a paragraph of plain text with
// any title above it. In a JSON array of objects, each object is a document.
struct RawDocument {
    std::string text;
    std::string source;       // The file's name.
    std::int64_t number = 1;  // Its position in the file, from 1.
    std::int64_t line = 1;    // The line that it starts on.
    bool cut_short = false;   // Whether the input ended within its first line.

    std::optional<FileId> file;  // Nothing if it came through a pipe.

    bool is_json() const { return text.starts_with('{') || text.starts_with('['); }
    bool is_xml() const { return text.starts_with('<'); }
    Json json() const;

    // For messages: "maps.jsonl", or "maps.jsonl: document 3" for any but the first.
    std::string place() const;
};

// Whether a line reads as words, and not as a row of symbols or of fields.
bool is_title_line(std::string_view line);

class DocumentReader {
public:
    // Reads standard input for "-", and when there are no paths. A web address in place of a path
    // is never fetched: it is itself a document.
    explicit DocumentReader(std::vector<std::string> paths);

    // Returns a document as soon as its end is known, and nothing after the last one. An empty file
    // is an Error. After an Error, the next call goes on with the next file.
    std::optional<RawDocument> next();

    // Opens the next file, which must exist, and tells whether it is empty or begins with JSON.
    // Read on with next() if it does, and otherwise with next_line(), which stops at its end.
    bool begins_with_json();
    std::optional<RawDocument> next_line();

    // Whether there was a comment in or between any of the JSON documents so far.
    bool saw_comment() const { return saw_comment_; }

private:
    void open_next_file();
    std::optional<RawDocument> next_in_file();
    void skip_to_document();
    void skip_filler();
    std::size_t filler_end(std::size_t offset);
    std::size_t document_length();
    std::size_t json_length();

    std::vector<std::string> paths_;
    std::size_t next_path_ = 0;
    std::unique_ptr<Lookahead> text_;  // Null between files.
    std::int64_t documents_ = 0;       // Those read from this file.
    bool within_list_ = false;
    bool saw_comment_ = false;
};

// The JSON document in a file of settings. Fails if the file holds anything else as well.
Json read_json_file(const std::string& path);

}  // namespace tw
