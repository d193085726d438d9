#pragma once

#include <corpuscle/world.hpp>

#include <array>
#include <vector>

namespace corpuscle {

/// The pair law's coefficients for every ordered pair of types in one step, with the live controls applied.
class PairTable {
public:
    /// Lattice: force / distance = (pull - push / p) / p^2, faded by (1 - r^2 inverseRangeSquared)^2.
    enum LatticeTerm : std::uint8_t { kPull, kPush, kInverseRangeSquared };
    /// Tent: the force rises through 0 at the core with coreSlope, and then up and down with tentSlope.
    enum TentTerm : std::uint8_t { kCore, kRange, kCoreSlope, kTentSlope };
    /// Flat: one force throughout the range.
    enum FlatTerm : std::uint8_t { kForce, kRangeSquared };

    static constexpr std::size_t kMaxTerms = 4;
    using Row = std::array<float, kMaxTypes>;

    explicit PairTable(const World& world);

    std::size_t types() const { return types_; }

    /// One term of the force that each type feels from `source`.
    const Row& felt(std::size_t source, std::size_t term) const { return felt_[source * kMaxTerms + term]; }

    /// One term of the force that each type exerts on `receiver`.
    const Row& exerted(std::size_t receiver, std::size_t term) const { return exerted_[receiver * kMaxTerms + term]; }

private:
    std::size_t types_;
    std::vector<Row> felt_;
    std::vector<Row> exerted_;
};

} // namespace corpuscle
