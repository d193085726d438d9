#include "step/life/jostling.hpp"

#include "model/type_table.hpp"
#include "step/boundary.hpp"
#include "step/life/feeding.hpp"
#include "step/life/nearby.hpp"

namespace corpuscle {
namespace {

// Each of these is a share in a round.
constexpr double kOverlapUndone = 1.5;
constexpr double kDrawnIn = 0.6;        ///< Of the way from held prey to its hunter's centre.
constexpr double kRadiansAligned = 1.0; ///< At a speed of one core a round, across the body.

/// The lighter of two bodies gives way more. None gives way to its hunter or its prey, which is how that is engulfed.
std::vector<Vec3> shovesOf(const World& world, std::span<const CreatureBody> bodies, double share) {
    const double longest = longestReach(bodies);
    const Nearby creatures(world.rules, 2.0 * longest, bodies);
    std::vector<Vec3> shoves(bodies.size());
    for (Membership place = 0; place < bodies.size(); ++place) {
        const CreatureBody& body = bodies[place];
        const double range = longest + body.girth() * body.physique.along;
        creatures.forEachWithin(body.centre, range, [&](Membership other, Vec3 way, double distance) {
            if (distance == 0.0 || preysOn(world, bodies, place, other) || preysOn(world, bodies, other, place)) {
                return;
            }
            const Vec3 unit = way * (1.0 / distance);
            const double overlap = std::max(0.0, body.reachToward(unit) + bodies[other].reachToward(unit) - distance);
            const double yielding =
                static_cast<double>(bodies[other].size) / static_cast<double>(body.size + bodies[other].size);
            if (overlap > 0.0 && creatures.land().isOpenInSpace(body.centre, way)) {
                shoves[place] = shoves[place] - unit * (overlap * share * yielding);
            }
        });
    }
    return shoves;
}

/// The hold is the firmer, the deeper the prey is in the mouth. So one that is only nipped can get away.
Vec3 pullOfJaws(const Rules& rules, const CreatureBody& prey, const CreatureBody& hunter, double share) {
    const Vec3 way = separationInSpace(rules, prey.centre, hunter.centre);
    const double hold =
        kUnitInterval.clamp(1.5 - hunter.physique.toOwn(way).length() / std::max(hunter.girth(), kSmallestPositive));
    return ((hunter.velocity - prey.velocity) * rules.dt + way * share) * hold;
}

} // namespace

std::vector<BodyMove> turnHeadings(World& world, std::span<const CreatureBody> bodies) {
    const Rules& rules = world.rules;
    const double perStep = 1.0 / std::max(static_cast<double>(rules.lifeCycle.roundSteps), 2.0);
    const double fast = corePerRound(rules);
    const std::vector<Vec3> shoves = shovesOf(world, bodies, kOverlapUndone * perStep);
    std::vector<BodyMove> moves(bodies.size());
    for (std::size_t place = 0; place < bodies.size(); ++place) {
        Individual& one = world.ecosystem.living[place];
        const CreatureBody& body = bodies[place];
        auto& [turn, shift] = moves[place];
        shift = shoves[place];
        if (wasBitten(world, one, kRoundsInJaws)) {
            if (const auto hunter = findLiving(world.ecosystem, one.situation.bittenBy)) {
                shift = shift + pullOfJaws(rules, body, bodies[*hunter], kDrawnIn * perStep);
            }
        }
        Situation& situation = one.situation;
        turn = {body.physique.axis, polar(1.0, situation.turn)};
        const Vec3 slip = body.physique.toBody(body.swimming());
        const auto aligned = [&](double speed) {
            return kRadiansAligned * perStep * std::clamp(speed / (fast * body.physique.scale), -1.0, 1.0);
        };
        situation.heading =
            std::remainder(situation.heading + situation.turn + aligned(slip.y), 2.0 * std::numbers::pi);
        if (inSpace(rules)) {
            turn.climb = polar(1.0, situation.climb);
            situation.pitch =
                std::clamp(situation.pitch + situation.climb + aligned(slip.z), -kSteepestPitch, kSteepestPitch);
        }
    }
    return moves;
}

void turnAndJostle(World& world) {
    const Rules& rules = world.rules;
    const std::vector<CreatureBody> bodies = livingCreatures(world).all;
    const std::vector<BodyMove> moves = turnHeadings(world, bodies);
    Particles& particles = world.particles;
    const Landscape land(rules);
    std::vector<double> clear(bodies.size()); // Members nearer to the centre than this cannot meet rock.
    std::ranges::transform(bodies, moves, clear.begin(), [&](const CreatureBody& body, const BodyMove& move) {
        return std::max(0.0, land.clearAround(body.centre.flat()) - move.shift.length());
    });
    for (std::size_t i = 0; i < particles.size(); ++i) {
        if (const Membership owner = particles.creature[i]; owner < bodies.size()) {
            const Vec3 offset = separationInSpace(rules, bodies[owner].centre, placeInSpace(particles, i));
            const Vec3 medium = lifted(bodies[owner].medium);
            setVelocityInSpace(particles, i, moves[owner].turn.of(velocityInSpace(particles, i) - medium) + medium);
            const Vec3 next = moves[owner].turn.of(offset);
            const Vec3 place = bodies[owner].centre + moves[owner].shift + next;
            const bool isClear = dot(offset, offset) < clear[owner] * clear[owner];
            isClear ? setPlaceInSpace(particles, i, place)
                    : land.moveBy(rules, particles, i, moves[owner].shift + next - offset);
        }
    }
    applyBoundary(world, particles, 0, particles.size());
}

} // namespace corpuscle
