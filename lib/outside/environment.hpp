// Keeps the secrets in our environment, such as a CI job's tokens, away from outside programs and
// out of what we record of them.

#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tw {

// The text from `offset` on, with ${NAME} in place of the value of each variable but the everyday
// ones. A value that begins before `offset` is masked too.
std::string masked(std::string_view text, std::size_t offset = 0);

// As NAME=VALUE: what any program needs to start, and the variables that are named.
std::vector<std::string> clean_environment(std::span<const std::string> passed);

}  // namespace tw
