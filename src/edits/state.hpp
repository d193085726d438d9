#pragma once

#include "edits/journey.hpp"

namespace corpuscle {

/// All that the sandbox needs to go on from one moment.
struct State {
    Origin origin;
    World world;
    Hand hand;
    Epoch epoch = 0;
    Journey journey;

    bool operator==(const State&) const = default;
};

/// An earlier moment of a world, from which its later ones can be replayed.
struct Waypoint {
    std::shared_ptr<const State> state;
    std::optional<std::uint64_t> editedAt; ///< The step at which replay must stop, if that is before the next one.
};

} // namespace corpuscle
