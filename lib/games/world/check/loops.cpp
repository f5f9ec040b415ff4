// Finds rules that raise each other's events within one tick, in a loop or too long a chain.

#include <algorithm>

#include "games/world/check/check.hpp"

namespace tw::world {
namespace {

struct RuleEdge {
    int to = 0;
    bool is_certain = false;  // No condition stands in its way.
};

struct RuleNode {
    const Item* item = nullptr;
    int index = 0;
    ItemRule rule;
    std::vector<RuleEdge> edges;
};

// HP can fall below a threshold a second time only if it has risen in between.
bool can_raise(const RuleNode& from, const Clause& action, const RuleNode& to) {
    const Clause& trigger = to.rule.trigger;
    if (action.kind == ClauseKind::Damage) {
        return trigger.kind == ClauseKind::OnHpBelow &&
               std::ranges::count(from.rule.actions, ClauseKind::Heal, &Clause::kind) > 0;
    }
    return action.kind == ClauseKind::SendEvent && trigger.kind == ClauseKind::OnCustomEvent &&
           !action.texts[0].empty() &&
           (trigger.texts[0].empty() || trigger.texts[0] == action.texts[0]) &&
           (from.item == to.item || action.texts[1] == "all");
}

void add_edges(RuleNode& from, std::span<const RuleNode> nodes) {
    bool is_certain = from.rule.conditions.empty();
    for (const Clause& action : from.rule.actions) {
        if (action.kind == ClauseKind::Wait && action.numbers[0] > 0) {
            return;
        }
        is_certain &= action.kind != ClauseKind::GetVariable;
        for (int to = 0; to < std::ssize(nodes) && (action.kind == ClauseKind::SendEvent ||
                                                    action.kind == ClauseKind::Damage);
             ++to) {
            if (can_raise(from, action, nodes[to])) {
                from.edges.push_back({to, is_certain && action.kind == ClauseKind::SendEvent});
            }
        }
    }
}

// Searches the graph of rules depth first. No rule is reported twice.
class LoopSearch {
public:
    LoopSearch(std::span<const RuleNode> nodes, Findings& findings)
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
        } else if (!seen_[node] && path_.size() == kMaxEventDepth) {
            report(path_, fmt::format("raise events more than {} deep", kMaxEventDepth));
        } else if (!seen_[node]) {
            seen_[node] = true;
            path_.push_back(node);
            for (const RuleEdge& edge : nodes_[node].edges) {
                if (edge.is_certain || !certain_only_) {
                    visit(edge.to);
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

    std::span<const RuleNode> nodes_;
    Findings& findings_;
    bool certain_only_ = true;
    std::vector<bool> reported_;
    std::vector<bool> seen_;
    std::vector<int> path_;
};

}  // namespace

void check_loops(const World& world, Findings& findings) {
    std::vector<RuleNode> nodes;
    for (const Item& item : world.items) {
        int index = 0;
        for (ItemRule& rule : readable_rules(item)) {
            nodes.push_back({&item, index++, std::move(rule)});
        }
    }
    for (RuleNode& node : nodes) {
        add_edges(node, nodes);
    }
    LoopSearch search(nodes, findings);
    search.run(true);
    search.run(false);
}

}  // namespace tw::world
