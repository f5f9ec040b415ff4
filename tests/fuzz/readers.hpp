// Every reader that we wrote, as a function of any bytes. Each may throw an Error; anything else
// that goes wrong is a fault. What a reader accepts is also used, and must read back as written.
#pragma once

#include <span>
#include <string_view>

#include "core/names.hpp"

namespace tw::fuzz {

using Reader = void (*)(std::string_view bytes);

std::span<const Named<Reader>> readers();

}  // namespace tw::fuzz
