#pragma once

#include "model/land/rocks.hpp"

namespace corpuscle {

/// Names a part of a world that walls close off from the rest. A world without walls is basin 0.
using Basin = std::uint32_t;

/// A gap that is narrower than a cell may count as closed.
class Basins {
public:
    explicit Basins(const Rocks& rocks);

    /// For a place in the rock, that of the way out. A cranny that holds no cell's centre is in none of the others.
    Basin at(Vec2 place) const {
        const std::size_t cell = rocks_.grid().cellOf(place);
        return rocks_.freeWays()[cell] > 0.0F ? ofCell_[cell] : nearRock(place);
    }

private:
    Basin nearRock(Vec2 place) const;

    const Rocks& rocks_;
    std::vector<Basin> ofCell_;
};

} // namespace corpuscle
