// Deflate for the rows of a picture. It looks for repeats of whole pixels only, in two places,
// which is three times as fast as zlib at level 3 and about as small. The bytes are the same on
// every processor, which those of ISA-L are not.
#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace tw {

// Each row has `row_size` bytes: one for PNG's filter, and then pixels of 3 or 4. The result can be
// joined to others, as DeflateWriter::finish() describes.
std::string deflate_rows(std::span<const std::uint8_t> rows, std::size_t row_size, int pixel_size);

}  // namespace tw
