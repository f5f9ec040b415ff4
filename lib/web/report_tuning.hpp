// The report's sections on a run of the tuner.
#pragma once

#include "arena/tuner.hpp"
#include "web/article.hpp"

namespace tw {

// The tuned values with the verdict of the test, and then the path of each parameter.
Article tuning_sections(const TuningOutcome& outcome);

}  // namespace tw
