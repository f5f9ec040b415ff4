// Synthesises the sound presets.
#pragma once

#include <string>

#include "games/world/model/presets.hpp"

namespace tw::world {

// Returns the bytes of a WAV file with one channel of 16 bits at 44,100 Hz.
std::string wav_file(Sound sound);

}  // namespace tw::world
