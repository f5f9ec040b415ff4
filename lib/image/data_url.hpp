// Image files inside text, as data: URLs.
#pragma once

#include <string>
#include <string_view>

namespace tw {

bool is_data_url(std::string_view url);

// Fails unless the bytes look like a PNG, JPEG or SVG file.
std::string make_data_url(std::string_view bytes);

// The bytes of a base64 data: URL, whatever type it claims. Fails on any other text.
std::string read_data_url(std::string_view url);

}  // namespace tw
