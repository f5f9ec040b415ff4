#include "cli/script_flags.hpp"

#include "cli/registry.hpp"

namespace tw::cli {

void add_script_flags(Command& command, ScriptFlags& flags) {
    constexpr int kMostDrafts = 1'000'000'000;
    const auto steps = [] { return describe_commands(edit_language().commands); };
    command
        .option("--set NAME=VALUE", "A value for a parameter of the script", each(flags.parameters))
        .option("--drafts N", "How many drafts a seed may take (default: up to 1000)",
                integer(flags.most_drafts, 1, kMostDrafts))
        .list("steps", steps)
        .list("commands", steps);
}

EditScript read_script(const ScriptFlags& flags, const std::function<void(ScriptSource&)>& add) {
    ScriptSource source(edit_language());
    for (const std::string& assignment : flags.parameters) {
        as_usage_of("--set", [&] { source.set_parameter(assignment); });
    }
    add(source);
    as_usage_of("--set", [&] { source.check_parameters(); });
    if (source.empty()) {
        fail("the script has no steps");
    }
    return EditScript(std::move(source));
}

}  // namespace tw::cli
