// Cuts a step's words at those such as `from`, `to` and `over`, each of which begins a clause.
#pragma once

#include <initializer_list>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "edit/commands.hpp"
#include "edit/spread.hpp"

namespace tw {

class Clauses {
public:
    // The clause that stands before any keyword.
    static constexpr std::string_view kFirst{};

    // The first clause is allowed only if kFirst is among the keywords.
    Clauses(EditContext& context, std::span<const std::string> words,
            std::initializer_list<std::string_view> keywords);

    bool has(std::string_view keyword) const { return clauses_.contains(keyword); }

    // These fail if the clause is missing.
    std::span<const std::string> words(std::string_view keyword) const;
    std::vector<Tile> tiles(std::string_view keyword) const;

    // The tiles of the clause `over`, or all if there is none.
    TileMask over() const;

private:
    EditContext& context_;
    std::map<std::string_view, std::span<const std::string>> clauses_;
};

}  // namespace tw
