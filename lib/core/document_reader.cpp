#include "core/document_reader.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/json_parser.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace tw {
namespace {

bool is_space(char letter) {
    return letter == ' ' || letter == '\n' || letter == '\t';
}

int nesting_change(char letter) {
    return int{letter == '{' || letter == '['} - int{letter == '}' || letter == ']'};
}

bool is_address(std::string_view text) {
    return text.starts_with("https://") || text.starts_with("http://") || text.starts_with("#b=");
}

}  // namespace

Json RawDocument::json() const {
    return parse_json(text, line);
}

std::string RawDocument::place() const {
    return number == 1 ? source : fmt::format("{}: document {}", source, number);
}

DocumentReader::DocumentReader(std::vector<std::string> paths) : paths_(std::move(paths)) {
    if (paths_.empty()) {
        paths_.emplace_back("-");
    }
}

std::optional<RawDocument> DocumentReader::next() {
    while (source_ || next_path_ < paths_.size()) {
        if (!source_ && is_address(paths_[next_path_])) {
            return RawDocument{paths_[next_path_++], "the link"};
        }
        if (!source_) {
            source_.emplace(paths_[next_path_++]);
            documents_ = 0;
        }
        const std::string name = source_->name();
        try {
            if (std::optional<RawDocument> document = next_in_source()) {
                document->source = name;
                return document;
            }
        } catch (const Error&) {
            close_source();
            throw;
        }
        close_source();
        if (documents_ == 0) {
            fail("{}: the input is empty; expected at least one document", name);
        }
    }
    return std::nullopt;
}

void DocumentReader::close_source() {
    source_.reset();
    buffer_.clear();
    start_ = 0;
    at_end_ = false;
    line_ = 1;
}

std::optional<RawDocument> DocumentReader::next_in_source() {
    skip_filler();
    if (!has(0)) {
        return std::nullopt;
    }
    const std::size_t length = at(0) == '{' || at(0) == '[' ? json_length() : paragraph_length();
    RawDocument document{buffer_.substr(start_, length), "", ++documents_, line_};
    document.cut_short = at_end_ && document.text.find('\n') == std::string::npos &&
                         start_ + length == buffer_.size();
    consume(length);
    return document;
}

void DocumentReader::skip_filler() {
    while (has(0)) {
        const std::size_t length = is_space(at(0)) ? 1 : comment_end(0);
        if (length == 0) {
            return;
        }
        consume(length);
    }
}

// Finds the bracket that closes the first one, and blanks out trailing commas on the way.
// Broken JSON runs to the end of the line or the input; the parser then says what is wrong.
std::size_t DocumentReader::json_length() {
    std::size_t depth = 0;
    std::size_t last_token = 0;
    std::size_t offset = 0;
    while (has(offset)) {
        const char letter = at(offset);
        const std::size_t skipped = is_space(letter) ? offset + 1 : comment_end(offset);
        if (skipped > offset) {
            offset = skipped;
            continue;
        }
        if (nesting_change(letter) < 0 && at(last_token) == ',') {
            at(last_token) = ' ';
        }
        depth += nesting_change(letter);
        last_token = offset;
        offset = letter == '"' ? string_end(offset) : offset + 1;
        if (depth == 0 || depth > kMaxJsonDepth || at(offset - 1) == '\n') {
            break;
        }
    }
    return offset;
}

std::size_t DocumentReader::string_end(std::size_t opening) {
    std::size_t offset = opening + 1;
    while (has(offset)) {
        const char letter = at(offset++);
        if (letter == '"' || letter == '\n') {
            break;
        }
        if (letter == '\\' && has(offset)) {
            ++offset;
        }
    }
    return offset;
}

// Just past the comment that opens at `opening`, or `opening` itself if none does.
std::size_t DocumentReader::comment_end(std::size_t opening) {
    if (at(opening) != '/' || !has(opening + 1)) {
        return opening;
    }
    const char kind = at(opening + 1);
    if (kind != '/' && kind != '*') {
        return opening;
    }
    std::size_t offset = opening + 2;
    while (has(offset)) {
        const char letter = at(offset++);
        const bool closed = letter == '/' && at(offset - 2) == '*' && offset > opening + 3;
        if (kind == '/' ? letter == '\n' : closed) {
            break;
        }
    }
    return offset;
}

std::size_t DocumentReader::paragraph_length() {
    bool line_is_blank = false;
    std::size_t offset = 0;
    for (; has(offset); ++offset) {
        if (at(offset) == '\n' &&
            (line_is_blank || is_address(std::string_view(buffer_).substr(start_)))) {
            break;
        }
        line_is_blank = at(offset) == '\n' || (line_is_blank && is_space(at(offset)));
    }
    return offset;
}

void DocumentReader::consume(std::size_t length) {
    line_ += std::ranges::count(std::string_view(buffer_).substr(start_, length), '\n');
    start_ += length;
}

bool DocumentReader::read_up_to(std::size_t offset) {
    buffer_.erase(0, start_);
    start_ = 0;
    while (offset >= buffer_.size() && source_ && !at_end_) {
        if (buffer_.size() > kMaxDocumentBytes) {
            fail("{}: line {}: a document is larger than the limit of {}", source_->name(), line_,
                 count_of(kMaxDocumentBytes, "byte"));
        }
        at_end_ = !source_->read_more(buffer_);
    }
    return offset < buffer_.size();
}

Json read_json_file(const std::string& path) {
    DocumentReader reader({path});
    const RawDocument document = reader.next().value_or(RawDocument{});
    Json json = at_place(document.place(), [&] { return document.json(); });
    if (const std::optional<RawDocument> extra = reader.next()) {
        fail("{}: line {}: expected one document, but there is more", extra->source, extra->line);
    }
    return json;
}

}  // namespace tw
