// DEFLATE, raw or wrapped as zlib or gzip; and Zstandard.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

struct z_stream_s;  // NOLINT(readability-identifier-naming): zlib's name.

namespace tw {

std::string deflate_raw(std::string_view bytes);
std::string deflate_zlib(std::string_view bytes);

// These fail on damaged or truncated data, and as soon as the result would pass `limit` bytes.
std::string inflate_raw(std::string_view bytes, std::size_t limit);
std::string inflate_zlib_or_gzip(std::string_view bytes, std::size_t limit);
std::string expand_zstd(std::string_view bytes, std::size_t limit);

// The same bytes always give the same file: it holds no name or time.
std::string gzip(std::string_view bytes);

constexpr std::string_view kGzipMark = "\x1f\x8b";

// Inflates gzip data, of one member or many, in pieces of bounded size.
class GzipReader {
public:
    GzipReader();

    // Only when it has no more to give.
    void feed(std::string packed);

    // Appends the next piece. False if it needs feeding first. Fails on damaged data.
    bool read_more(std::string& plain);

    bool is_within_member() const { return within_member_; }

private:
    std::unique_ptr<z_stream_s, void (*)(z_stream_s*)> stream_;
    std::string packed_;
    bool within_member_ = false;
};

}  // namespace tw
