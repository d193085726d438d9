#include "edits/moment.hpp"

#include "step/scheme.hpp"

namespace corpuscle {

Moment momentOf(const World& world, Course course) {
    if (world.step == 0) {
        return {};
    }
    if (course == Course::Nowhere) {
        return {0, "The rules alone do not lead to this moment, since the world was edited on the way, came from a "
                   "saved file or ran on the graphics card."};
    }
    if (course == Course::OnAnyMachine) {
        return {world.step};
    }
    return {world.step, caveatToSharing(world).value_or(
                            "It took the tree solver on the way, so other machines will give it another course.")};
}

} // namespace corpuscle
