// Protogames share links, versions 1 to 5: a whole board in the fragment of an address.
#pragma once

#include <string>
#include <string_view>

#include "project/project.hpp"

namespace tw::protogames {

// The first version to have each thing.
constexpr int kInfiniteLinkVersion = 2;
constexpr int kCountryLinkVersion = 3;
constexpr int kPlayersLinkVersion = 4;
constexpr int kCircleLinkVersion = 5;
constexpr int kLatestLinkVersion = kCircleLinkVersion;

// Protogames refuses links past these.
constexpr std::size_t kMaxLinkBytes = std::size_t{2} << 20;
constexpr int kMaxLinkTiles = 20'000;

// Indices are written in this base.
constexpr int kLinkIndexBase = 36;

// A link is any text that has a `b=` in its fragment.
bool is_share_link(std::string_view text);
Project read_share_link(std::string_view link, const Warn& warn);

// Fails if Protogames could not open the board from a link.
std::string share_link(const Project& project, const Warn& warn);

}  // namespace tw::protogames
