#include "sim/bot_description.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "core/utf8.hpp"

namespace tw {

BotDescription describe_bot(std::string_view description) {
    constexpr std::string_view kExecPrefix = "exec:";
    const std::size_t equals = description.find('=');
    const bool labelled = equals < description.find(':');
    const std::string_view spec = labelled ? description.substr(equals + 1) : description;
    const std::string_view label = labelled ? description.substr(0, equals) : spec;
    if (label.empty() || !is_utf8(label)) {
        fail("the label of bot {} is empty or not UTF-8 text", quote(description));
    }
    BotDescription parts{std::string(label), std::string(spec)};
    if (equal_ignoring_case(spec.substr(0, kExecPrefix.size()), kExecPrefix)) {
        parts.command = trim(spec.substr(kExecPrefix.size()));
        if (parts.command.empty()) {
            fail("bot {} has no command; write exec:COMMAND", quote(description));
        }
    }
    return parts;
}

}  // namespace tw
