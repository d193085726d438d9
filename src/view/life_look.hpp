#pragma once

#include "step/life/dust.hpp"

#include <corpuscle/scene.hpp>

namespace corpuscle {

/// How one particle is drawn.
struct ParticleLook {
    Color color;
    float size = 1.0F; ///< Multiplies its radius.
};

/// Empty unless colour shows creatures or families.
std::optional<Color> ownColorOf(const World& world, const Individual& one, Coloring coloring);

/// What the life cycle adds to the look of a world, in every painter: the newborn flash white, and the dead burst
/// into sparks that fade to faint dust. It follows from the world alone, so any moment can be drawn.
class LifeLook {
public:
    LifeLook(const World& world, Coloring coloring, bool isPaper = false);

    /// `color` is the one that the particle would have without the life cycle.
    ParticleLook of(std::size_t index, Color color) const {
        const Membership owner = world_.particles.membership(index);
        if (owner == kFree) {
            return {color};
        }
        return owner < flashes_.size() ? ofMember(owner, world_.particles.type[index], color)
                                       : ofDust(dust_.freshness(velocityInSpace(world_.particles, index)), color);
    }

    ParticleLook ofMember(Membership owner, TypeIndex type, Color color) const;
    ParticleLook ofDust(double freshness, Color color) const;

private:
    const World& world_;
    DustMotion dust_;
    Color dustColor_;
    std::vector<float> flashes_;   ///< For each living creature, from 1 at its birth to 0.
    std::vector<Color> ownColors_; ///< For each living creature. Empty unless colour shows creatures or families.
};

} // namespace corpuscle
