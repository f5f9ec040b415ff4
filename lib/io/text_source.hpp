// Where text enters the library. Whatever an editor saved, gzipped or not, UTF-8 without a byte
// order mark and with LF line endings comes out.
#pragma once

#include <memory>
#include <string>

#include "io/compression.hpp"
#include "io/file.hpp"

namespace tw {

class TextSource {
public:
    // "-" is standard input.
    explicit TextSource(const std::string& path);

    // Waits for more text and appends it. False at the end.
    bool read_more(std::string& text);

    const std::string& name() const { return file_.name(); }
    std::optional<FileId> id() const { return id_; }

private:
    enum class Encoding : unsigned char { Unknown, Utf8, Utf16LittleEndian, Utf16BigEndian };

    static Encoding unmarked_encoding(std::string_view bytes);

    bool read_bytes();
    bool read_file(std::string& bytes);
    bool read_gzip();
    void detect_encoding();
    std::string decode_utf16();
    void append_lines(std::string& text, std::string_view decoded);

    File file_;
    std::optional<FileId> id_;
    std::unique_ptr<GzipReader> gzip_;
    Encoding encoding_ = Encoding::Unknown;
    std::string bytes_;  // Read but not yet decoded.
    bool after_carriage_return_ = false;
};

// The whole of a text file.
std::string read_text(const std::string& path);

}  // namespace tw
