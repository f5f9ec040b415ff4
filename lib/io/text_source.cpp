#include "io/text_source.hpp"

#include <array>
#include <climits>
#include <utility>

#include <fcntl.h>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "core/utf8.hpp"
#include "io/references.hpp"

namespace tw {
namespace {

constexpr std::string_view kUtf8Mark = "\xef\xbb\xbf";
constexpr std::string_view kLittleEndianMark = "\xff\xfe";
constexpr std::string_view kBigEndianMark = "\xfe\xff";
constexpr std::array<std::string_view, 2> kUtf32Marks = {std::string_view("\xff\xfe\0\0", 4),
                                                         std::string_view("\0\0\xfe\xff", 4)};

constexpr unsigned kSurrogateBits = 10;
constexpr char32_t kHighSurrogates = 0xd800;
constexpr char32_t kLowSurrogates = 0xdc00;
constexpr char32_t kFirstPairedCharacter = 0x10000;

bool is_among(char32_t surrogates, char32_t unit) {
    return unit >> kSurrogateBits == surrogates >> kSurrogateBits;
}

}  // namespace

TextSource::TextSource(const std::string& path)
    : file_(path == "-" ? File::standard_input() : File::open(path, O_RDONLY)),
      id_(file_id(file_.descriptor())) {
    check_link(path);
    note_input(id_);
}

bool TextSource::read_more(std::string& text) {
    if (!read_bytes()) {
        if (!bytes_.empty()) {
            fail("{}: the text ends in the middle of a character", name());
        }
        return false;
    }
    if (encoding_ == Encoding::Unknown) {
        detect_encoding();
    }
    if (encoding_ == Encoding::Utf8) {
        append_lines(text, bytes_);
        bytes_.clear();
    } else {
        append_lines(text, decode_utf16());
    }
    return true;
}

bool TextSource::read_bytes() {
    return gzip_ ? read_gzip() : read_file(bytes_);
}

bool TextSource::read_file(std::string& bytes) {
    std::array<char, kReadSize> buffer;
    const std::size_t count = file_.read(buffer);
    bytes.append(buffer.data(), count);
    return count > 0;
}

bool TextSource::read_gzip() {
    while (!at_place(name(), [this] { return gzip_->read_more(bytes_); })) {
        std::string packed;
        if (!read_file(packed)) {
            if (gzip_->is_within_member()) {
                fail("{}: the gzip data is truncated", name());
            }
            return false;
        }
        gzip_->feed(std::move(packed));
    }
    return true;
}

void TextSource::detect_encoding() {
    // A pipe may deliver a mark in pieces.
    const auto may_be_mark = [this] {
        return bytes_.size() < kUtf8Mark.size() &&
               (!is_utf8(bytes_) || kGzipMark.starts_with(bytes_));
    };
    while (may_be_mark() && read_bytes()) {
    }
    if (bytes_.starts_with(kGzipMark)) {
        gzip_ = std::make_unique<GzipReader>();
        gzip_->feed(std::exchange(bytes_, ""));
        while (may_be_mark() && read_bytes()) {
        }
    }
    encoding_ = Encoding::Utf8;
    if (bytes_.starts_with(kUtf32Marks[0]) || bytes_.starts_with(kUtf32Marks[1])) {
        fail("{}: the text is UTF-32; save it as UTF-8", name());
    }
    if (bytes_.starts_with(kUtf8Mark)) {
        bytes_.erase(0, kUtf8Mark.size());
    } else if (bytes_.starts_with(kLittleEndianMark)) {
        encoding_ = Encoding::Utf16LittleEndian;
        bytes_.erase(0, kLittleEndianMark.size());
    } else if (bytes_.starts_with(kBigEndianMark)) {
        encoding_ = Encoding::Utf16BigEndian;
        bytes_.erase(0, kBigEndianMark.size());
    } else {
        encoding_ = unmarked_encoding(bytes_);
    }
}

// All our formats begin in ASCII, so in UTF-16 every other byte is zero.
TextSource::Encoding TextSource::unmarked_encoding(std::string_view bytes) {
    if (bytes.size() < 4 || (bytes[0] == 0) == (bytes[1] == 0)) {
        return Encoding::Utf8;
    }
    if (bytes[0] == 0 && bytes[2] == 0 && bytes[3] != 0) {
        return Encoding::Utf16BigEndian;
    }
    return bytes[1] == 0 && bytes[2] != 0 && bytes[3] == 0 ? Encoding::Utf16LittleEndian
                                                           : Encoding::Utf8;
}

std::string TextSource::decode_utf16() {
    const std::size_t high_byte = encoding_ == Encoding::Utf16BigEndian ? 0 : 1;
    const auto unit = [&](std::size_t index) {
        const char32_t high = static_cast<unsigned char>(bytes_[2 * index + high_byte]);
        const char32_t low = static_cast<unsigned char>(bytes_[2 * index + 1 - high_byte]);
        return static_cast<char32_t>((high << CHAR_BIT) | low);
    };
    std::size_t units = bytes_.size() / 2;
    if (units > 0 && is_among(kHighSurrogates, unit(units - 1))) {
        --units;
    }
    std::string decoded;
    for (std::size_t index = 0; index < units; ++index) {
        char32_t code = unit(index);
        if (is_among(kHighSurrogates, code) && is_among(kLowSurrogates, unit(index + 1))) {
            ++index;
            code = kFirstPairedCharacter + ((code - kHighSurrogates) << kSurrogateBits) +
                   (unit(index) - kLowSurrogates);
        } else if (is_among(kHighSurrogates, code) || is_among(kLowSurrogates, code)) {
            fail("{}: the UTF-16 text is damaged; save it as UTF-8", name());
        }
        append_character(decoded, code);
    }
    bytes_.erase(0, 2 * units);
    return decoded;
}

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
