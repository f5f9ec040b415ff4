// A 64-bit fingerprint of a sequence of values, the same on every machine.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace tw {

class Hasher {
public:
    Hasher& add(std::int64_t number);
    Hasher& add(std::span<const std::int64_t> numbers);
    Hasher& add(std::string_view bytes);
    std::uint64_t value() const { return state_; }

private:
    std::uint64_t state_ = 0;
};

// Sixteen hexadecimal digits: as a number, a hash would not survive jq.
std::string hash_text(std::uint64_t hash);

}  // namespace tw
