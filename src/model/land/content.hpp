#pragma once

#include "model/validation.hpp"

#include <bitset>
#include <mutex>

namespace corpuscle {

class LandMap;

struct Land::Content {
    std::vector<Stroke> strokes;
    std::optional<Problem> problem; ///< Found once, since every step validates its rules.
    std::bitset<3> kinds;           ///< By Terrain.
    std::size_t points = 0;

    /// Weak, or a timeline would keep the map of every land that its world has had.
    mutable std::weak_ptr<const LandMap> map;
    mutable std::mutex mapMutex;
};

} // namespace corpuscle
