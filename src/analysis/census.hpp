#pragma once

#include "analysis/creatures.hpp"
#include "analysis/totals.hpp"

namespace corpuscle {

/// Stays with a clump from one census to the next. 0 is no clump.
using ClumpId = std::uint32_t;

/// A count of the world at one moment. It goes by particle id, so it also serves the moments that follow.
class Census {
public:
    Census() = default;

    /// A clump keeps the id that most of its particles had in `previous`. When one splits, the larger part does.
    /// A world with living creatures has no clumps.
    Census(const World& world, const Census& previous);

    const Totals& totals() const { return totals_; }
    const LifeTotals& life() const { return life_; }

    /// The living, or else the clumps.
    std::size_t creatureCount() const { return life_.creatures + clumpCount_; }

    ClumpId clumpOf(ParticleId particle) const { return clumpOfSlot_[particle & (clumpOfSlot_.size() - 1)]; }

private:
    Totals totals_;
    LifeTotals life_;
    std::size_t clumpCount_ = 0;
    ClumpId lastId_ = 0;

    /// By the low bits of the id. Two particles share a slot only after much decay, and then one is miscounted.
    std::vector<ClumpId> clumpOfSlot_{0};
};

} // namespace corpuscle
