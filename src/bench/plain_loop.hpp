#pragma once

#include "model/geometry.hpp"

#include <corpuscle/simulation.hpp>

#include <vector>

namespace corpuscle {

/// The yardstick: the uncut lattice law as a scalar loop over ordered pairs, in double precision, in open space.
class PlainLoop {
public:
    /// Throws Error unless `serves` the world's rules.
    explicit PlainLoop(const World& world);

    static bool serves(const Rules& rules);

    void step();
    Forces forces() const;

private:
    struct Body {
        Vec2 position;
        Vec2 velocity;
        double mass;
        double gamma; ///< The rate at which drag slows it.
        std::size_t type;
    };

    struct Pair {
        double strength;
        double eqDist;
        double attraction;
    };

    Vec2 forceOn(const Body& body) const;

    Rules rules_;
    std::vector<Pair> pairs_; ///< Row by row.
    std::vector<Body> bodies_;
};

} // namespace corpuscle
