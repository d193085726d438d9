#pragma once

#include <corpuscle/world.hpp>

#include <span>
#include <string_view>

namespace corpuscle {

/// What a settled world is like. measureInfos() says what each one means. Means over creatures are weighted by their
/// particles, and are 0 in a world that has none. A spacing is that of evenly spread particles.
struct Measures {
    double creatures = 0.0;
    double gathered = 0.0;
    double largest = 0.0;
    double size = 0.0;
    double radius = 0.0;
    double organs = 0.0;
    double layering = 0.0;
    double nesting = 0.0;
    double elongation = 0.0;
    double diversity = 0.0;
    double speed = 0.0;
    double coherence = 0.0;
    double lasting = 0.0;
    double hunted = 0.0; ///< The share of creatures with a fresh bite. It only feeds a score, and has no column.

    bool operator==(const Measures&) const = default;
};

struct MeasureInfo {
    double Measures::* member;
    std::string_view key; ///< Its column in a table.
    double knee;          ///< A value that is neither small nor large. 0 for a share, which runs from 0 to 1.
    std::string_view help;
};

std::span<const MeasureInfo> measureInfos();

/// Measures `world`. `earlier` is the same world some steps before: speed and lasting are taken over that time.
Measures measure(const World& earlier, const World& world);

} // namespace corpuscle
