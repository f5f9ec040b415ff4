// A project while a script edits it. Whatever would cost the whole board at each command is worked
// out once and kept here, so that a command costs only what it touches.

#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "edit/language.hpp"
#include "edit/symmetry.hpp"
#include "grid/adjacency.hpp"

namespace tw {

// A module's own form of its part of the project, which is kept from one command to the next.
class WorkingCopy {
public:
    virtual ~WorkingCopy() = default;
    virtual void store(Project& project) = 0;
};

// Keeps the tables of the last grid, which all seeds of a script usually share. Many threads may
// use it at once.
class AdjacencyCache {
public:
    std::shared_ptr<const Adjacency> of(const std::shared_ptr<const Grid>& grid);

private:
    std::mutex mutex_;
    std::shared_ptr<const Adjacency> last_;
};

class EditContext {
public:
    EditContext(Project edited, const LayerValues& names, AdjacencyCache& cache)
        : project(std::move(edited)), layer_values(names), adjacency_cache_(cache) {}

    Project project;
    const LayerValues& layer_values;
    std::size_t area_index = 0;
    Symmetry symmetry;
    std::unique_ptr<WorkingCopy> working_copy;
    Json measured = Json::object();  // What the requirements have found so far.

    Seed script_seed = 0;
    bool is_generator = false;

    Area& area() { return project.areas[area_index]; }
    const Grid& grid() { return *area().grid; }
    Addresses addresses() { return {area(), project.theme, rings()}; }
    RingCache& rings() { return facts().rings; }
    const Adjacency& adjacency();
    const Orbits& orbits();

    // The random numbers of the current step.
    Random& random() {
        has_used_chance_ = true;
        return random_;
    }
    void begin_step(Random stream) { random_ = stream; }
    bool has_used_chance() const { return has_used_chance_; }

    // Whether the project would take the script's seed as its own, if the script ended now.
    bool takes_seed() const { return is_generator || has_used_chance_; }

    // The area's lines. Its own list is out of date until flush().
    std::set<Line>& lines();

    // All copies of the tiles under the symmetry, each once, copy by copy.
    std::vector<Tile> images(std::span<const Tile> tiles);

    // The symmetries, as scripts spell them, that the whole board is known to have.
    std::set<std::vector<std::string>>& known_symmetries() { return facts().symmetries; }

    // Gives an infinite board these cells beside its drawn ones. They go again in flush().
    void extend_board(std::vector<Cell> cells);

    // Brings `project` up to date with all that is kept here.
    void flush();

private:
    // They hold for as long as the area keeps its grid.
    struct GridFacts {
        std::shared_ptr<const Grid> grid;
        RingCache rings;
        std::set<std::vector<std::string>> symmetries;
        std::vector<bool> marks;  // All false between calls.
        std::shared_ptr<const Adjacency> adjacency;
        std::optional<Orbits> orbits;
        Symmetry symmetry_of_orbits;
    };

    GridFacts& facts();
    void store_lines();

    AdjacencyCache& adjacency_cache_;
    Random random_{0};
    bool has_used_chance_ = false;

    // By area.
    std::map<std::size_t, GridFacts> facts_;
    std::map<std::size_t, std::set<Line>> lines_;
    std::set<std::size_t> extended_;
};

}  // namespace tw
