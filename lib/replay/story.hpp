// Tells a match in words: what happened, who won and why, and where it turned.
#pragma once

#include "replay/film.hpp"

namespace tw {

// Takes a film whose events are as the match reported them, and leaves it with those that are worth
// listing, each with its sentence. Adds the verdict and the turning point. `result` is a document.
void tell_story(Film& film, std::string_view game, JsonView result);

}  // namespace tw
