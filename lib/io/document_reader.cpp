#include "io/document_reader.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <utility>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "json/parser.hpp"

namespace tw {
namespace {

constexpr std::array<std::string_view, 2> kWebSchemes = {"https://", "http://"};

bool is_ascii_letter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

bool is_address_at(Lookahead& text, std::size_t offset) {
    return std::ranges::any_of(kWebSchemes,
                               [&](std::string_view web) { return text.matches(offset, web); });
}

// Tabs before plain text are not white space: they separate the empty fields of a table.
bool begins_with_empty_field(Lookahead& text) {
    if (text[0] != '\t') {
        return false;
    }
    std::size_t offset = 0;
    while (text.matches(offset, "\t") || text.matches(offset, "\n")) {
        ++offset;
    }
    return text.has(offset) && is_ascii_letter(text[offset]) && !is_address_at(text, offset);
}

// The offset just past the JSON string that opens here, or past its line if it is not closed.
std::size_t json_string_end(Lookahead& text, std::size_t opening) {
    std::size_t offset = opening + 1;
    while (text.has(offset)) {
        const char letter = text[offset++];
        if (letter == '"' || letter == '\n') {
            break;
        }
        offset += letter == '\\' && text.has(offset) && text[offset] != '\n' ? 1 : 0;
    }
    return offset;
}

// The offset just past the XML tag, comment or CDATA section that opens here.
std::size_t markup_end(Lookahead& text, std::size_t offset) {
    if (text.matches(offset, "<!--") || text.matches(offset, "<![")) {
        return text.skip_past(text[offset + 2] == '-' ? "-->" : "]]>", offset);
    }
    // A [ ends the head of a DOCTYPE, whose declarations then count as tags of their own.
    for (char open_quote = 0; text.has(offset);) {
        const char letter = text[offset++];
        if (open_quote != 0) {
            open_quote = letter == open_quote ? '\0' : open_quote;
        } else if (letter == '>' || letter == '[') {
            break;
        } else if (letter == '"' || letter == '\'') {
            open_quote = letter;
        }
    }
    return offset;
}

// An XML document ends where its root element closes.
std::size_t xml_length(Lookahead& text) {
    std::int64_t depth = 0;
    std::size_t offset = 0;
    for (; text.has(offset); offset = text.find('<', offset)) {
        const bool is_tag = !text.matches(offset, "<!") && !text.matches(offset, "<?");
        const bool is_closing = text.matches(offset, "</");
        offset = markup_end(text, offset);
        if (is_tag && !text.between(0, offset).ends_with("/>")) {
            depth += is_closing ? -1 : 1;
        }
        if (is_tag && depth <= 0) {
            break;
        }
    }
    return offset;
}

// Mail programs break a long address into lines, so it goes on while a line could be part of it.
std::size_t address_length(Lookahead& text) {
    const auto continues_address = [](char byte) {
        return is_ascii_letter(byte) || (byte >= '0' && byte <= '9') || byte == '-' ||
               byte == '_' || byte == '=';
    };
    std::size_t end = text.find('\n', 0);
    while (text.has(end + 1)) {
        const std::size_t next = text.find('\n', end + 1);
        const std::string_view line = trim(text.between(end, next));
        if (line.empty() || !std::ranges::all_of(line, continues_address)) {
            break;
        }
        end = next;
    }
    return end;
}

// A paragraph ends at a blank line, unless it is only a title so far. In a table with tabs, a line
// of tabs is a row of empty fields and is not blank.
std::size_t paragraph_length(Lookahead& text) {
    constexpr int kMostTitleLines = 5;
    int titles = 0;
    bool is_table = text[0] == '\t';
    bool has_body = false;
    std::size_t length = 0;
    for (std::size_t first = 0, end = 0; text.has(first); first = end + 1) {
        end = text.find('\n', first);
        const std::string_view whole = text.between(first, end);
        const bool has_tabs = whole.find('\t') != std::string_view::npos;
        const std::string_view line = has_tabs && is_table ? whole : trim(whole);
        is_table |= line.find('\t') != std::string_view::npos;
        if (!line.empty()) {
            has_body = has_body || !is_title_line(line) || ++titles > kMostTitleLines;
            length = end;
        } else if (has_body) {
            break;
        }
    }
    return length;
}

}  // namespace

bool is_title_line(std::string_view line) {
    const std::string_view text = line.substr(0, line.find_last_not_of(",;\t") + 1);
    const bool has_fields =
        text.find_first_of(";\t") != std::string_view::npos || (text.find(',') != text.find(", "));
    const auto letters = std::ranges::count_if(
        text, [](char byte) { return is_ascii_letter(byte) || !is_ascii(byte); });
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
    // All of them count as inputs, even if the work ends before they are opened.
    for (const std::string& path : paths_) {
        note_input(path == "-" ? std::nullopt : file_id(path));
    }
}

std::optional<RawDocument> DocumentReader::next() {
    const auto is_scheme = [&](std::string_view web) {
        return paths_[next_path_].starts_with(web);
    };
    while (text_ || next_path_ < paths_.size()) {
        if (!text_ && std::ranges::any_of(kWebSchemes, is_scheme)) {
            return RawDocument{paths_[next_path_++], "the link"};
        }
        if (!text_) {
            open_next_file();
        }
        try {
            if (std::optional<RawDocument> document = next_in_file()) {
                return document;
            }
        } catch (const Error&) {
            text_.reset();
            throw;
        }
        text_.reset();
    }
    return std::nullopt;
}

bool DocumentReader::begins_with_json() {
    open_next_file();
    skip_to_document();
    Lookahead& text = *text_;
    // A bracket before a letter opens a tag or a heading, not a list.
    return !text.has(0) || text[0] == '{' ||
           (text[0] == '[' && !(text.has(1) && is_ascii_letter(text[1])));
}

std::optional<RawDocument> DocumentReader::next_line() {
    if (!text_ || !text_->has(0)) {
        return std::nullopt;
    }
    const std::size_t end = text_->find('\n', 0);
    RawDocument line{std::string(text_->between(0, end)), text_->source().name(), 1, text_->line()};
    text_->consume(text_->has(end) ? end + 1 : end);
    return line;
}

void DocumentReader::open_next_file() {
    assert(next_path_ < paths_.size());
    text_ = std::make_unique<Lookahead>(paths_[next_path_++]);
    documents_ = 0;
    within_list_ = false;
}

std::optional<RawDocument> DocumentReader::next_in_file() {
    const TextSource& source = text_->source();
    skip_to_document();
    if (!text_->has(0) && documents_ == 0) {
        fail("{}: the input is empty; expected at least one document", source.name());
    }
    if (!text_->has(0)) {
        return std::nullopt;
    }
    const std::size_t length = document_length();
    RawDocument document{std::string(text_->between(0, length)), source.name(), ++documents_,
                         text_->line()};
    document.cut_short = text_->ends_at(length) && document.text.find('\n') == std::string::npos;
    document.file = source.id();
    text_->consume(length);
    return document;
}

// Passes over filler, and over the brackets and commas of a list of documents.
void DocumentReader::skip_to_document() {
    Lookahead& text = *text_;
    skip_filler();
    if (within_list_ && text.matches(0, ",")) {
        text.consume(1);
        skip_filler();
    }
    if (within_list_ && !text.has(0)) {
        fail("{}: line {}: broken JSON: the list of documents is not closed", text.source().name(),
             text.line());
    }
    if (within_list_ && text.matches(0, "]")) {
        within_list_ = false;
        text.consume(1);
        skip_filler();
    }
    if (within_list_ || !text.matches(0, "[")) {
        return;
    }
    std::size_t first = 1;
    while (text.has(first) && filler_end(first) > first) {
        first = filler_end(first);
    }
    within_list_ = text.matches(first, "{");
    text.consume(within_list_ ? first : 0);
}

void DocumentReader::skip_filler() {
    while (text_->has(0) && (within_list_ || !begins_with_empty_field(*text_))) {
        const std::size_t length = filler_end(0);
        if (length == 0) {
            break;
        }
        text_->consume(length);
    }
}

// The offset just past the filler, a space or a comment, that is at `offset`. If there is none,
// that is `offset` itself.
std::size_t DocumentReader::filler_end(std::size_t offset) {
    Lookahead& text = *text_;
    const char letter = text[offset];
    if (!is_ascii(letter)) {
        text.has(offset + kLongestSpace - 1);
        const std::size_t length = leading_space(text.between(offset, offset + kLongestSpace));
        std::fill_n(&text[offset], length, ' ');  // The JSON parser knows only plain spaces.
        return offset + length;
    }
    if (letter != '/' && letter != '<') {
        return offset + (letter == ' ' || letter == '\n' || letter == '\t' ? 1 : 0);
    }
    using Delimiters = std::pair<std::string_view, std::string_view>;
    for (const auto& [opening, closing] : {Delimiters("//", "\n"), {"/*", "*/"}, {"<!--", "-->"}}) {
        if (text.matches(offset, opening)) {
            saw_comment_ = true;
            return text.skip_past(closing, offset + opening.size());
        }
    }
    return offset;
}

std::size_t DocumentReader::document_length() {
    Lookahead& text = *text_;
    if (text[0] == '{' || text[0] == '[') {
        return json_length();
    }
    if (text[0] == '<') {
        return xml_length(text);
    }
    return is_address_at(text, 0) ? address_length(text) : paragraph_length(text);
}

// Finds the bracket that closes the first one, and blanks out trailing commas on the way.
// Broken JSON runs to the end of the line or the input; the parser then says what is wrong.
std::size_t DocumentReader::json_length() {
    constexpr std::string_view kOurOpening = R"({"format":)";
    Lookahead& text = *text_;
    const bool is_ours = text.matches(0, kOurOpening);
    std::size_t depth = 0;
    std::size_t last_token = 0;
    std::size_t offset = 0;
    while (text.has(offset)) {
        const char letter = text[offset];
        // For --keep-going, one of our JSON Lines that was cut off must not take the rest with it.
        if (letter == '\n' && is_ours && text.matches(offset + 1, kOurOpening)) {
            break;
        }
        if (const std::size_t skipped = filler_end(offset); skipped > offset) {
            offset = skipped;
            continue;
        }
        const bool closes = letter == '}' || letter == ']';
        if (closes && text[last_token] == ',') {
            text[last_token] = ' ';
        }
        depth += int{letter == '{' || letter == '['} - int{closes};
        last_token = offset;
        offset = letter == '"' ? json_string_end(text, offset) : offset + 1;
        if (depth == 0 || depth > kMaxJsonDepth || text[offset - 1] == '\n') {
            break;
        }
    }
    return offset;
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
