// Where text enters the library. A file may be gzipped, and in UTF-8 or in UTF-16 with a byte order
// mark. What comes out is UTF-8 with LF line endings. UTF-8's own mark stays: it counts as a space.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "io/compression.hpp"
#include "io/file.hpp"
#include "io/transcoder.hpp"

namespace tw {

class TextSource {
public:
    // Opens the file, or standard input for "-", and waits for its first bytes.
    explicit TextSource(const std::string& path);

    // Appends the text that has arrived, waiting only if there is none. Returns false at the end.
    bool read_more(std::string& text);

    const std::string& name() const { return file_.name(); }
    std::optional<FileId> id() const { return id_; }

private:
    static constexpr std::size_t kSignatureBytes = 2;

    std::string_view signature();
    bool read_bytes();
    bool read_gzip(Inflater& gzip);
    void append_lines(std::string& text, std::string_view decoded);

    File file_;
    std::optional<FileId> id_ = file_id(file_.descriptor());
    std::optional<Inflater> gzip_;
    std::optional<Transcoder> utf16_;
    std::string compressed_;  // Read, but not yet inflated.
    std::string bytes_;       // Read or inflated, but not yet decoded.
    bool is_started_ = false;
    bool after_carriage_return_ = false;
};

// The whole of a text file, or of standard input for "-".
std::string read_text(const std::string& path);

}  // namespace tw
