// Rules that raise each other's events within one tick, round and round.

#include <algorithm>

#include "games/world/check/check.hpp"

namespace tw::world {
namespace {

// A longer chain is as bad as a loop, since play stops at this depth.
constexpr std::size_t kLongestChain = kDeepestEvents;

struct Link {
    int to = 0;
    bool is_certain = false;  // No condition stands in its way.
};

struct Node {
    const Item* item = nullptr;
    int index = 0;
    Rule rule;
    std::vector<Link> links;
};

// HP can fall below a threshold a second time only if it has risen in between.
bool can_raise(const Node& from, const Clause& action, const Node& to) {
    const Clause& trigger = to.rule.trigger;
    if (action.verb == Verb::Damage) {
        return trigger.verb == Verb::OnHpBelow &&
               std::ranges::count(from.rule.actions, Verb::Heal, &Clause::verb) > 0;
    }
    return action.verb == Verb::SendEvent && trigger.verb == Verb::OnCustomEvent &&
           !action.texts[0].empty() &&
           (trigger.texts[0].empty() || trigger.texts[0] == action.texts[0]) &&
           (from.item == to.item || action.texts[1] == "all");
}

void add_links(Node& from, std::span<const Node> nodes) {
    bool is_certain = from.rule.conditions.empty();
    for (const Clause& action : from.rule.actions) {
        if (action.verb == Verb::Wait && action.numbers[0] > 0) {
            return;
        }
        is_certain &= action.verb != Verb::GetVariable;
        for (int to = 0; to < std::ssize(nodes) &&
                         (action.verb == Verb::SendEvent || action.verb == Verb::Damage);
             ++to) {
            if (can_raise(from, action, nodes[to])) {
                from.links.push_back({to, is_certain && action.verb == Verb::SendEvent});
            }
        }
    }
}

// Depth first. No rule is reported twice.
class LoopSearch {
public:
    LoopSearch(std::span<const Node> nodes, Findings& findings)
        : nodes_(nodes), findings_(findings), reported_(nodes.size()) {}

    void run(bool certain_only) {
        certain_only_ = certain_only;
        seen_ = reported_;
        for (int node = 0; node < std::ssize(nodes_); ++node) {
            visit(node);
        }
    }

private:
    void visit(int node) {
        if (const auto first = std::ranges::find(path_, node); first != path_.end()) {
            report({first, path_.end()}, "form an event loop");
        } else if (!seen_[node] && path_.size() == kLongestChain) {
            report(path_, fmt::format("raise events more than {} deep", kLongestChain));
        } else if (!seen_[node]) {
            seen_[node] = true;
            path_.push_back(node);
            for (const Link& link : nodes_[node].links) {
                if (link.is_certain || !certain_only_) {
                    visit(link.to);
                }
            }
            path_.pop_back();
        }
    }

    void report(std::span<const int> chain, std::string_view trouble) {
        if (std::ranges::any_of(chain, [this](int node) { return reported_[node]; })) {
            return;
        }
        std::vector<std::string> titles;
        for (const int node : chain) {
            reported_[node] = true;
            titles.push_back(rule_title(*nodes_[node].item, nodes_[node].index));
        }
        findings_.push_back(
            {fmt::format("these rules {}{}: {}", trouble,
                         certain_only_ ? "" : ", unless a condition ends it", join(titles, ", ")),
             "", !certain_only_});
    }

    std::span<const Node> nodes_;
    Findings& findings_;
    bool certain_only_ = true;
    std::vector<bool> reported_;
    std::vector<bool> seen_;
    std::vector<int> path_;
};

}  // namespace

void check_loops(const World& world, Findings& findings) {
    std::vector<Node> nodes;
    for (const Item& item : world.items) {
        int index = 0;
        for (Rule& rule : readable_rules(item)) {
            nodes.push_back({&item, index++, std::move(rule)});
        }
    }
    for (Node& node : nodes) {
        add_links(node, nodes);
    }
    LoopSearch search(nodes, findings);
    search.run(true);
    search.run(false);
}

}  // namespace tw::world
