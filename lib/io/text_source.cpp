#include "io/text_source.hpp"

#include <utility>

#include <fcntl.h>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "io/references.hpp"

namespace tw {

TextSource::TextSource(const std::string& path)
    : file_(path == "-" ? File::standard_input() : File::open(path, O_RDONLY)) {
    check_symlink(path);
    note_input(id());
    if (signature() == "\x1f\x8b") {
        gzip_.emplace(Inflater::Wrapper::ZlibOrGzip);
        compressed_ = std::exchange(bytes_, "");
    }
    if (signature() == "\xff\xfe" || signature() == "\xfe\xff") {
        utf16_.emplace("UTF-16", "UTF-8");
    }
}

bool TextSource::read_more(std::string& text) {
    const bool is_first = !std::exchange(is_started_, true);
    if (is_first ? bytes_.empty() : !read_bytes()) {
        if (!bytes_.empty()) {
            fail("{}: the text ends in the middle of a character", name());
        }
        return false;
    }
    const std::string decoded = utf16_ ? at_place(name(), [&] { return utf16_->convert(bytes_); })
                                       : std::exchange(bytes_, "");
    if (is_first && decoded.find('\0') < kSignatureBytes) {
        fail("{}: this is not UTF-8 text, nor UTF-16 with a byte order mark; save it as UTF-8",
             name());
    }
    append_lines(text, decoded);
    return true;
}

// The first bytes, which a pipe may deliver one at a time.
std::string_view TextSource::signature() {
    while (bytes_.size() < kSignatureBytes && read_bytes()) {
    }
    return std::string_view(bytes_).substr(0, kSignatureBytes);
}

bool TextSource::read_bytes() {
    return gzip_ ? read_gzip(*gzip_) : file_.read_more(bytes_);
}

// zlib's gzread would wait until its buffer is full, and so hold back a document on a pipe.
bool TextSource::read_gzip(Inflater& gzip) {
    for (const std::size_t before = bytes_.size(); true;) {
        std::string_view unread = compressed_;
        bytes_ += at_place(name(), [&] { return gzip.inflate(unread, kReadSize); });
        compressed_.erase(0, compressed_.size() - unread.size());
        if (bytes_.size() > before) {
            return true;
        }
        if (compressed_.empty() && !file_.read_more(compressed_)) {
            break;
        }
    }
    if (!gzip.is_finished()) {
        fail("{}: the gzip data is truncated", name());
    }
    return false;
}

// Turns CR LF and a lone CR into LF, even when the pair is split between two reads.
void TextSource::append_lines(std::string& text, std::string_view decoded) {
    while (!decoded.empty()) {
        if (after_carriage_return_ && decoded.front() == '\n') {
            decoded.remove_prefix(1);
        }
        const std::size_t end = decoded.find('\r');
        after_carriage_return_ = end != std::string_view::npos;
        text += decoded.substr(0, end);
        if (!after_carriage_return_) {
            return;
        }
        text += '\n';
        decoded.remove_prefix(end + 1);
    }
}

std::string read_text(const std::string& path) {
    TextSource source(path);
    std::string text;
    while (source.read_more(text)) {
        if (text.size() > kMaxDocumentBytes) {
            fail("{}: larger than the limit of {}", path, count_of(kMaxDocumentBytes, "byte"));
        }
    }
    return text;
}

}  // namespace tw
