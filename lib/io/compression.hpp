// Compresses and decompresses bytes: DEFLATE, raw or wrapped as zlib or gzip, and Zstandard.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

struct z_stream_s;  // NOLINT(readability-identifier-naming): zlib's name.

namespace tw {

std::string deflate_raw(std::string_view bytes);
std::string deflate_zlib(std::string_view bytes);
std::string compress_zstd(std::string_view bytes);

// These fail on damaged or truncated data, and as soon as the result would pass `limit` bytes.
std::string inflate_raw(std::string_view bytes, std::size_t limit);
std::string inflate_zlib_or_gzip(std::string_view bytes, std::size_t limit);
std::string decompress_zstd(std::string_view bytes, std::size_t limit);

// The same bytes always give the same file: it holds no name or time.
std::string gzip(std::string_view bytes);

// zlib's inflate(), for data that may arrive in pieces.
class Inflater {
public:
    enum class Wrapper : unsigned char { None, ZlibOrGzip };

    explicit Inflater(Wrapper wrapper);

    // Returns up to `most` bytes, and removes from `compressed` what it has used. It stops at the
    // end of a stream, and the next call begins another. Fails on damaged data.
    std::string inflate(std::string_view& compressed, std::size_t most);

    // Whether the data used so far ends where a stream ends.
    bool is_finished() const { return is_finished_; }

private:
    std::unique_ptr<z_stream_s, void (*)(z_stream_s*)> stream_;
    bool is_finished_ = false;
};

}  // namespace tw
