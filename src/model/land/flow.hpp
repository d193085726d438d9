#pragma once

#include "model/land/land_grid.hpp"

namespace corpuscle {

/// The velocity of the medium in each cell, which is the sum of the currents there.
struct Flow {
    Flow(const LandGrid& itsGrid, const Land& land);

    Vec2 inCell(std::size_t cell) const { return {parts[2 * cell], parts[2 * cell + 1]}; }
    Vec2 at(Vec2 place) const { return inCell(grid.cellOf(place)); }

    LandGrid grid;
    std::vector<float> parts; ///< Along x and along y, for one cell after another.
};

} // namespace corpuscle
