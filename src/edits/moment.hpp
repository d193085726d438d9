#pragma once

#include <corpuscle/world.hpp>

#include <string>

namespace corpuscle {

/// What a share line can say of the present.
struct Moment {
    std::uint64_t step = 0; ///< 0 if no line leads here.
    std::string caveat;     ///< A sentence for whoever copies it, or nothing.
};

/// `isUntouched` is that of the world's State.
Moment momentOf(const World& world, bool isUntouched);

} // namespace corpuscle
