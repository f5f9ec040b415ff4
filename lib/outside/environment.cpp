#include "outside/environment.hpp"

#include <algorithm>
#include <array>
#include <map>

#include <unistd.h>

#include "core/text.hpp"

namespace tw {
namespace {

// Shorter values, such as 1 and off, are in every text.
constexpr std::size_t kShortestSecret = 4;
constexpr std::size_t kShortestPiece = 8;

constexpr auto kNeeded =
    std::to_array<std::string_view>({"PATH", "HOME", "LANG", "LANGUAGE", "TZ"});
constexpr auto kHarmless = std::to_array<std::string_view>(
    {"PWD", "OLDPWD", "USER", "LOGNAME", "SHELL", "TERM", "TMPDIR", "HOSTNAME", "_", "VIRTUAL_ENV",
     "CONDA_PREFIX", "PYENV_ROOT", "PYENV_VERSION", "PYTHONPATH", "JAVA_HOME", "TILEWRIGHT_SEED"});

using Variables = std::vector<std::pair<std::string_view, std::string_view>>;

Variables variables() {
    Variables all;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string_view text = *entry;
        if (const std::size_t equals = text.find('='); equals != std::string_view::npos) {
            all.emplace_back(text.substr(0, equals), text.substr(equals + 1));
        }
    }
    return all;
}

bool is_needed(std::string_view name) {
    return std::ranges::count(kNeeded, name) > 0 || name.starts_with("LC_");
}

bool is_harmless_variable(std::string_view name) {
    return is_needed(name) || std::ranges::count(kHarmless, name) > 0;
}

// The value, and its pieces between the characters that a program may escape as it prints them.
std::vector<std::string_view> forms_of(std::string_view value) {
    std::vector<std::string_view> forms = {value};
    while (!value.empty()) {
        const std::string_view piece = value.substr(0, value.find_first_of("\n\r\t\"'\\"));
        if (piece.size() >= kShortestPiece) {
            forms.push_back(piece);
        }
        value.remove_prefix(std::min(piece.size() + 1, value.size()));
    }
    return forms;
}

// Each text to hide, with the name of its variable.
std::map<std::string_view, std::string_view> secrets() {
    const Variables all = variables();
    std::map<std::string_view, std::string_view> found;
    for (const auto& variable : all) {
        const std::string_view value = trim(variable.second);
        const auto shows_it = [&](const auto& other) {
            return is_harmless_variable(other.first) &&
                   other.second.find(value) != std::string_view::npos;
        };
        const bool is_switch =
            equal_ignoring_case(value, "true") || equal_ignoring_case(value, "false");
        if (value.size() >= kShortestSecret && !is_switch && std::ranges::none_of(all, shows_it)) {
            for (const std::string_view form : forms_of(value)) {
                found.emplace(form, variable.first);
            }
        }
    }
    return found;
}

}  // namespace

SecretMask::SecretMask() : secrets_(secrets()) {}

std::string SecretMask::masked(std::string_view text, std::size_t offset) const {
    std::vector<std::string_view> owners(text.size());  // The variable that each byte is from.
    for (const auto& [secret, name] : secrets_) {
        for (std::size_t at = text.find(secret); at != std::string_view::npos;
             at = text.find(secret, at + secret.size())) {
            std::ranges::fill(std::span(owners).subspan(at, secret.size()), name);
        }
    }
    std::string result;
    for (std::size_t at = offset; at < text.size(); ++at) {
        if (owners[at].empty()) {
            result += text[at];
        } else if (at == offset || owners[at - 1] != owners[at]) {
            result.append("${").append(owners[at]) += '}';
        }
    }
    return result;
}

std::vector<std::string> clean_environment(std::span<const std::string> passed) {
    std::vector<std::string> kept;
    for (const auto& [name, value] : variables()) {
        if (is_needed(name) || std::ranges::count(passed, name) > 0) {
            kept.push_back(std::string(name).append("=").append(value));
        }
    }
    return kept;
}

}  // namespace tw
