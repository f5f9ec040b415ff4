#include "image/image.hpp"

#include "core/base64.hpp"
#include "core/random.hpp"
#include "image/data_url.hpp"
#include "image/png_encoder.hpp"
#include "support/catch.hpp"

namespace tw {
namespace {

// Three by two pixels of (200, 40, 90), saved by Pillow.
constexpr std::string_view kJpeg =
    "/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAAIBAQEBAQIBAQECAgICAgQDAgICAgUEBAMEBgUGBgYFBgYGBwkIBgcJBwYG"
    "CAsICQoKCgoKBggLDAsKDAkKCgr/2wBDAQICAgICAgUDAwUKBwYHCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoK"
    "CgoKCgoKCgoKCgoKCgoKCgoKCgr/wAARCAACAAMDASIAAhEBAxEB/8QAFQABAQAAAAAAAAAAAAAAAAAAAAj/xAAUEAEA"
    "AAAAAAAAAAAAAAAAAAAA/8QAFQEBAQAAAAAAAAAAAAAAAAAABAn/xAAUEQEAAAAAAAAAAAAAAAAAAAAA/9oADAMBAAIR"
    "AxEAPwCdwB1MH//Z";

std::string encode(const PngHeader& header, std::span<const Pixel> pixels, int rows_per_band) {
    PngEncoder encoder(header);
    std::string file = encoder.start();
    const auto band_size = static_cast<std::size_t>(header.width) * rows_per_band;
    while (!pixels.empty()) {
        const std::size_t size = std::min(band_size, pixels.size());
        file += encoder.append(encoder.compress(pixels.first(size)));
        pixels = pixels.subspan(size);
    }
    return file + encoder.finish();
}

Color random_color(Random& random) {
    return rgb(static_cast<std::uint32_t>(random.next()), static_cast<std::uint8_t>(random.next()));
}

TEST_CASE("libpng reads back what the encoder wrote, however the bands fall") {
    Random random(1);
    for (int round = 0; round < 20; ++round) {
        const PngHeader header{random.between(1, 300), random.between(1, 60), round % 2 == 0};
        std::vector<Pixel> pixels;
        std::vector<Color> expected;
        for (int index = 0; index < header.width * header.height; ++index) {
            Color color = random_color(random);
            color.alpha = header.has_alpha ? color.alpha : Color::kFull;
            pixels.push_back(to_pixel(color));
            expected.push_back(to_color(pixels.back()));
        }
        const Image image = decode_image(encode(header, pixels, random.between(1, 70)));
        CHECK(image.width == header.width);
        CHECK((image.pixels == expected));
    }
}

TEST_CASE("pixel arithmetic rounds as real numbers do") {
    Random random(2);
    for (int round = 0; round < 1000; ++round) {
        const Color top = random_color(random);
        const Color bottom = rgb(static_cast<std::uint32_t>(random.next()));
        const Color blend = to_color(over(to_pixel(top), to_pixel(bottom)));
        const double share = top.alpha / 255.0;
        REQUIRE(blend.alpha == Color::kFull);
        REQUIRE(blend.red == Approx(top.red * share + bottom.red * (1 - share)).margin(1));
        REQUIRE(blend.green == Approx(top.green * share + bottom.green * (1 - share)).margin(1));
        REQUIRE(to_pixel(to_color(to_pixel(top))) == to_pixel(top));
    }
}

TEST_CASE("a JPEG decodes to its colours") {
    const Image image = decode_image(decode_base64(kJpeg));
    REQUIRE(image.width == 3);
    REQUIRE(image.height == 2);
    CHECK(image.pixels.back().red == Approx(200).margin(2));
    CHECK(image.pixels.back().blue == Approx(90).margin(2));
    CHECK(image.pixels.back().alpha == Color::kFull);
}

TEST_CASE("damaged, foreign and huge images are refused") {
    const std::string png = encode({2, 2}, std::vector<Pixel>(4, to_pixel(kWhite)), 2);
    const std::string jpeg = decode_base64(kJpeg);
    CHECK_THROWS_WITH(decode_image(png.substr(0, 70)), contains("PNG image is damaged"));
    CHECK_THROWS_WITH(decode_image(jpeg.substr(0, jpeg.size() - 6)), contains("JPEG image"));
    CHECK_THROWS_WITH(decode_image("GIF89a"), contains("neither a PNG nor a JPEG"));
    CHECK_THROWS_WITH(decode_image(encode({16'000, 16'000}, {}, 1)), contains("16000 by 16000"));
}

TEST_CASE("a data URL names its type and gives its bytes back") {
    const std::string jpeg = decode_base64(kJpeg);
    CHECK(make_data_url(jpeg) == "data:image/jpeg;base64," + std::string(kJpeg));
    CHECK(make_data_url("\x89PNG") == "data:image/png;base64,iVBORw==");
    CHECK(read_data_url(make_data_url(jpeg)) == jpeg);
    CHECK(read_data_url("DATA:image/png;charset=x;BASE64,Zm9v") == "foo");
    CHECK_THROWS_WITH(read_data_url("data:image/svg+xml,<svg/>"), contains("base64 data: URL"));
    CHECK_FALSE(is_data_url("https://example.com/data:"));
}

}  // namespace
}  // namespace tw
