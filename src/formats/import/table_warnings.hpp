#pragma once

#include <corpuscle/world.hpp>

#include <string>

namespace corpuscle {

/// Adds notes that name each setting which will spoil the particles that a table has put into a world. Only with
/// `areBodies` does it take them to be meant for gravity alone.
void warnOfSettings(const World& world, bool areBodies, std::vector<std::string>& notes);

} // namespace corpuscle
