#include "edit/number_range.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace tw {

std::optional<NumberRange> NumberRange::parse(std::string_view text) {
    const NumberRange all;
    const bool has_percent = text.ends_with('%');
    text.remove_suffix(has_percent ? 1 : 0);
    const std::size_t dots = text.find("..");
    const std::string_view first = text.substr(0, dots);
    const std::string_view last = dots == std::string_view::npos ? text : text.substr(dots + 2);
    const std::optional<std::int64_t> from = first.empty() ? all.low : parse_integer(first);
    const std::optional<std::int64_t> to = last.empty() ? all.high : parse_integer(last);
    if (!from || !to || *from > *to || (first.empty() && last.empty())) {
        return std::nullopt;
    }
    return NumberRange{*from, *to, has_percent};
}

NumberRange NumberRange::amount(std::string_view text) {
    const std::optional<NumberRange> range = parse(text);
    if (!range || text.starts_with('-') || range->high < 0) {
        fail("expected an amount such as 3, 3..5, 3.. or 20%, found {}", quote(text));
    }
    return {std::max<std::int64_t>(range->low, 0), range->high, range->is_percent};
}

NumberRange NumberRange::out_of(std::int64_t whole) const {
    constexpr std::int64_t kAll = 100;
    const auto share = [&](std::int64_t percent) {
        return (std::min(percent, 2 * kAll) * whole + kAll / 2) / kAll;
    };
    return is_percent ? NumberRange{share(low), share(high)} : *this;
}

int NumberRange::draw(Random& random, std::int64_t available) const {
    const NumberRange counts = out_of(available);
    if (available < counts.low) {
        throw Rejection(fmt::format("{} needed, but there is room for {}",
                                    count_of(counts.low, "place"), available));
    }
    return random.between(static_cast<int>(counts.low),
                          static_cast<int>(std::min(counts.high, available)));
}

}  // namespace tw
