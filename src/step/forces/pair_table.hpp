#pragma once

#include <corpuscle/world.hpp>

#include <array>
#include <span>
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

    /// Whether both directions of every pair have one range and one core.
    bool hasMutualShapes() const { return hasMutualShapes_; }

    /// Whether the life cycle has creatures, each of which has a table of its own.
    bool hasCreatures() const { return !geneticParts_.empty(); }

    /// The one term that a genome changes.
    std::size_t attractionTerm() const { return attractionTerm_; }

    /// What the genome adds to that term, for the force that `receiver` feels from each type. A free one has only
    /// zeros.
    const float* geneticParts(Membership creature, std::size_t receiver) const {
        return &geneticParts_[((creature == kFree ? 0 : std::size_t{creature} + 1) * types_ + receiver) * types_];
    }

    float rivalry() const { return rivalry_; }

    /// All of those parts: the free particles', and then each creature's.
    std::span<const float> allGeneticParts() const { return geneticParts_; }

private:
    void addGenomes(const World& world);

    std::size_t types_;
    double softening_;
    std::vector<Row> felt_;
    std::vector<Row> exerted_;
    std::vector<Row> squaredRanges_;
    std::vector<float> geneticParts_;
    std::size_t attractionTerm_;
    float rivalry_;
    bool hasMutualShapes_ = true;
};

} // namespace corpuscle
