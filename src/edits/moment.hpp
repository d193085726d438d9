#pragma once

#include <corpuscle/world.hpp>

#include <string>

namespace corpuscle {

/// Where a world's scene, spawned and stepped, leads to its present state. It means nothing at step 0.
enum class Course : std::uint8_t { Nowhere, OnThisMachine, OnAnyMachine };

/// What a share line can say of the present.
struct Moment {
    std::uint64_t step = 0; ///< 0 if no line leads here.
    std::string caveat;     ///< A sentence for whoever copies it, or nothing.
};

Moment momentOf(const World& world, Course course);

} // namespace corpuscle
