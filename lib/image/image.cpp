#include "image/image.hpp"

#include <array>
#include <csetjmp>
#include <cstdio>
#include <limits>
#include <memory>

#include <jpeglib.h>

// It needs jpeglib.h first.
#include <jerror.h>
#include <png.h>

#include "core/error.hpp"
#include "core/text.hpp"
#include "image/exif.hpp"

namespace tw {
namespace {

static_assert(sizeof(Color) == 4, "the codecs write RGBA bytes straight into Image::pixels");

Image decode_png(std::string_view bytes) {
    png_image header{.version = PNG_IMAGE_VERSION};
    const std::unique_ptr<png_image, decltype(&png_image_free)> owner(&header, png_image_free);
    const auto check = [&](int succeeded) {
        if (succeeded == 0) {
            fail("the PNG image is damaged ({}); save it again", std::string(header.message));
        }
    };
    check(png_image_begin_read_from_memory(&header, bytes.data(), bytes.size()));
    Image image(header.width, header.height);
    header.format = PNG_FORMAT_RGBA;
    header.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    check(png_image_finish_read(&header, nullptr, image.pixels.data(), 0, nullptr));
    return image;
}

// libpng's simple interface cannot be told to ignore these chunks.
std::string without_color_space(std::string_view png) {
    constexpr std::size_t kSignatureSize = 8;
    constexpr std::size_t kChunkFrameSize = 12;
    std::string kept(png.substr(0, kSignatureSize));
    png.remove_prefix(kept.size());
    while (png.size() >= kChunkFrameSize) {
        const std::size_t length = png_get_uint_32(reinterpret_cast<png_const_bytep>(png.data()));
        const std::string_view chunk = png.substr(0, kChunkFrameSize + length);
        const std::string_view type = chunk.substr(4, 4);
        if (type != "gAMA" && type != "cHRM" && type != "iCCP") {
            kept += chunk;
        }
        png.remove_prefix(chunk.size());
    }
    return kept;
}

class JpegDecoder {
public:
    JpegDecoder() {
        codec_.err = jpeg_std_error(&errors_);
        codec_.client_data = this;
        errors_.error_exit = abort_decoding;
        // Left alone, libjpeg only warns of a truncated file and makes up the rest.
        errors_.emit_message = [](j_common_ptr codec, int level) {
            if (level < 0 && !is_harmless(codec->err->msg_code)) {
                abort_decoding(codec);
            }
        };
    }
    JpegDecoder(const JpegDecoder&) = delete;
    JpegDecoder& operator=(const JpegDecoder&) = delete;
    ~JpegDecoder() { jpeg_destroy_decompress(&codec_); }

    Image decode(std::string_view bytes, bool heeds_exif) {
        guarded([&] {
            jpeg_create_decompress(&codec_);
            jpeg_mem_src(&codec_, reinterpret_cast<const JOCTET*>(bytes.data()), bytes.size());
            jpeg_save_markers(&codec_, JPEG_APP0 + 1, std::numeric_limits<std::uint16_t>::max());
            jpeg_read_header(&codec_, TRUE);
        });
        Image image(codec_.image_width, codec_.image_height);
        guarded([&] {
            codec_.out_color_space = JCS_EXT_RGBA;
            jpeg_start_decompress(&codec_);
            for (std::size_t first = 0; first < image.pixels.size(); first += image.width) {
                auto* row = reinterpret_cast<JSAMPLE*>(&image.pixels[first]);
                jpeg_read_scanlines(&codec_, &row, 1);
            }
        });
        for (auto* marker = codec_.marker_list; marker != nullptr; marker = marker->next) {
            if (const int turn = exif_orientation({marker->data, marker->data_length});
                heeds_exif && turn != kUpright) {
                image = set_upright(image, turn);
                image.was_turned = true;
                break;
            }
        }
        return image;
    }

private:
    static bool is_harmless(int warning) {
        return warning == JWRN_EXTRANEOUS_DATA || warning == JWRN_JFIF_MAJOR ||
               warning == JWRN_ADOBE_XFORM || warning == JWRN_NOT_SEQUENTIAL;
    }

    // libjpeg fails by longjmp, so `work` must hold nothing that has a destructor.
    template <typename Work>
    void guarded(Work work) {
        if (setjmp(error_jump_) != 0) {
            fail("the JPEG image cannot be read ({}); save it again{}", message_.data(),
                 errors_.msg_code == JERR_CONVERSION_NOTIMPL ? " in RGB" : "");
        }
        work();
    }

    [[noreturn]] static void abort_decoding(j_common_ptr codec) {
        auto* decoder = static_cast<JpegDecoder*>(codec->client_data);
        codec->err->format_message(codec, decoder->message_.data());
        std::longjmp(decoder->error_jump_, 1);
    }

    jpeg_decompress_struct codec_{};
    jpeg_error_mgr errors_{};
    std::jmp_buf error_jump_{};
    std::array<char, JMSG_LENGTH_MAX> message_{};
};

}  // namespace

Image::Image(std::int64_t columns, std::int64_t rows) {
    if (columns < 1 || rows < 1 || columns > kMaxImageSide || rows > kMaxImageSide ||
        columns * rows > kMaxImagePixels) {
        fail("the image is {} by {}; the limits are {} a side and {} in all", columns, rows,
             count_of(kMaxImageSide, "pixel"), count_of(kMaxImagePixels, "pixel"));
    }
    width = static_cast<int>(columns);
    height = static_cast<int>(rows);
    pixels.assign(columns * rows, Color{.alpha = 0});
}

ImageFormat image_format(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) {
        return ImageFormat::Png;
    }
    if (bytes.starts_with("\xff\xd8\xff")) {
        return ImageFormat::Jpeg;
    }
    fail("the image is neither a PNG nor a JPEG; convert it to one of those");
}

Image decode_image(std::string_view bytes) {
    return image_format(bytes) == ImageFormat::Png ? decode_png(bytes)
                                                   : JpegDecoder().decode(bytes, true);
}

Image decode_stored_pixels(std::string_view bytes) {
    return image_format(bytes) == ImageFormat::Png ? decode_png(without_color_space(bytes))
                                                   : JpegDecoder().decode(bytes, false);
}

}  // namespace tw
