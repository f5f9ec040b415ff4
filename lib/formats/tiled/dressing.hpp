// Dresses any board of squares or hexagons in the tiles of a user's tileset.
#pragma once

#include <filesystem>

#include "formats/tiled/matches.hpp"
#include "formats/tiled/source.hpp"
#include "project/project.hpp"

namespace tw::tiled {

class UserTileset {
public:
    // Fails if the file is no tileset, or has no name that `matches` asks for.
    UserTileset(const std::filesystem::path& path, const Matches& matches);

    // Gives one of the project's areas artwork, or changes the tiles of what it has. The seed
    // chooses among tiles that would all do. Fails if a terrain or an object has no match. Many
    // threads may call this at once.
    void dress(Project& project, Area& area, Seed seed, const Warn& warn) const;

private:
    Geometry geometry_of(const Area& area, const Theme& theme) const;

    std::string file_name_;
    Json bundled_;  // A map of one cell that has the tileset and no layers.
    Source source_;
};

}  // namespace tw::tiled
