#include "io/document_reader.hpp"

#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "json/parser.hpp"

namespace tw {
namespace {

constexpr std::array<std::string_view, 3> kAddressOpenings = {"https://", "http://", "#b="};
constexpr std::string_view kAddressLetters =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_=";
constexpr std::string_view kOurOpening = R"({"format":)";
constexpr std::size_t kMostTitleLines = 5;
constexpr char kEndOfFileMark = 0x1a;  // From DOS.

int nesting_change(char letter) {
    return int{letter == '{' || letter == '['} - int{letter == '}' || letter == ']'};
}

bool is_address(std::string_view text) {
    return std::ranges::any_of(kAddressOpenings,
                               [&](std::string_view opening) { return text.starts_with(opening); });
}

}  // namespace

bool is_title_line(std::string_view line) {
    const auto is_wordy = [](char letter) {
        return (letter >= 'a' && letter <= 'z') || static_cast<signed char>(letter) < 0;
    };
    const auto is_capital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    const std::string_view text = line.substr(0, line.find_last_not_of(",;\t") + 1);
    const bool has_fields =
        text.find_first_of(";\t") != std::string_view::npos || (text.find(',') != text.find(", "));
    const auto letters =
        std::ranges::count_if(text, is_wordy) + std::ranges::count_if(text, is_capital);
    return !has_fields && 3 * letters > std::ssize(text);
}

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
    // They are inputs even if the work ends before their turn.
    for (const std::string& path : paths_) {
        note_input(path == "-" ? std::nullopt : file_id(path));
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
                document->file = source_->id();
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

bool DocumentReader::begins_with_json() {
    source_.emplace(paths_[next_path_++]);
    documents_ = 0;
    skip_filler();
    step_through_list();
    return !has(0) || at(0) == '{' ||
           (at(0) == '[' && !(has(1) && std::isalpha(static_cast<unsigned char>(at(1))) != 0));
}

std::optional<RawDocument> DocumentReader::next_line() {
    if (!source_ || !has(0)) {
        return std::nullopt;
    }
    const std::size_t end = line_end(0);
    RawDocument line{std::string(text_between(0, end)), source_->name(), 1, line_};
    consume(has(end) ? end + 1 : end);
    return line;
}

void DocumentReader::close_source() {
    source_.reset();
    buffer_.clear();
    start_ = 0;
    at_end_ = false;
    within_list_ = false;
    line_ = 1;
}

std::optional<RawDocument> DocumentReader::next_in_source() {
    skip_filler();
    step_through_list();
    if (!has(0)) {
        return std::nullopt;
    }
    const std::size_t length = document_length();
    RawDocument document{buffer_.substr(start_, length), "", ++documents_, line_};
    document.cut_short = at_end_ && document.text.find('\n') == std::string::npos &&
                         start_ + length == buffer_.size();
    consume(length);
    return document;
}

void DocumentReader::skip_filler() {
    while (const std::size_t length = has(0) && !begins_with_empty_field() ? filler_end(0) : 0) {
        consume(length);
    }
}

// Tabs before plain text part the empty fields of a table.
bool DocumentReader::begins_with_empty_field() {
    if (at(0) != '\t' || within_list_) {
        return false;
    }
    std::size_t offset = 0;
    while (has(offset) && (at(offset) == '\t' || at(offset) == '\n')) {
        ++offset;
    }
    return has(offset) && std::isalpha(static_cast<unsigned char>(at(offset))) != 0 &&
           !is_address_at(offset);
}

// Passes over the brackets and commas of a list of documents.
void DocumentReader::step_through_list() {
    if (within_list_ && reads(0, ",")) {
        consume(1);
        skip_filler();
    }
    if (within_list_ && !has(0) && source_) {
        fail("{}: line {}: broken JSON: the list of documents is not closed", source_->name(),
             line_);
    }
    if (within_list_ && reads(0, "]")) {
        within_list_ = false;
        consume(1);
        skip_filler();
    }
    if (within_list_ || !reads(0, "[")) {
        return;
    }
    std::size_t first = 1;
    while (has(first) && filler_end(first) > first) {
        first = filler_end(first);
    }
    if (reads(first, "{")) {
        within_list_ = true;
        consume(first);
    }
}

// Just past the space or comment at `offset`, or `offset` itself if there is none.
std::size_t DocumentReader::filler_end(std::size_t offset) {
    const char letter = at(offset);
    if (letter == ' ' || letter == '\n' || letter == '\t' || letter == kEndOfFileMark) {
        return offset + 1;
    }
    if (static_cast<signed char>(letter) >= 0) {
        return letter == '/' || letter == '<' ? comment_end(offset) : offset;
    }
    has(offset + kLongestSpace - 1);
    const std::size_t length = leading_space(text_between(offset, offset + kLongestSpace));
    // The JSON parser knows only plain spaces.
    std::fill_n(&at(offset), length, ' ');
    return offset + length;
}

std::size_t DocumentReader::comment_end(std::size_t opening) {
    using Marks = std::pair<std::string_view, std::string_view>;
    for (const auto& [first, last] : {Marks("//", "\n"), {"/*", "*/"}, {"<!--", "-->"}}) {
        if (reads(opening, first)) {
            saw_comment_ = true;
            return end_of(last, opening + first.size());
        }
    }
    return opening;
}

std::size_t DocumentReader::document_length() {
    if (at(0) == '{' || at(0) == '[') {
        return json_length();
    }
    if (at(0) == '<') {
        return xml_length();
    }
    return is_address_at(0) ? address_length() : paragraph_length();
}

// Finds the bracket that closes the first one, and blanks out trailing commas on the way.
// Broken JSON runs to the end of the line or the input; the parser then says what is wrong.
std::size_t DocumentReader::json_length() {
    const bool is_ours = reads(0, kOurOpening);
    std::size_t depth = 0;
    std::size_t last_token = 0;
    std::size_t offset = 0;
    while (has(offset)) {
        const char letter = at(offset);
        // In JSON Lines, a line that was cut off must not take the rest with it.
        if (letter == '\n' && is_ours && reads(offset + 1, kOurOpening)) {
            break;
        }
        if (const std::size_t skipped = filler_end(offset); skipped > offset) {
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
        if (letter == '\\' && has(offset) && at(offset) != '\n') {
            ++offset;
        }
    }
    return offset;
}

std::size_t DocumentReader::xml_length() {
    constexpr std::string_view kClosing = "</map>";
    std::size_t offset = 0;
    while (has(offset) && !reads(offset, kClosing)) {
        offset = at(offset) == '<' ? std::max(comment_end(offset), offset + 1) : offset + 1;
    }
    return has(offset) ? offset + kClosing.size() : offset;
}

// Mail programs break a long link into lines.
std::size_t DocumentReader::address_length() {
    std::size_t end = line_end(0);
    while (has(end + 1)) {
        const std::size_t next = line_end(end + 1);
        const std::string_view line = trim(text_between(end, next));
        if (line.empty() || line.find_first_not_of(kAddressLetters) != std::string_view::npos) {
            break;
        }
        end = next;
    }
    return end;
}

std::size_t DocumentReader::paragraph_length() {
    std::size_t titles = 0;
    bool is_table = at(0) == '\t';
    bool has_body = false;
    bool after_blank = false;
    std::size_t end = 0;
    for (std::size_t first = 0; has(first); first = line_end(first) + 1) {
        const std::string_view whole = text_between(first, line_end(first));
        const bool has_tabs = whole.find('\t') != std::string_view::npos;
        const std::string_view line = has_tabs && is_table ? whole : trim(whole);
        is_table |= line.find('\t') != std::string_view::npos;
        if (line.empty() && has_body) {
            break;
        }
        after_blank |= line.empty();
        if (line.empty()) {
            continue;
        }
        if (after_blank && (line.starts_with('{') || line.starts_with('<') || is_address(line))) {
            break;
        }
        has_body = has_body || !is_title_line(line) || ++titles > kMostTitleLines;
        end = line_end(first);
    }
    return end;
}

std::size_t DocumentReader::line_end(std::size_t offset) {
    while (has(offset) && at(offset) != '\n') {
        offset = std::min(buffer_.find('\n', start_ + offset), buffer_.size()) - start_;
    }
    return offset;
}

// Just past the next `closing`, or the end of the input.
std::size_t DocumentReader::end_of(std::string_view closing, std::size_t offset) {
    while (has(offset) && !reads(offset, closing)) {
        ++offset;
    }
    return has(offset) ? offset + closing.size() : offset;
}

// Waits for no more text than it takes to tell.
bool DocumentReader::reads(std::size_t offset, std::string_view expected) {
    for (const char letter : expected) {
        if (!has(offset) || at(offset) != letter) {
            return false;
        }
        ++offset;
    }
    return true;
}

bool DocumentReader::is_address_at(std::size_t offset) {
    return std::ranges::any_of(kAddressOpenings,
                               [&](std::string_view opening) { return reads(offset, opening); });
}

std::string_view DocumentReader::text_between(std::size_t first, std::size_t last) const {
    return std::string_view(buffer_).substr(start_ + first, last - first);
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
