#pragma once

#include <corpuscle/scene.hpp>

namespace corpuscle {

/// A random variation of a valid scene, with `seed` as its seed. `distance` runs from 0, which keeps the rules, to 1,
/// which leaves little family likeness. Locked cells stay.
Scene mutate(const Scene& scene, double distance, std::uint64_t seed);

/// The world of `a`, in which about half of the masses and of the pairs of types come from `b`. A cell that either has
/// locked stays as that parent has it, and `a` wins where both have.
Scene cross(const Scene& a, const Scene& b, std::uint64_t seed);

} // namespace corpuscle
