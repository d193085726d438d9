#pragma once

#include <corpuscle/scene.hpp>
#include <corpuscle/world.hpp>

namespace corpuscle {

/// The force between a pair of types against their distance, in both directions. Dragging it changes the pair.
class ForceCurve {
public:
    /// `running` gives the moment at which drifting rules are drawn.
    void draw(Rules& rules, TypePair pair, const World& running);

private:
    // The axes stay as they are during a drag, or the curve would not seem to move.
    float farthest_ = 1.0F;
    float strongest_ = 1.0F;
};

} // namespace corpuscle
