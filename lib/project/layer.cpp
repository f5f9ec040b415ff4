#include "project/layer.hpp"

#include <algorithm>
#include <limits>

namespace tw {

std::string canonical_layer_name(std::string_view typed) {
    for (const std::string_view name :
         {kTerrainLayer, kObjectLayer, kStartLayer, kItemLayer, kLabelLayer, kCountryLayer,
          kEffectLayer, kTintLayer, kHintLayer, kPathLayer, kSecretLayer}) {
        if (equal_ignoring_case(name, typed)) {
            return std::string(name);
        }
    }
    return std::string(typed);
}

std::string overlay_layer(std::string_view name) {
    return fmt::format("{}{}", kOverlayPrefix, name);
}

std::string fog_layer(int seat) {
    return fmt::format("{}{}", kFogPrefix, seat + 1);
}

Layer::Layer(std::string_view name, int tile_count)
    : name_(name), values_{""}, codes_by_value_{{"", kNone}}, codes_(tile_count, kNone) {}

std::vector<int> Layer::counts() const {
    // Equal codes come in runs, and each increment of one counter would wait for the last.
    constexpr std::size_t kLanes = 8;
    std::vector<int> lanes(values_.size() * kLanes);
    for (std::size_t tile = 0; tile < codes_.size(); ++tile) {
        ++lanes[codes_[tile] * kLanes + tile % kLanes];
    }
    std::vector<int> totals(values_.size());
    for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
        totals[lane / kLanes] += lanes[lane];
    }
    return totals;
}

bool Layer::has_values() const {
    return std::ranges::any_of(codes_, [](Code code) { return code != kNone; });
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

Layer::Code Layer::code_for_number(std::int64_t number) {
    hold_numbers();
    return number == 0 ? kNone : code_for(std::to_string(number));
}

std::vector<std::int64_t> Layer::numbers() const {
    std::vector<std::int64_t> numbers(values_.size());
    for (std::size_t code = 1; code < values_.size(); ++code) {
        const std::optional<std::int64_t> number = parse_integer(values_[code]);
        if (!number) {
            fail("the layer {} should hold whole numbers, but has {}", quote(name_),
                 quote(values_[code]));
        }
        numbers[code] = *number;
    }
    return numbers;
}

Json Layer::value_json(Code code) const {
    if (code == kNone) {
        return {};
    }
    const auto number = holds_numbers_ ? parse_integer(values_[code]) : std::nullopt;
    return number ? Json(*number) : Json(values_[code]);
}

Json Layer::exported_json(Code code) const {
    const auto seat = name_ == kStartLayer ? parse_integer(values_[code]) : std::nullopt;
    return seat ? Json(*seat) : value_json(code);
}

void Layer::clear() {
    std::ranges::fill(codes_, kNone);
}

}  // namespace tw
