// The unread text of a file or pipe, which can be examined as far ahead as need be. Offsets count
// from the first unread byte. No call waits for more input than it needs for its answer.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "io/text_source.hpp"

namespace tw {

class Lookahead {
public:
    explicit Lookahead(const std::string& path) : source_(path) {}

    // Whether the text reaches `offset`. Fails if that is past the limit on a document's size.
    bool has(std::size_t offset) { return start_ + offset < buffer_.size() || read_up_to(offset); }

    // These two take offsets that has() has confirmed. The view lasts until more is read.
    char& operator[](std::size_t offset) { return buffer_[start_ + offset]; }
    std::string_view between(std::size_t first, std::size_t last) const {
        return std::string_view(buffer_).substr(start_ + first, last - first);
    }

    bool matches(std::size_t offset, std::string_view expected);

    // The offset of the next `wanted`, or else of the end of the input.
    std::size_t find(char wanted, std::size_t offset);

    // The offset just past the next `closing`, or else that of the end of the input.
    std::size_t skip_past(std::string_view closing, std::size_t offset);

    void consume(std::size_t length);

    // Whether the input is known to end at `offset`. This never waits.
    bool ends_at(std::size_t offset) const { return at_end_ && start_ + offset == buffer_.size(); }

    // The number of the line that offset 0 is in, from 1.
    std::int64_t line() const { return line_; }
    const TextSource& source() const { return source_; }

private:
    bool read_up_to(std::size_t offset);

    TextSource source_;
    std::string buffer_;
    std::size_t start_ = 0;  // Where the unread text begins in buffer_.
    bool at_end_ = false;
    std::int64_t line_ = 1;
};

}  // namespace tw
