#include "step/precise/collocation.hpp"

#include <algorithm>
#include <numeric>

namespace corpuscle {
namespace {

using AtNodes = Collocation::AtNodes;
constexpr std::size_t kNodes = Collocation::kNodes;

/// The roots of the eighth Legendre polynomial, as shares of a substep, and their weights.
constexpr AtNodes kNodeTimes{0.01985507175123188415821957, 0.10166676129318663020422303, 0.23723379504183550709113047,
                             0.40828267875217509753026193, 0.59171732124782490246973807, 0.76276620495816449290886953,
                             0.89833323870681336979577697, 0.98014492824876811584178043};
constexpr AtNodes kWeights{0.05061426814518812957626568, 0.11119051722668723527217800, 0.15685332293894364366898110,
                           0.18134189168918099148257522, 0.18134189168918099148257522, 0.15685332293894364366898110,
                           0.11119051722668723527217800, 0.05061426814518812957626568};

/// The polynomial that is 1 at one node and 0 at the others.
constexpr double basisAt(std::size_t node, double moment) {
    double value = 1.0;
    for (std::size_t other = 0; other < kNodes; ++other) {
        value *= other == node ? 1.0 : (moment - kNodeTimes[other]) / (kNodeTimes[node] - kNodeTimes[other]);
    }
    return value;
}

/// How far a unit of acceleration at one node has moved a body by each node: its basis, integrated twice.
constexpr auto kResponses = [] {
    std::array<AtNodes, kNodes> responses{};
    for (std::size_t cause = 0; cause < kNodes; ++cause) {
        for (std::size_t node = 0; node < kNodes; ++node) {
            const double end = kNodeTimes[node];
            for (std::size_t k = 0; k < kNodes; ++k) {
                responses[cause][node] +=
                    end * end * kWeights[k] * (1.0 - kNodeTimes[k]) * basisAt(cause, end * kNodeTimes[k]);
            }
        }
    }
    return responses;
}();

/// Each pass gains two digits or more, so after a change this small only rounding is left.
constexpr double kSettled = 1e-13;
constexpr int kMostPasses = 12;

/// Adds to a number, and keeps what rounding leaves out.
void addExactly(double& value, double& remainder, double change) {
    change += remainder;
    const double sum = value + change;
    const double taken = sum - value;
    remainder = (value - (sum - taken)) + (change - taken);
    value = sum;
}

} // namespace

void Collocation::advance(const Rules& rules, std::span<Orbiter> bodies, std::size_t sources, double time,
                          const Workers& workers) {
    const std::size_t axes = axesOf(rules);
    accelerations_.resize(bodies.size() * axes);
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        for (std::size_t axis = 0; axis < axes; ++axis) {
            accelerations_[i * axes + axis].fill(bodies[i].acceleration.*kAxes[axis]);
        }
    }
    bool isSettled = rules.g == 0.0;
    for (int pass = 0; pass < kMostPasses && !isSettled; ++pass) {
        placeNodes(bodies, axes, time);
        axes == 2 ? sumPulls<2>(rules, bodies, sources, workers) : sumPulls<3>(rules, bodies, sources, workers);
        isSettled = true;
        for (std::size_t i = 0; i < bodies.size(); ++i) { // The last node is the last to settle.
            double change = 0.0;
            for (std::size_t place = i * axes; place < (i + 1) * axes; ++place) {
                change += std::abs(sums_[place].back() - accelerations_[place].back());
                accelerations_[place] = sums_[place];
            }
            isSettled = isSettled && change <= kSettled * bodies[i].pulls;
        }
    }
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        for (std::size_t axis = 0; axis < axes; ++axis) {
            double gained = 0.0;
            double fallen = 0.0;
            for (std::size_t node = 0; node < kNodes; ++node) {
                const double part = accelerations_[i * axes + axis][node] * kWeights[node];
                gained += part;
                fallen += part * (1.0 - kNodeTimes[node]);
            }
            double& velocity = bodies[i].velocity.*kAxes[axis];
            addExactly(bodies[i].position.*kAxes[axis], bodies[i].remainder.*kAxes[axis],
                       (velocity + fallen * time) * time);
            velocity += gained * time;
        }
    }
}

