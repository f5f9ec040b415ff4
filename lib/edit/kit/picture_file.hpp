// The pictures that scripts and counter files name.
#pragma once

#include <string>

namespace tw {

// Whether the name ends like that of a PNG, JPEG or SVG file.
bool names_picture_file(std::string_view name);

// Returns the file as a data: URL. Fails if it is no such picture, or is a damaged PNG or JPEG.
std::string read_picture_file(const std::string& path);

}  // namespace tw
