#include "cli/map_adapter.hpp"

#include "cli/command.hpp"
#include "cli/registry.hpp"
#include "cli/streams.hpp"

namespace tw::cli {

void MapAdapters::add_flags(Command& command, bool draws) {
    for (const Module& module : modules()) {
        if (module.make_adapter != nullptr) {
            adapters_.emplace_back(module.make_adapter())->add_flags(command, draws);
        }
    }
}

void MapAdapters::refuse_flags(const std::string& other) const {
    for (const auto& adapter : adapters_) {
        const std::string flag = adapter->given_flag();
        refuse_if(!flag.empty(), fmt::format("{} does not go with {}", flag, other));
    }
}

void MapAdapters::adapt(Input& input, const std::optional<std::string>& area) const {
    if (input.recording) {
        refuse_flags("a replay, which looks like the map that was played");
        return;
    }
    for (const auto& adapter : adapters_) {
        adapter->adapt(input, area);
    }
}

}  // namespace tw::cli
