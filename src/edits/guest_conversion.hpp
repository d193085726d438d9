#pragma once

#include <corpuscle/world.hpp>

#include <string>
#include <vector>

// One world has one timestep, one medium and one set of live controls. A guest from another lives as it did if each
// step moves it as before, so its masses, drags and table are converted to keep that.

namespace corpuscle {

/// A creature's world, converted to a host's timestep, medium and controls, which have the same law.
/// The asymmetry is the guest's own where the host's is too low to give its table.
World convertedFor(World guest, const Rules& host);

/// What no conversion can give a guest, each to follow "this world has", as "no drag" does.
std::vector<std::string> lastingDifferences(const Rules& guest, const Rules& host);

/// Gives a world another asymmetry, and changes its tables and genomes so that its forces stay. It must be above 0.
void changeAsymmetryOnly(World& world, double asymmetry);

} // namespace corpuscle
