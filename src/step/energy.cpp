#include "step/energy.hpp"

#include "analysis/totals.hpp"
#include "model/bodies.hpp"
#include "model/needs.hpp"
#include "model/plan.hpp"
#include "model/type_table.hpp"
#include "step/forces/cell_grid.hpp"
#include "step/forces/force_curve.hpp"

#include <fmt/format.h>

#include <numeric>

namespace corpuscle {
namespace {

/// The work done against one pair's force, which is integrated from the solvers' own law so that it is defined once.
class PairPotential {
public:
    /// `farthest` is the longest distance that will be asked for.
    PairPotential(const World& world, TypePair pair, double farthest)
        : range_(pairRange(world.rules, pair.row, pair.column)) {
        const double zeroAt = std::isfinite(range_) ? range_ : coreDistance(world.rules, pair.row, pair.column);
        if (zeroAt <= 0.0) {
            return;
        }
        nearest_ = zeroAt * std::exp(-kSpacing * kNodesInside);
        const double outside = std::isfinite(range_) ? 0.0 : std::log(std::max(farthest / zeroAt, 1.0)) / kSpacing;
        std::vector<float> middles(kNodesInside + 1 + static_cast<std::size_t>(outside));
        for (std::size_t i = 0; i < middles.size(); ++i) {
            middles[i] = representable(nearest_ * std::exp(kSpacing * (static_cast<double>(i) + 0.5)));
        }
        const std::vector<float> pulls = forceCurve(world, pair, middles);
        values_.assign(1, 0.0);
        for (std::size_t i = 0; i < middles.size(); ++i) {
            values_.push_back(values_.back() + kSpacing * middles[i] * pulls[i]);
        }
        std::ranges::transform(values_, values_.begin(),
                               [zero = values_[kNodesInside]](double value) { return value - zero; });
    }

    double at(double distance) const {
        if (distance >= range_) {
            return 0.0;
        }
        const double place = std::log(std::max(distance / nearest_, 1.0)) / kSpacing;
        const std::size_t node = std::min(static_cast<std::size_t>(place), values_.size() - 2);
        return std::lerp(values_[node], values_[node + 1], place - static_cast<double>(node));
    }

private:
    static constexpr double kSpacing = 0.003; ///< Of the logarithm of the distance.
    static constexpr std::size_t kNodesInside = 4096;

    double range_;
    double nearest_ = 0.0;
    std::vector<double> values_;
};

/// The sum of `termsOf(i)` over the particles, with the same bits on any number of threads.
template <class TermsOf>
double sumOver(std::size_t count, const Workers& workers, TermsOf termsOf) {
    std::array<double, 64> sums{};
    workers.forEach(std::min(sums.size(), count / 64 + 1),
                    [&, pieces = std::min(sums.size(), count / 64 + 1)](std::size_t piece) {
                        for (std::size_t i = piece; i < count; i += pieces) {
                            sums[piece] += termsOf(i);
                        }
                    });
    return std::accumulate(sums.begin(), sums.end(), 0.0);
}

/// The depth of one body's well at another, for a g of 1.
double wellOf(const Body& source, const Body& at, const Rules& rules) {
    const Vec3 way = source.position - at.position;
    const double squared = dot(way, way) + rules.softening * rules.softening;
    return squared > 0.0 ? source.mass / std::sqrt(squared) : 0.0;
}

double gravitationalPotential(const World& world, const Workers& workers) {
    std::vector<Body> bodies;
    for (std::size_t i = 0; i < world.particles.size(); ++i) {
        if (world.particles.mass[i] != 0.0F) {
            bodies.push_back(bodyAt(world.particles, i));
        }
    }
    return -world.rules.g * sumOver(bodies.size(), workers, [&](std::size_t i) {
        double sum = 0.0;
        for (std::size_t j = 0; j < i; ++j) {
            sum += wellOf(bodies[j], bodies[i], world.rules);
        }
        return sum * bodies[i].mass;
    });
}

double pairLawPotential(const World& world, const Workers& workers) {
    const Rules& rules = world.rules;
    const Particles& particles = world.particles;
    double farthest = 0.0;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        farthest = std::max(farthest, 2.0 * placeInSpace(particles, i).length());
    }
    std::vector<PairPotential> triangle;
    for (std::size_t row = 0; row < rules.types.size(); ++row) {
        for (std::size_t column = 0; column <= row; ++column) {
            triangle.emplace_back(world, TypePair{static_cast<TypeIndex>(row), static_cast<TypeIndex>(column)},
                                  farthest);
        }
    }
    CellGrid grid;
    grid.build(rules, std::min(longestPairRange(rules), farthest + 1.0), particles, workers);
    return sumOver(particles.size(), workers, [&](std::size_t i) {
        double sum = 0.0;
        grid.forEachRunNear(i, [&](std::uint32_t begin, std::uint32_t end, CellGrid::Image /*image*/) {
            for (const std::uint32_t j : grid.order().subspan(begin, end - begin)) {
                const auto [column, row] = std::minmax(particles.type[i], particles.type[j]);
                sum += j >= i ? 0.0
                              : triangle[row * (row + 1U) / 2 + column].at(
                                    separationInSpace(rules, placeInSpace(particles, i), placeInSpace(particles, j))
                                        .length());
            }
        });
        return sum;
    });
}

} // namespace

