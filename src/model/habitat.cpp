#include "model/habitat.hpp"

#include "model/type_table.hpp"

namespace corpuscle {

std::optional<Obstacle> obstacleToLife(const Rules& rules) {
    if (rules.law != Law::Lattice && rules.law != Law::Tent) {
        return Obstacle{rules.law == Law::None ? "gravity alone has no table for creatures to inherit"
                                               : "this law has no core distance to give creatures a size",
                        "interaction.law to lattice or tent"};
    }
    if (hasUnlimitedPairLaw(rules)) {
        return Obstacle{"with unlimited reach, every creature would push on every other",
                        "interaction.reach above 0, such as 5"};
    }
    if (rules.boundary == Boundary::Open || rules.boundary == Boundary::Respawn) {
        return Obstacle{"dust would drift out of a world that neither wraps nor has walls",
                        "world.boundary to wrap or bounce"};
    }
    return std::nullopt;
}

} // namespace corpuscle
