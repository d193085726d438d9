#include "edits/moment.hpp"

#include "step/scheme.hpp"

namespace corpuscle {

Moment momentOf(const World& world, bool followsFromScene) {
    if (world.step == 0) {
        return {};
    }
    if (!followsFromScene) {
        return {0, "The rules alone do not lead to this moment, since the world was edited on the way, came from a "
                   "saved file or ran on the graphics card."};
    }
    return {world.step, caveatToSharing(world).value_or("")};
}

} // namespace corpuscle
