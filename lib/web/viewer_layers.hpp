// A film's areas for the viewer: where their tiles lie, and layers of looks that change over time.
#pragma once

#include "replay/film.hpp"
#include "scene/artist.hpp"
#include "web/drawings.hpp"

namespace tw {

Json viewer_areas(const Film& film, Artist& artist, DrawingList& drawings);

}  // namespace tw
