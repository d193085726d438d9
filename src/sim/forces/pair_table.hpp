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

    /// Two particles at one point exert no force. Their separation of 0 sees to that, with no test in the inner loop,
    /// as long as force / distance is finite. So every pair law is softened by this length at least.
    static constexpr double kLeastSoftening = 1e-15;

    explicit PairTable(const World& world);

    std::size_t types() const { return types_; }

    /// The lattice law's: the world's, or the distance at which force / distance nearly overflows, if that is more.
    double softening() const { return softening_; }

    /// One term of the force that each type feels from `source`.
    const Row& felt(std::size_t source, std::size_t term) const { return felt_[source * kMaxTerms + term]; }

    /// One term of the force that each type exerts on `receiver`.
    const Row& exerted(std::size_t receiver, std::size_t term) const { return exerted_[receiver * kMaxTerms + term]; }

    /// The square of the distance within which `receiver` feels each type.
    const Row& squaredRanges(std::size_t receiver) const { return squaredRanges_[receiver]; }

private:
    std::size_t types_;
    double softening_;
    std::vector<Row> felt_;
    std::vector<Row> exerted_;
    std::vector<Row> squaredRanges_;
};

} // namespace corpuscle
