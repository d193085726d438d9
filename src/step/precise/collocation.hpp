#pragma once

#include "model/bodies.hpp"
#include "step/workers.hpp"

#include <array>
#include <span>

namespace corpuscle {

/// A body as the precise solver moves it.
struct Orbiter : Body {
    std::size_t index = 0; ///< Among the particles.
    Vec3 remainder;        ///< What rounding has left out of the position, which a close pass needs.
    Vec3 acceleration;     ///< At the start of the substep.
    double pulls = 0.0;    ///< The sum of the sizes of that acceleration's parts.
};

inline Vec3 wayBetween(const Orbiter& from, const Orbiter& to) {
    return (to.position - from.position) + (to.remainder - from.remainder);
}

/// Gauss-Legendre collocation at eight moments of a substep, which is of order 16. It remembers nothing from one
/// substep to the next, so the bodies are all the state there is.
class Collocation {
public:
    static constexpr std::size_t kNodes = 8;
    using AtNodes = std::array<double, kNodes>;

    /// Moves the bodies through `time`. The first `sources` have mass, and each has its `acceleration` and `pulls`.
    void advance(const Rules& rules, std::span<Orbiter> bodies, std::size_t sources, double time,
                 const Workers& workers);

private:
    void placeNodes(std::span<const Orbiter> bodies, std::size_t axes, double time);
    template <std::size_t Axes>
    void sumPulls(const Rules& rules, std::span<const Orbiter> bodies, std::size_t sources, const Workers& workers);

    /// Each has a value at each node, for each axis of each body.
    std::vector<AtNodes> shifts_; ///< From each body's position.
    std::vector<AtNodes> accelerations_;
    std::vector<AtNodes> sums_; ///< The next accelerations, and after them each further piece's part of those.
};

} // namespace corpuscle
