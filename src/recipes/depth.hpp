#pragma once

#include "model/parameters.hpp"

namespace corpuscle {

inline constexpr ParameterInfo kSpaceSwitch{.key = "space",
                                            .label = "Three dimensions",
                                            .help =
                                                "Lifts the world into space, or flattens it. A drag then turns it."};

/// Makes a scene of a plane one of space, or the reverse. A world with a law of finite range gets a box in
/// which a particle has about as many neighbours as before. Returns the factor by which its width has changed.
double setInSpace(Scene& scene, bool isInSpace);

} // namespace corpuscle