void Collocation::placeNodes(std::span<const Orbiter> bodies, std::size_t axes, double time) {
    const auto shiftsAlong = [time](const AtNodes& accelerations, double velocity, double remainder) {
        AtNodes shifts{};
        for (std::size_t node = 0; node < kNodes; ++node) {
            double fallen = 0.0;
            for (std::size_t cause = 0; cause < kNodes; ++cause) {
                fallen += kResponses[cause][node] * accelerations[cause];
            }
            shifts[node] = (velocity * kNodeTimes[node] + fallen * time) * time + remainder;
        }
        return shifts;
    };
    shifts_.resize(bodies.size() * axes);
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        for (std::size_t axis = 0; axis < axes; ++axis) {
            shifts_[i * axes + axis] = shiftsAlong(accelerations_[i * axes + axis], bodies[i].velocity.*kAxes[axis],
                                                   bodies[i].remainder.*kAxes[axis]);
        }
    }
}

template <std::size_t Axes>
void Collocation::sumPulls(const Rules& rules, std::span<const Orbiter> bodies, std::size_t sources,
                           const Workers& workers) {
    using Track = std::array<AtNodes, Axes>;
    const std::size_t count = bodies.size();
    const std::size_t pieces = std::clamp<std::size_t>(sources / 32, 1, 16);
    const double softening = rules.softening * rules.softening;
    sums_.assign(pieces * count * Axes, AtNodes{});
    const auto sumPiece = [&](std::size_t piece) {
        AtNodes* const sums = sums_.data() + piece * count * Axes;
        for (std::size_t i = piece; i < sources; i += pieces) {
            Track own{};
            Track felt{};
            std::copy_n(&shifts_[i * Axes], Axes, own.begin());
            std::copy_n(&sums[i * Axes], Axes, felt.begin());
            const double weight = rules.g * bodies[i].mass;
            for (std::size_t j = i + 1; j < count; ++j) {
                const Vec3 way = bodies[j].position - bodies[i].position;
                const double otherWeight = rules.g * bodies[j].mass;
                const AtNodes* const other = &shifts_[j * Axes];
                Track pull; // NOLINT(*-member-init): the loop fills it. Apart, the two loops are vectorised.
                for (std::size_t node = 0; node < kNodes; ++node) {
                    const double x = way.x + (other[0][node] - own[0][node]);
                    const double y = way.y + (other[1][node] - own[1][node]);
                    const double z = way.z + (other[Axes - 1][node] - own[Axes - 1][node]);
                    const double squared = (Axes == 2 ? x * x + y * y : x * x + y * y + z * z) + softening;
                    const double inverseCube = 1.0 / (squared * std::sqrt(squared));
                    pull[Axes - 1][node] = z * inverseCube; // In a plane, y then takes its place.
                    pull[0][node] = x * inverseCube;
                    pull[1][node] = y * inverseCube;
                }
                for (std::size_t axis = 0; axis < Axes; ++axis) {
                    for (std::size_t node = 0; node < kNodes; ++node) {
                        felt[axis][node] += pull[axis][node] * otherWeight;
                        sums[j * Axes + axis][node] -= pull[axis][node] * weight;
                    }
                }
            }
            std::ranges::copy(felt, &sums[i * Axes]);
        }
    };
    pieces == 1 ? sumPiece(0) : workers.forEach(pieces, sumPiece);
    for (std::size_t place = count * Axes; place < sums_.size(); ++place) {
        AtNodes& sum = sums_[place % (count * Axes)];
        std::ranges::transform(sum, sums_[place], sum.begin(), std::plus());
    }
}

} // namespace corpuscle
