#pragma once

#include <corpuscle/world.hpp>

#include <string>

namespace corpuscle {

/// What a share line can say of the present.
struct Moment {
    std::uint64_t step = 0; ///< 0 if no line leads here.
    std::string caveat;     ///< A sentence for whoever copies it, or nothing.
};

/// `followsFromScene`: whether the world's scene, spawned and stepped, leads to its present state.
Moment momentOf(const World& world, bool followsFromScene);

} // namespace corpuscle
