#include "sim/bot.hpp"

namespace tw {
namespace {

Settings no_settings() {
    static const Json none = Json::object();
    return {none, "setting"};
}

}  // namespace

Bot outside_bot(std::string label, std::string command) {
    return {std::move(label), "exec", no_settings(), BotKind::Outside, std::move(command)};
}

Bot script_bot(std::string text, const std::string& source) {
    Bot bot{"script", "script", no_settings(), BotKind::Script};
    bot.script = parse_script(text, source);
    bot.script_text = std::move(text);
    return bot;
}

}  // namespace tw
