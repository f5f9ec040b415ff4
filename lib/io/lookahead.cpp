#include "io/lookahead.hpp"

#include <algorithm>
#include <cassert>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace tw {

bool Lookahead::matches(std::size_t offset, std::string_view expected) {
    for (const char letter : expected) {
        if (!has(offset) || (*this)[offset] != letter) {
            return false;
        }
        ++offset;
    }
    return true;
}

std::size_t Lookahead::find(char wanted, std::size_t offset) {
    while (has(offset) && (*this)[offset] != wanted) {
        offset = std::min(buffer_.find(wanted, start_ + offset), buffer_.size()) - start_;
    }
    return offset;
}

std::size_t Lookahead::skip_past(std::string_view closing, std::size_t offset) {
    while (has(offset) && !matches(offset, closing)) {
        ++offset;
    }
    return has(offset) ? offset + closing.size() : offset;
}

void Lookahead::consume(std::size_t length) {
    assert(start_ + length <= buffer_.size());
    line_ += std::ranges::count(between(0, length), '\n');
    start_ += length;
}

bool Lookahead::read_up_to(std::size_t offset) {
    buffer_.erase(0, start_);
    start_ = 0;
    while (offset >= buffer_.size() && !at_end_) {
        if (buffer_.size() > kMaxDocumentBytes) {
            fail("{}: line {}: a document is larger than the limit of {}", source_.name(), line_,
                 count_of(kMaxDocumentBytes, "byte"));
        }
        at_end_ = !source_.read_more(buffer_);
    }
    return offset < buffer_.size();
}

}  // namespace tw
