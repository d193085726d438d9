#pragma once

#include "view/dots.hpp"

#include <array>

// What decides a dot's colour and size, for the processor and for shaders/particle.vert alike.

namespace corpuscle {

/// Of the types that are not highlighted.
inline constexpr double kDimShine = 0.055;

/// The colour that a particle has without the life cycle.
class Colorer {
public:
    using Ramp = std::array<Color, 64>;

    Colorer(const World& world, const DotStyle& style);

    Color colorOf(std::size_t index) const {
        if (style_.coloring == Coloring::Speed) {
            const double speed = velocityInSpace(world_.particles, index).length();
            return ramp_[static_cast<std::size_t>(speed / (speed + typicalSpeed_) *
                                                  static_cast<double>(ramp_.size() - 1))];
        }
        return style_.coloring == Coloring::Creature ? colorOfClump(index)
                                                     : world_.rules.types[world_.particles.type[index]].color;
    }

    const Ramp& ramp() const { return ramp_; }
    double typicalSpeed() const { return typicalSpeed_; }

private:
    Color colorOfClump(std::size_t index) const;

    const World& world_;
    const DotStyle& style_;
    double typicalSpeed_ = 1.0; ///< It gets the middle of the ramp.
    Ramp ramp_;
};

/// The least radius of each body, in pixels. It falls so slowly with mass that a sun and a moon both show.
struct Markers {
    static constexpr double kLeastShare = 0.25;
    static constexpr double kPower = 1.0 / 14.0;

    Markers(const Camera& camera, const DotStyle& style, double heaviestMass)
        : largest(style.markerSize * std::min(camera.pixels.x, camera.pixels.y)), heaviest(heaviestMass) {}

    double radiusFor(double mass) const {
        return heaviest > 0.0 ? largest * std::max(kLeastShare, std::pow(mass / heaviest, kPower)) : largest;
    }

    double largest;
    double heaviest;
};

/// All of a world's colours, as texels for a shader to look up. In order: the types, the ramp of speeds, and then
/// looks: of dust from stale to fresh, and of each type in each creature. A look takes two, which are what it makes of
/// black and of white. The first one's alpha is the size, in 1/128.
struct LookTable {
    static constexpr std::size_t kDustLooks = 64;
    static constexpr std::size_t kRowTexels = 1024;

    LookTable(const World& world, const Colorer& colorer, const DotStyle& style);

    std::vector<std::array<std::uint8_t, 4>> texels; ///< Whole rows.
};

} // namespace corpuscle
