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
    accelerations_.resize(bodies.size());
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        accelerations_[i].x.fill(bodies[i].acceleration.x);
        accelerations_[i].y.fill(bodies[i].acceleration.y);
    }
    bool isSettled = rules.g == 0.0;
    for (int pass = 0; pass < kMostPasses && !isSettled; ++pass) {
        placeNodes(bodies, time);
        sumPulls(rules, bodies, sources, workers);
        isSettled = true;
        for (std::size_t i = 0; i < bodies.size(); ++i) { // The last node is the last to settle.
            const double change = std::abs(sums_[i].x.back() - accelerations_[i].x.back()) +
                                  std::abs(sums_[i].y.back() - accelerations_[i].y.back());
            isSettled = isSettled && change <= kSettled * bodies[i].pulls;
            accelerations_[i] = sums_[i];
        }
    }
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        Vec2 gained;
        Vec2 fallen;
        for (std::size_t node = 0; node < kNodes; ++node) {
            const Vec2 part = Vec2{accelerations_[i].x[node], accelerations_[i].y[node]} * kWeights[node];
            gained = gained + part;
            fallen = fallen + part * (1.0 - kNodeTimes[node]);
        }
        Orbiter& body = bodies[i];
        const Vec2 way = (body.velocity + fallen * time) * time;
        addExactly(body.position.x, body.remainder.x, way.x);
        addExactly(body.position.y, body.remainder.y, way.y);
        body.velocity = body.velocity + gained * time;
    }
}

void Collocation::placeNodes(std::span<const Orbiter> bodies, double time) {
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
    shifts_.resize(bodies.size());
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        shifts_[i] = {shiftsAlong(accelerations_[i].x, bodies[i].velocity.x, bodies[i].remainder.x),
                      shiftsAlong(accelerations_[i].y, bodies[i].velocity.y, bodies[i].remainder.y)};
    }
}

void Collocation::sumPulls(const Rules& rules, std::span<const Orbiter> bodies, std::size_t sources,
                           const Workers& workers) {
    const std::size_t count = bodies.size();
    const std::size_t pieces = std::clamp<std::size_t>(sources / 32, 1, 16);
    const double softening = rules.softening * rules.softening;
    sums_.assign(pieces * count, Track{});
    const auto sumPiece = [&](std::size_t piece) {
        Track* const sums = sums_.data() + piece * count;
        for (std::size_t i = piece; i < sources; i += pieces) {
            const Track own = shifts_[i];
            const double weight = rules.g * bodies[i].mass;
            Track felt = sums[i];
            for (std::size_t j = i + 1; j < count; ++j) {
                const Vec2 way = bodies[j].position - bodies[i].position;
                const double otherWeight = rules.g * bodies[j].mass;
                Track pull; // NOLINT(*-member-init): the loop fills it. Apart, the two loops are vectorised.
                for (std::size_t node = 0; node < kNodes; ++node) {
                    const double x = way.x + (shifts_[j].x[node] - own.x[node]);
                    const double y = way.y + (shifts_[j].y[node] - own.y[node]);
                    const double squared = x * x + y * y + softening;
                    const double inverseCube = 1.0 / (squared * std::sqrt(squared));
                    pull.x[node] = x * inverseCube;
                    pull.y[node] = y * inverseCube;
                }
                for (std::size_t node = 0; node < kNodes; ++node) {
                    felt.x[node] += pull.x[node] * otherWeight;
                    felt.y[node] += pull.y[node] * otherWeight;
                    sums[j].x[node] -= pull.x[node] * weight;
                    sums[j].y[node] -= pull.y[node] * weight;
                }
            }
            sums[i] = felt;
        }
    };
    pieces == 1 ? sumPiece(0) : workers.forEach(pieces, sumPiece);
    for (std::size_t i = count; i < sums_.size(); ++i) {
        Track& sum = sums_[i % count];
        std::ranges::transform(sum.x, sums_[i].x, sum.x.begin(), std::plus());
        std::ranges::transform(sum.y, sums_[i].y, sum.y.begin(), std::plus());
    }
}

} // namespace corpuscle
