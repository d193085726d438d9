#pragma once

#include "model/land/land_grid.hpp"

namespace corpuscle {

/// The velocity of the medium in each cell, which is the sum of the currents there.
struct Flow {
    Flow(const LandGrid& itsGrid, const Land& land);

    Vec2 at(Vec2 place) const {
        const std::size_t cell = grid.cellOf(place);
        return {x[cell], y[cell]};
    }

    LandGrid grid;
    std::vector<float> x;
    std::vector<float> y;
};

} // namespace corpuscle
