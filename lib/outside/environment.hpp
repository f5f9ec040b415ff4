// Keeps the secrets in our environment, such as a CI job's tokens, away from outside programs and
// out of what we record of them.

#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tw {

// Puts ${NAME} in place of the value of each variable but the harmless ones.
class SecretMask {
public:
    // Finds the secrets, which takes a while. The environment must then stay as it is.
    SecretMask();

    // Returns the text from `offset` on. A value that begins before `offset` is masked too.
    std::string masked(std::string_view text, std::size_t offset = 0) const;

private:
    std::map<std::string_view, std::string_view> secrets_;  // Each with its variable's name.
};

inline std::string mask_secrets(std::string_view text, std::size_t offset = 0) {
    return SecretMask().masked(text, offset);
}

// Returns, as NAME=VALUE, the variables that any program needs and those in `passed`.
std::vector<std::string> clean_environment(std::span<const std::string> passed);

}  // namespace tw
