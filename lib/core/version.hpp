// The release this library was built as.
#pragma once

#include <string_view>

namespace tw {

std::string_view version();

}  // namespace tw
