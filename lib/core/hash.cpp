#include "core/hash.hpp"

#include <bit>

#include <fmt/core.h>
#include <xxhash.h>

namespace tw {

Hasher& Hasher::add(std::int64_t number) {
    XXH64_canonical_t bytes;
    XXH64_canonicalFromHash(&bytes, static_cast<std::uint64_t>(number));
    state_ = XXH3_64bits_withSeed(&bytes, sizeof bytes, state_);
    return *this;
}

Hasher& Hasher::add(std::span<const std::int64_t> numbers) {
    static_assert(std::endian::native == std::endian::little, "swap the bytes here");
    state_ = XXH3_64bits_withSeed(numbers.data(), numbers.size_bytes(), state_);
    return *this;
}

Hasher& Hasher::add(std::string_view bytes) {
    state_ = XXH3_64bits_withSeed(bytes.data(), bytes.size(), state_);
    return *this;
}

std::string hash_text(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

}  // namespace tw
