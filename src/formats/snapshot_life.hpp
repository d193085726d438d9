#pragma once

#include <corpuscle/world.hpp>

#include <string>
#include <string_view>

// The part of a snapshot that format 2 adds. docs/files.md gives the layout.

namespace corpuscle {

/// Empty for a world that knows nothing of the life cycle.
std::string encodeLife(const World& world);

/// Reads into a world that has its particles. Throws Error if the counts do not fit the bytes.
void decodeLife(std::string_view bytes, World& world);

/// Throws Error on creatures that no run could have led to.
void checkLife(const World& world);

} // namespace corpuscle
