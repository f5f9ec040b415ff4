#include "io/compression.hpp"

#include <memory>
#include <new>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "core/error.hpp"
#include "core/text.hpp"

namespace tw {
namespace {

// A negative window size is how zlib is told to leave out its wrapper.
constexpr int kRawWindow = -MAX_WBITS;
constexpr int kGzipWindow = MAX_WBITS + 16;
constexpr int kEitherWindow = MAX_WBITS + 32;

void attach(z_stream& stream, std::string_view input, std::string& output) {
    stream.next_in = reinterpret_cast<const Bytef*>(input.data());
    stream.avail_in = static_cast<uInt>(input.size());
    stream.next_out = reinterpret_cast<Bytef*>(output.data());
    stream.avail_out = static_cast<uInt>(output.size());
}

std::string deflated(std::string_view bytes, int window, int level = Z_BEST_COMPRESSION) {
    z_stream stream{};
    if (deflateInit2(&stream, level, Z_DEFLATED, window, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY) !=
        Z_OK) {
        throw std::bad_alloc();
    }
    const std::unique_ptr<z_stream, int (*)(z_stream*)> owner(&stream, deflateEnd);
    std::string compressed(deflateBound(&stream, bytes.size()), '\0');
    attach(stream, bytes, compressed);
    deflate(&stream, Z_FINISH);
    compressed.resize(stream.total_out);
    return compressed;
}

[[noreturn]] void fail_over_limit(std::size_t limit) {
    fail("the data inflates past the limit of {}",
         count_of(static_cast<std::int64_t>(limit), "byte"));
}

std::string inflated(std::string_view bytes, Inflater::Wrapper wrapper, std::size_t limit) {
    Inflater inflater(wrapper);
    std::string plain = inflater.inflate(bytes, limit + 1);
    if (plain.size() > limit) {
        fail_over_limit(limit);
    }
    if (!inflater.is_finished() || !bytes.empty()) {
        fail("the data is {}", bytes.empty() ? "truncated" : "damaged");
    }
    return plain;
}

void end_inflating(z_stream* stream) {
    inflateEnd(stream);
    delete stream;
}

}  // namespace

std::string deflate_raw(std::string_view bytes) {
    return deflated(bytes, kRawWindow);
}

std::string deflate_zlib(std::string_view bytes) {
    return deflated(bytes, MAX_WBITS, Z_DEFAULT_COMPRESSION);
}

std::string gzip(std::string_view bytes) {
    return deflated(bytes, kGzipWindow);
}

Inflater::Inflater(Wrapper wrapper) : stream_(new z_stream{}, end_inflating) {
    if (inflateInit2(stream_.get(), wrapper == Wrapper::None ? kRawWindow : kEitherWindow) !=
        Z_OK) {
        throw std::bad_alloc();
    }
}

std::string Inflater::inflate(std::string_view& compressed, std::size_t most) {
    if (is_finished_ && !compressed.empty()) {
        inflateReset(stream_.get());
    }
    std::string plain(most, '\0');
    attach(*stream_, compressed, plain);
    const int status = ::inflate(stream_.get(), Z_NO_FLUSH);
    if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR) {
        fail("the data is damaged");
    }
    is_finished_ = status == Z_STREAM_END;
    compressed.remove_prefix(compressed.size() - stream_->avail_in);
    plain.resize(most - stream_->avail_out);
    return plain;
}

std::string inflate_raw(std::string_view bytes, std::size_t limit) {
    return inflated(bytes, Inflater::Wrapper::None, limit);
}

std::string inflate_zlib_or_gzip(std::string_view bytes, std::size_t limit) {
    return inflated(bytes, Inflater::Wrapper::ZlibOrGzip, limit);
}

std::string compress_zstd(std::string_view bytes) {
    std::string packed(ZSTD_compressBound(bytes.size()), '\0');
    const std::size_t size = ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(),
                                           ZSTD_CLEVEL_DEFAULT);
    if (ZSTD_isError(size) != 0) {
        throw std::bad_alloc();
    }
    packed.resize(size);
    return packed;
}

std::string decompress_zstd(std::string_view bytes, std::size_t limit) {
    std::string plain(limit, '\0');
    const std::size_t size = ZSTD_decompress(plain.data(), limit, bytes.data(), bytes.size());
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) {
        fail_over_limit(limit);
    }
    if (ZSTD_isError(size) != 0) {
        fail("the data is damaged");
    }
    plain.resize(size);
    return plain;
}

}  // namespace tw
