// Tells views how large the outputs will set their text.
#pragma once

#include <string>

#include "scene/scene.hpp"

namespace tw {

// `font` is that of DrawOptions. The result and its copies are for one thread only.
MeasureText text_measure(const std::string& font);

}  // namespace tw
