// Raw DEFLATE, with no zlib or gzip wrapper.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace tw {

std::string deflate_raw(std::string_view bytes);

// Fails on damaged or truncated data, and as soon as the result would pass `limit` bytes.
std::string inflate_raw(std::string_view bytes, std::size_t limit);

}  // namespace tw
