// The step that states what must hold. Each kind of requirement returns what it has measured, or
// throws a Rejection.

#include <algorithm>

#include "core/ranges.hpp"
#include "edit/number_range.hpp"
#include "edit/steps/clauses.hpp"
#include "edit/steps/steps.hpp"

namespace tw {
namespace {

std::int64_t count_different(EditContext& context, std::span<const Tile> tiles) {
    return std::ranges::count(mask_of(context.adjacency(), tiles), 1);
}

Json require_count(EditContext& context, const Step& step) {
    const NumberRange wanted = NumberRange::amount(step.word(0));
    const Clauses clauses(context, step.words_from(1), {Clauses::kFirst, "of"});
    const std::int64_t count = count_different(context, clauses.tiles(Clauses::kFirst));
    const std::int64_t whole =
        !wanted.is_percent ? 0
                           : count_different(context, clauses.has("of") ? clauses.tiles("of")
                                                                        : all_tiles(context));
    if (clauses.has("of") && !wanted.is_percent) {
        fail("\"of\" goes only with a percentage");
    }
    if (!wanted.out_of(whole).contains(count)) {
        throw Rejection(fmt::format("found {}{}, where {} is required", count_of(count, "tile"),
                                    wanted.is_percent ? fmt::format(" of {}", whole) : "",
                                    step.word(0)));
    }
    return count;
}

Json require_connected(EditContext& context, const Step& step) {
    const auto parts =
        connected_parts(context.adjacency(), select_tiles(context, step.words_from(1)));
    if (parts.size() != 1) {
        throw Rejection(fmt::format("the tiles are in {}", count_of(std::ssize(parts), "part")));
    }
    return parts.front().size();
}

// For each tile after `to`, its steps from the nearest after `from`, or kUnreached.
std::vector<std::int64_t> steps_to_targets(EditContext& context, const Step& step) {
    const Clauses clauses(context, step.words_from(1), {"from", "to", "over"});
    const std::vector<Tile> sources = clauses.tiles("from");
    const std::vector<Tile> targets = clauses.tiles("to");
    if (sources.empty() || targets.empty()) {
        throw Rejection(fmt::format("there is no tile to go {}", sources.empty() ? "from" : "to"));
    }
    const Spread found =
        spread_by_steps(context.adjacency(), sources, with_ends(clauses.over(), targets));
    return map_to_vector(targets, [&](Tile tile) { return found.costs[tile]; });
}

Json require_path(EditContext& context, const Step& step) {
    const std::string typed = step.statement.setting("steps").value_or("0..");
    const NumberRange wanted = NumberRange::amount(typed);
    if (wanted.is_percent) {
        fail("steps= is a number or a range, and not a percentage");
    }
    const auto [least, most] = std::ranges::minmax(steps_to_targets(context, step));
    if (least == kUnreached) {
        throw Rejection("there is no path");
    }
    if (!wanted.contains(least) || !wanted.contains(most)) {
        throw Rejection(fmt::format("a path takes {}, where {} is required",
                                    count_of(wanted.contains(least) ? most : least, "step"),
                                    typed));
    }
    return most;
}

Json require_no_path(EditContext& context, const Step& step) {
    if (const std::int64_t most = std::ranges::max(steps_to_targets(context, step));
        most != kUnreached) {
        throw Rejection(fmt::format("there is a path of {}", count_of(most, "step")));
    }
    return true;
}

// A start's share is what lies within some steps of it, or else what is nearer to no other start.
Json require_equal(EditContext& context, const Step& step) {
    const Statement& statement = step.statement;
    const Adjacency& board = context.adjacency();
    const Clauses clauses(context, step.words_from(1), {Clauses::kFirst, "for", "over"});
    const std::vector<Tile> resources = clauses.tiles(Clauses::kFirst);
    const std::vector<Tile> starts = clauses.tiles("for");
    const TileMask is_resource = mask_of(board, resources);
    const TileMask over = with_ends(clauses.over(), resources);
    const std::optional<std::string> sum = statement.setting("sum");
    const std::vector<std::int64_t> worth =
        sum ? numbers_in(context.area(), *sum) : std::vector<std::int64_t>(board.size(), 1);
    const bool has_reach = statement.setting("within").has_value();
    const int reach = statement.integer_setting("within", 0, kMaxTiles, kMaxTiles);
    const Spread nearest = spread_by_steps(board, starts, over);
    std::vector<std::int64_t> shares;
    for (const Tile start : starts) {
        const Spread own = spread_by_steps(board, {&start, 1}, over, reach);
        std::int64_t& share = shares.emplace_back();
        for (const Tile tile : own.order) {
            const bool counts =
                is_resource[tile] != 0 && (has_reach || own.costs[tile] == nearest.costs[tile]);
            share =
                std::clamp(share + (counts ? worth[tile] : 0), -kMaxSafeInteger, kMaxSafeInteger);
        }
    }
    if (shares.empty()) {
        throw Rejection("there is no tile to share among");
    }
    if (const auto [least, most] = std::ranges::minmax(shares);
        most - least > statement.integer_setting("slack", 0, INT32_MAX, 0)) {
        throw Rejection(fmt::format("the shares run from {} to {}", least, most));
    }
    return Json::Array(shares.begin(), shares.end());
}

struct Requirement {
    std::string_view name;
    Syntax syntax;
    Json (*check)(EditContext& context, const Step& step);
};

constexpr std::array<Requirement, 5> kRequirements = {{
    {"AMOUNT", {"AMOUNT TILES... [of TILES...] [as=NAME]", 2, Syntax::kAny}, require_count},
    {"connected", {"connected TILES... [as=NAME]", 2, Syntax::kAny}, require_connected},
    {"path",
     {"path from TILES... to TILES... [over TILES...] [steps=A..B] [as=NAME]", 5, Syntax::kAny},
     require_path},
    {"no-path",
     {"no-path from TILES... to TILES... [over TILES...] [as=NAME]", 5, Syntax::kAny},
     require_no_path},
    {"equal",
     {"equal TILES... for TILES... [over TILES...] [within=N] [sum=LAYER] [slack=N] [as=NAME]", 4,
      Syntax::kAny},
     require_equal},
}};

}  // namespace

void require_step(EditContext& context, const Step& step) {
    const Requirement& kind = NumberRange::parse(step.word(0))
                                  ? kRequirements.front()
                                  : require_named(kRequirements, step.word(0), "requirement");
    kind.syntax.check(step.statement);
    const std::string name = step.statement.setting("as").value_or(join(step.words_from(0), " "));
    context.measured.set(name, kind.check(context, step));
}

}  // namespace tw
