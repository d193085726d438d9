#pragma once

#include "analysis/creatures.hpp"

#include <corpuscle/scene.hpp>

#include <algorithm>
#include <array>
#include <vector>

namespace corpuscle {

/// The shape and state of a creature's skin, or of what is left of it. It follows from the world alone.
struct Outline {
    static constexpr std::size_t kSpokes = 16;

    /// The flat side that it has where it presses on a neighbour.
    struct Side {
        Vec2 outward;
        double distance;
    };

    Vec3 centre;
    Physique physique;                    ///< Of its shape in the picture, in whose plane all that follows lies.
    std::array<double, kSpokes> spokes{}; ///< In its own lengths, anticlockwise from its heading.
    std::vector<Side> sides;
    Color color;
    std::uint64_t pattern = 0; ///< Decides where it tears.
    double thickness = 1.0;    ///< Of its rim, as a multiple of the usual.

    // Each of these is from 0 to 1.
    double shine = 1.0;
    double teeth = 0.0;
    double furrow = 0.0;
    double wrinkles = 0.0;
    double torn = 0.0;

    /// From the centre to the skin, so many turns anticlockwise of its heading.
    Vec2 pointAt(double turns) const;

    double longestRadius() const { return 1.2 * std::ranges::max(spokes) * physique.along; }
};

/// How far a hunter's teeth stand out there, as a share of the radius. They are longest at the front.
double toothAt(double turns);

/// Those of the living, and then those of the lately dead, as they were `lag` steps ago.
std::vector<Outline> outlinesOf(const World& world, Coloring coloring, double lag, const Attitude& attitude = {});

} // namespace corpuscle
