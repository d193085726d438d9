#include "model/drift.hpp"

#include "model/random.hpp"

#include <cmath>

namespace corpuscle {

Matrix driftedAttraction(const World& world) {
    Matrix attraction = world.rules.attraction;
    if (world.rules.drift == 0.0) {
        return attraction;
    }
    const double turns = static_cast<double>(world.step) / world.rules.driftSteps;
    const auto turn = static_cast<std::uint64_t>(turns);
    const double progress = turns - std::floor(turns);
    const double eased = progress * progress * (3.0 - 2.0 * progress);
    for (std::size_t row = 0; row < attraction.size(); ++row) {
        for (std::size_t column = 0; column < attraction.size(); ++column) {
            const auto offsetAt = [&](std::uint64_t at) {
                return at == 0 ? 0.0 : Random(world.seed, at, row * kMaxTypes + column, Purpose::Drift).uniform(-1, 1);
            };
            attraction(row, column) += world.rules.drift * std::lerp(offsetAt(turn), offsetAt(turn + 1), eased);
        }
    }
    return attraction;
}

} // namespace corpuscle
