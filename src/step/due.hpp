#pragma once

#include "step/forces/cell_grid.hpp"
#include "step/workers.hpp"

#include <corpuscle/world.hpp>

#include <vector>

namespace corpuscle {

/// A particle whose time has come. Its type's decay counts as one more reaction, which is last and has no condition.
struct Due {
    std::uint32_t index;
    std::uint32_t reaction;
};

/// Those of the world's present step, in order of id. All conditions see the particles as they are now.
std::vector<Due> findDue(const World& world, const Particles& particles, CellGrid& grid, const Workers& workers);

} // namespace corpuscle
