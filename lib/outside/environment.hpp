// Keeps the secrets in our environment, such as a CI job's tokens, away from outside programs and
// out of what we record of them.

#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tw {

// Returns the text from `offset` on, with ${NAME} in place of the value of each variable but the
// harmless ones. A value that begins before `offset` is masked too.
std::string mask_secrets(std::string_view text, std::size_t offset = 0);

// Returns, as NAME=VALUE, the variables that any program needs and those in `passed`.
std::vector<std::string> clean_environment(std::span<const std::string> passed);

}  // namespace tw
