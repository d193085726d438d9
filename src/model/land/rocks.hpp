#pragma once

#include "model/land/land_grid.hpp"

#include <span>

namespace corpuscle {

/// The walls of a world, which stop the centres of its particles. They are exact at any thinness and any speed: the
/// grid only says which pieces to look at.
class Rocks {
public:
    Rocks(const LandGrid& grid, const Land& land);

    const LandGrid& grid() const { return grid_; }

    /// From each cell's centre to the rock. Less than 0 inside it. There, and far away, it may be too near 0.
    std::span<const float> distances() const { return distances_; }

    /// For each cell, how far a particle in it can go without meeting rock or the world's edge.
    std::span<const float> freeWays() const { return freeWays_; }

    std::span<const Capsule> capsules() const { return capsules_; }
    /// The indices of those that a way of a cell's side from the cell can meet.
    std::span<const std::uint32_t> capsulesAt(std::size_t cell) const {
        return std::span(listed_).subspan(starts_[cell], starts_[cell + 1] - starts_[cell]);
    }
    double skin() const { return skin_; }
    double halfCell() const { return halfCell_; }

    bool contains(Vec2 place) const;

    /// The share of a way that can be gone before it meets rock. 0 from inside the rock.
    double openShare(Vec2 from, Vec2 way) const;
    bool isOpen(Vec2 from, Vec2 way) const { return isSurelyOpen(from, way) || openShare(from, way) >= 1.0; }

    /// A near place outside the rock, on the same side of a stroke's middle line. The place itself if there is none.
    Vec2 wayOut(Vec2 place) const;

    /// Moves a particle, which bounces off rock and off the world's edges. One that rock has covered first comes out.
    void carry(const Rules& rules, Particles& particles, std::size_t index, Vec2 way) const {
        const Vec2 from = positionOf(particles, index);
        isSurelyOpen(from, way) ? setPosition(particles, index, from + way) : bounce(rules, particles, index, way);
    }

private:
    /// Where a straight way ends.
    struct Stop {
        Vec2 place;
        double share; ///< Of the way.
        Vec2 normal;  ///< Of what stopped it, and 0 if nothing did.
    };

    bool isSurelyOpen(Vec2 from, Vec2 way) const {
        const std::size_t cell = grid_.cellOf(from);
        return std::abs(way.x) + std::abs(way.y) < freeWays_[cell] || passesAll(cell, from, way);
    }
    bool isLocal(std::size_t cell, Vec2 from, Vec2 way) const;
    bool passesAll(std::size_t cell, Vec2 from, Vec2 way) const;
    void spreadDistances();
    void listCapsules();
    Vec2 inWorld(Vec2 place) const;
    Stop shortLeg(std::size_t cell, Vec2 from, Vec2 way) const;
    Stop follow(Vec2 from, Vec2 way, std::optional<Vec2> room) const;
    void bounce(const Rules& rules, Particles& particles, std::size_t index, Vec2 way) const;

    LandGrid grid_;
    double skin_;     ///< Particles turn this far from the rock, so that rounding to floats leaves them outside.
    double halfCell_; ///< From a cell's centre to its corner, with room for rounding.
    std::vector<Capsule> capsules_; ///< Their radii include the skin.
    std::vector<float> distances_;
    std::vector<float> freeWays_;
    std::vector<std::uint32_t> starts_; ///< For each cell, where its part of `listed_` begins.
    std::vector<std::uint32_t> listed_;
};

} // namespace corpuscle