std::optional<std::string_view> whyNoPotential(const Rules& rules) {
    if (rules.lifeCycle.enabled) {
        return "creatures do not pull on each other equally";
    }
    return rules.asymmetry == 0.0 || hasSymmetricTable(rules)
               ? std::nullopt
               : std::optional("with asymmetry above 0, two types do not pull on each other equally");
}

std::optional<Energy> energyOf(const World& world, const Workers& workers) {
    if (whyNoPotential(world.rules)) {
        return std::nullopt;
    }
    Energy energy{.kinetic = totalsOf(world).kineticEnergy, .particles = world.particles.size()};
    energy.potential += world.rules.g != 0.0 ? gravitationalPotential(world, workers) : 0.0;
    energy.potential +=
        longestPairRange(world.rules) > 0.0 && !world.particles.empty() ? pairLawPotential(world, workers) : 0.0;
    return energy;
}

Energy energyOfBody(const World& world, std::size_t index) {
    const Body body = bodyAt(world.particles, index);
    const double mass = body.mass > 0.0 ? body.mass : 1.0;
    Energy energy{.kinetic = mass * dot(body.velocity, body.velocity) / 2.0, .particles = 1};
    for (std::size_t i = 0; i < world.particles.size(); ++i) {
        energy.potential -=
            i != index ? world.rules.g * mass * wellOf(bodyAt(world.particles, i), body, world.rules) : 0.0;
    }
    return energy;
}

bool keepsEnergy(const Rules& rules) {
    const bool isFree = rules.drag == 0.0 && rules.maxSpeed == 0.0 && rules.boundary != Boundary::Respawn;
    const bool keepsParticles = !rules.decay && rules.reactions.empty();
    return isFree && keepsParticles && integratorOf(rules) != Integrator::Passes &&
           (rules.drift == 0.0 || rules.law == Law::None) && !whyNoPotential(rules);
}

bool couldBePrecise(const World& world) {
    return !keepsAllDigits(world.rules) && unmetNeed(Feature::Precise, world.rules) == nullptr &&
           world.particles.size() - std::ranges::count(world.particles.mass, 0.0F) <= kMaxPreciseBodies;
}

std::optional<std::string> describeEnergyDrift(const World& world, const Energy& start, const Energy& now) {
    constexpr double kNoticedShare = 0.01;
    // Bodies that start at rest, where the potential is 0, give no scale until they move.
    const double scale = std::max(start.scale(), std::min(now.kinetic, std::abs(now.potential)));
    if (now.particles != start.particles || std::abs(now.total() - start.total()) <= kNoticedShare * scale) {
        return std::nullopt;
    }
    return fmt::format("this world should keep its energy, but that went from {:.6g} to {:.6g}: {}", start.total(),
                       now.total(),
                       couldBePrecise(world) ? "set solver.method to precise, which follows close passes"
                                             : "try a smaller dt, or more softening");
}

} // namespace corpuscle
