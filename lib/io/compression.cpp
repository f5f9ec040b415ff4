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

constexpr std::size_t kPieceSize = std::size_t{1} << 16;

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
    std::string packed(deflateBound(&stream, bytes.size()), '\0');
    attach(stream, bytes, packed);
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    return packed;
}

[[noreturn]] void refuse_growth(std::size_t limit) {
    fail("the data inflates past the limit of {}",
         count_of(static_cast<std::int64_t>(limit), "byte"));
}

std::string inflated(std::string_view bytes, int window, std::size_t limit) {
    z_stream stream{};
    if (inflateInit2(&stream, window) != Z_OK) {
        throw std::bad_alloc();
    }
    const std::unique_ptr<z_stream, int (*)(z_stream*)> owner(&stream, inflateEnd);
    std::string plain(limit + 1, '\0');
    attach(stream, bytes, plain);
    const int status = inflate(&stream, Z_FINISH);
    if (stream.total_out > limit) {
        refuse_growth(limit);
    }
    if (status != Z_STREAM_END || stream.avail_in > 0) {
        fail("the data is {}", status == Z_BUF_ERROR ? "truncated" : "damaged");
    }
    plain.resize(stream.total_out);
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

GzipReader::GzipReader() : stream_(new z_stream{}, end_inflating) {
    if (inflateInit2(stream_.get(), kGzipWindow) != Z_OK) {
        throw std::bad_alloc();
    }
}

void GzipReader::feed(std::string packed) {
    packed_ = std::move(packed);
    stream_->next_in = reinterpret_cast<const Bytef*>(packed_.data());
    stream_->avail_in = static_cast<uInt>(packed_.size());
}

bool GzipReader::read_more(std::string& plain) {
    std::string piece(kPieceSize, '\0');
    stream_->next_out = reinterpret_cast<Bytef*>(piece.data());
    stream_->avail_out = kPieceSize;
    while (stream_->avail_out == kPieceSize && (stream_->avail_in > 0 || within_member_)) {
        const int status = inflate(stream_.get(), Z_NO_FLUSH);
        if (status == Z_BUF_ERROR) {
            break;
        }
        if (status != Z_OK && status != Z_STREAM_END) {
            fail("the gzip data is damaged");
        }
        within_member_ = status == Z_OK;
        if (!within_member_) {
            inflateReset(stream_.get());
        }
    }
    plain.append(piece, 0, kPieceSize - stream_->avail_out);
    return stream_->avail_out < kPieceSize;
}

std::string inflate_raw(std::string_view bytes, std::size_t limit) {
    return inflated(bytes, kRawWindow, limit);
}

std::string inflate_zlib_or_gzip(std::string_view bytes, std::size_t limit) {
    return inflated(bytes, kEitherWindow, limit);
}

std::string expand_zstd(std::string_view bytes, std::size_t limit) {
    std::string plain(limit, '\0');
    const std::size_t size = ZSTD_decompress(plain.data(), limit, bytes.data(), bytes.size());
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) {
        refuse_growth(limit);
    }
    if (ZSTD_isError(size) != 0) {
        fail("the data is damaged");
    }
    plain.resize(size);
    return plain;
}

}  // namespace tw
