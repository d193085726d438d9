#pragma once

#include <corpuscle/world.hpp>

#include <memory>
#include <span>
#include <string>

// The earlier moments that a picture's trails were drawn from. Only their particles are kept, and the rest is the
// present world's.

namespace corpuscle {

/// As many of them as fit in a few megabytes, evenly spread, and oldest first.
std::vector<std::string> encodeTrail(std::span<const std::shared_ptr<const World>> moments, const World& present);

/// Throws Error on moments that are damaged, or are not in order before the present.
std::vector<std::shared_ptr<const World>> decodeTrail(std::span<const std::string_view> moments, const World& present);

} // namespace corpuscle
