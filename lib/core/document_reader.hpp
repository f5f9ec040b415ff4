// Cuts files and pipes into documents, one at a time, without parsing them: that is left to the
// threads that work on them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/json.hpp"
#include "core/text_source.hpp"

namespace tw {

// A JSON object or array, a line that is a web address, or else a paragraph of plain text.
struct RawDocument {
    std::string text;
    std::string source;       // The file's name.
    std::int64_t number = 1;  // Within its file, from 1.
    std::int64_t line = 1;    // Where it starts.
    bool cut_short = false;   // The input ended within its first line.

    bool is_json() const { return text.starts_with('{') || text.starts_with('['); }
    Json json() const;

    // "maps.jsonl", or "maps.jsonl: document 3" for any but the first.
    std::string place() const;
};

class DocumentReader {
public:
    // Reads standard input for "-", and when there are no paths. An empty file is an error.
    // A web address is never fetched: it is itself a document.
    explicit DocumentReader(std::vector<std::string> paths);

    // After an Error, the next call goes on with the next file.
    std::optional<RawDocument> next();

private:
    std::optional<RawDocument> next_in_source();
    void close_source();
    void skip_filler();
    std::size_t json_length();
    std::size_t string_end(std::size_t opening);
    std::size_t comment_end(std::size_t opening);
    std::size_t paragraph_length();
    void consume(std::size_t length);

    // Whether the unread text reaches `offset`, after reading more if need be.
    bool has(std::size_t offset) { return start_ + offset < buffer_.size() || read_up_to(offset); }
    bool read_up_to(std::size_t offset);
    char& at(std::size_t offset) { return buffer_[start_ + offset]; }

    std::vector<std::string> paths_;
    std::size_t next_path_ = 0;
    std::optional<TextSource> source_;
    std::string buffer_;
    std::size_t start_ = 0;
    bool at_end_ = false;
    std::int64_t line_ = 1;
    std::int64_t documents_ = 0;
};

// The one JSON document that a file of settings holds.
Json read_json_file(const std::string& path);

}  // namespace tw
