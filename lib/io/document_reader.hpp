// Cuts files and pipes into documents, one at a time, without parsing them: that is left to the
// threads that work on them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "io/text_source.hpp"
#include "json/value.hpp"

namespace tw {

// A JSON object or array, an XML map, a web address, or else a paragraph of plain text together
// with any title above it. A JSON array of objects counts as so many documents.
struct RawDocument {
    std::string text;
    std::string source;       // The file's name.
    std::int64_t number = 1;  // Within its file, from 1.
    std::int64_t line = 1;    // Where it starts.
    bool cut_short = false;   // The input ended within its first line.

    std::optional<FileId> file;  // Unless it came through a pipe.

    bool is_json() const { return text.starts_with('{') || text.starts_with('['); }
    bool is_xml() const { return text.starts_with('<'); }
    Json json() const;

    // "maps.jsonl", or "maps.jsonl: document 3" for any but the first.
    std::string place() const;
};

// Whether a line reads as words, and not as a row of symbols or of fields.
bool is_title_line(std::string_view line);

class DocumentReader {
public:
    // Reads standard input for "-", and when there are no paths. An empty file is an error.
    // A web address is never fetched: it is itself a document.
    explicit DocumentReader(std::vector<std::string> paths);

    // After an Error, the next call goes on with the next file.
    std::optional<RawDocument> next();

    // For input that may be in a format of lines. The first tells whether the next file begins with
    // JSON. If it does not, the second gives its lines, and nothing at its end.
    bool begins_with_json();
    std::optional<RawDocument> next_line();

    // Whether any of the text so far held a comment.
    bool saw_comment() const { return saw_comment_; }

private:
    std::optional<RawDocument> next_in_source();
    void close_source();
    void skip_filler();
    bool begins_with_empty_field();
    void step_through_list();
    std::size_t filler_end(std::size_t offset);
    std::size_t comment_end(std::size_t opening);
    std::size_t document_length();
    std::size_t json_length();
    std::size_t string_end(std::size_t opening);
    std::size_t xml_length();
    std::size_t address_length();
    std::size_t paragraph_length();
    std::size_t line_end(std::size_t offset);
    std::size_t end_of(std::string_view closing, std::size_t offset);
    bool reads(std::size_t offset, std::string_view expected);
    bool is_address_at(std::size_t offset);
    std::string_view text_between(std::size_t first, std::size_t last) const;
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
    bool within_list_ = false;
    bool saw_comment_ = false;
    std::int64_t line_ = 1;
    std::int64_t documents_ = 0;
};

// The one JSON document that a file of settings holds.
Json read_json_file(const std::string& path);

}  // namespace tw
