// The parts of [LABEL=]SPEC, which is how a user names a bot.
#pragma once

#include <string>
#include <string_view>

namespace tw {

struct BotDescription {
    std::string label;
    std::string spec;
    std::string command;  // If the spec is exec:COMMAND.
};

BotDescription describe_bot(std::string_view description);

}  // namespace tw
