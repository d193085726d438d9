#pragma once

#include <corpuscle/simulation.hpp>

namespace corpuscle {

/// The RMS error of `forces` as a share of the RMS force, against sums over all sources in double precision. A large
/// world is judged by a sample of its particles.
double sampledForceError(const World& world, const Forces& forces);

} // namespace corpuscle
