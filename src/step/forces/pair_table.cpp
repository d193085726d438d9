#include "step/forces/pair_table.hpp"

#include "model/genome.hpp"
#include "model/parameters.hpp"
#include "model/portable_math.hpp"
#include "model/type_table.hpp"

namespace corpuscle {
namespace {

std::array<double, PairTable::kMaxTerms> termsOf(const Rules& rules, double attraction, std::size_t row,
                                                 std::size_t column) {
    const double core = coreDistance(rules, row, column);
    const double range = pairRange(rules, row, column);
    std::array<double, PairTable::kMaxTerms> terms{};
    switch (rules.law) {
    case Law::Lattice: {
        const double peak = 4.0 * rules.gain * blendedEntry(rules, rules.strength, row, column);
        terms[PairTable::kPull] = peak * attraction * core;
        terms[PairTable::kPush] = peak * core * core;
        terms[PairTable::kInverseRangeSquared] = 1.0 / (range * range);
        break;
    }
    case Law::Tent:
        terms[PairTable::kCore] = core;
        terms[PairTable::kRange] = range;
        terms[PairTable::kCoreSlope] = core > 0.0 ? rules.gain * rules.repulsion / core : 0.0;
        terms[PairTable::kTentSlope] = range > core ? rules.gain * attraction * 2.0 / (range - core) : 0.0;
        break;
    case Law::Flat:
        terms[PairTable::kForce] = rules.gain * attraction;
        terms[PairTable::kRangeSquared] = range * range;
        break;
    case Law::None:
        break;
    }
    return terms;
}

} // namespace

PairTable::PairTable(const World& world)
    : types_(world.rules.types.size()), softening_(std::max(world.rules.softening, kLeastSoftening)),
      felt_(types_ * kMaxTerms), exerted_(types_ * kMaxTerms), squaredRanges_(types_),
      attractionTerm_(world.rules.law == Law::Tent ? std::size_t{kTentSlope} : std::size_t{kPull}),
      rivalry_(static_cast<float>(world.rules.lifeCycle.rivalry)) {
    const Matrix attraction = driftedAttraction(world);
    double largestPull = 0.0;
    double largestPush = 0.0;
    for (std::size_t row = 0; row < types_; ++row) {
        for (std::size_t column = 0; column < types_; ++column) {
            const auto terms = termsOf(world.rules, blendedEntry(world.rules, attraction, row, column), row, column);
            for (std::size_t term = 0; term < kMaxTerms; ++term) {
                const auto value = static_cast<float>(terms[term]);
                felt_[column * kMaxTerms + term][row] = value;
                exerted_[row * kMaxTerms + term][column] = value;
            }
            const double range = pairRange(world.rules, row, column);
            squaredRanges_[row][column] = static_cast<float>(kNotNegative.clamp(range * range));
            const auto isMutual = [&](auto lengthOf) {
                return lengthOf(world.rules, row, column) == lengthOf(world.rules, column, row);
            };
            hasMutualShapes_ = hasMutualShapes_ && isMutual(pairRange) && isMutual(coreDistance);
            largestPull = std::max(largestPull, std::abs(terms[kPull]));
            largestPush = std::max(largestPush, std::abs(terms[kPush]));
        }
    }
    constexpr double kNearOverflow = kLargestNumber / 16.0;
    softening_ = std::max(
        {softening_, std::sqrt(largestPull / kNearOverflow), portable::pow(largestPush / kNearOverflow, 1.0 / 3.0)});
    if (world.rules.lifeCycle.enabled && !world.ecosystem.living.empty()) {
        addGenomes(world);
    }
}

/// The term is in proportion to the attraction, and the blend is linear, so a genome's part can be added last.
void PairTable::addGenomes(const World& world) {
    const std::vector<Individual>& living = world.ecosystem.living;
    geneticParts_.resize((living.size() + 1) * types_ * types_);
    Matrix perAttraction(types_, 0.0);
    for (std::size_t cell = 0; cell < types_ * types_; ++cell) {
        perAttraction(cell / types_, cell % types_) =
            termsOf(world.rules, 1.0, cell / types_, cell % types_)[attractionTerm_];
    }
    float* part = &geneticParts_[types_ * types_];
    for (const Individual& one : living) {
        for (std::size_t a = 0; a < types_; ++a) {
            for (std::size_t b = 0; b < types_; ++b) {
                *part++ = static_cast<float>(perAttraction(a, b) * blended(offsetOf(one.genome, a, b),
                                                                           offsetOf(one.genome, b, a),
                                                                           world.rules.asymmetry));
            }
        }
    }
}

} // namespace corpuscle
