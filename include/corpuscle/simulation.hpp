#pragma once

#include <corpuscle/world.hpp>

#include <memory>
#include <vector>

namespace corpuscle {

/// The force on each particle, in the order of the particles.
struct Forces {
    std::vector<float> x;
    std::vector<float> y;
    std::vector<float> z; ///< Empty in a plane.
};

/// Steps a world. The result has the same bits on any number of threads.
class Simulation {
public:
    /// `threads` = 0 uses every core.
    explicit Simulation(World world, int threads = 0);
    Simulation(Simulation&& other) noexcept;
    Simulation& operator=(Simulation&& other) noexcept;
    ~Simulation();

    /// Anything in the world may be changed between steps.
    World& world() { return world_; }
    const World& world() const { return world_; }

    /// Advances by Rules::dt. Throws Error, and leaves the world as it was, if the world is invalid or the step would
    /// make a value infinite.
    void step();

    /// The pair law plus gravity, without drag, at the present positions. Throws Error as `step` does.
    Forces forces();

    /// Whether Rules::maxParticles held back a decay or a reaction in the last step.
    bool decayIsCapped() const { return decayIsCapped_; }
    /// How many particles each reaction changed in the last step.
    const std::vector<std::size_t>& firings() const { return firings_; }

private:
    struct Stages;

    World world_;
    std::unique_ptr<Stages> stages_;
    bool decayIsCapped_ = false;
    std::vector<std::size_t> firings_;
};

} // namespace corpuscle
