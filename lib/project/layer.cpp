#include "project/layer.hpp"

#include <limits>

namespace tw {

Layer::Layer(std::string_view name, int tile_count)
    : name_(name), values_{""}, codes_by_value_{{"", kNone}}, codes_(tile_count, kNone) {}

std::vector<int> Layer::counts() const {
    std::vector<int> totals(values_.size());
    for (const Code code : codes_) {
        ++totals[code];
    }
    return totals;
}

Layer::Code Layer::code_for(std::string_view value) {
    if (const auto found = codes_by_value_.find(value); found != codes_by_value_.end()) {
        return found->second;
    }
    constexpr Code kLastCode = std::numeric_limits<Code>::max();
    if (values_.size() > kLastCode) {
        fail("the layer {} is over the limit of {}", quote(name_),
             count_of(kLastCode, "different value"));
    }
    const auto code = static_cast<Code>(values_.size());
    values_.emplace_back(value);
    codes_by_value_.emplace(value, code);
    return code;
}

}  // namespace tw
