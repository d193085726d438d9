#pragma once

#include "sim/creatures.hpp"
#include "sim/totals.hpp"

namespace corpuscle {

/// Stays with a creature from one census to the next. 0 is no creature.
using CreatureId = std::uint32_t;

/// A count of the world at one moment. It goes by particle id, so it also serves the moments that follow.
class Census {
public:
    Census() = default;

    /// A creature keeps the id that most of its particles had in `previous`. When one splits, the larger part does.
    Census(const World& world, const Census& previous);

    const Totals& totals() const { return totals_; }
    std::size_t creatureCount() const { return creatureCount_; }

    CreatureId creatureOf(ParticleId particle) const {
        return creatureOfSlot_[particle & (creatureOfSlot_.size() - 1)];
    }

private:
    Totals totals_;
    std::size_t creatureCount_ = 0;
    CreatureId lastId_ = 0;

    /// By the low bits of the id. Two particles share a slot only after much decay, and then one is miscounted.
    std::vector<CreatureId> creatureOfSlot_{0};
};

} // namespace corpuscle
