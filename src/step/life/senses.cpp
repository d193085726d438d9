#include "step/life/senses.hpp"

#include "model/type_table.hpp"
#include "step/life/feeding.hpp"
#include "step/life/nearby.hpp"

#include <algorithm>

namespace corpuscle {
namespace {

// How much each counts against food.
constexpr double kWeightOfFear = 3.0;
constexpr double kWeightOfKin = 0.5;
constexpr double kWeightOfWalls = 3.0;

constexpr double kSightOfWalls = 0.5;        ///< As a share of its sight.
constexpr double kSightOfWallsInSpace = 0.2; ///< With six walls near, they would all keep to the middle.
constexpr double kRadiansPerRound = 0.6;     ///< The most that a round body of the usual size turns.

/// Sums the directions to things, each weighted by 1 / distance.
struct Bearing {
    void add(std::uint32_t index, Vec3 way, double distance) {
        sum = sum + way * (distance > 0.0 ? 1.0 / (distance * distance) : 0.0);
        if (distance < least) {
            least = distance;
            nearest = index;
            toNearest = way;
        }
    }

    Vec3 sum;
    Vec3 toNearest;
    double least = HUGE_VAL;
    std::optional<Membership> nearest;
};

/// It feels for rock in a few directions from its heading. Each that meets some pushes it back, the more the nearer.
Vec2 awayFromRocks(const Rocks& rocks, const CreatureBody& body, double sight) {
    constexpr int kFeelers = 8;
    const Vec2 turn = polar(1.0, 2.0 * std::numbers::pi / kFeelers);
    Vec2 sum;
    double strongest = 0.0;
    Vec2 feeler = body.physique.axis;
    for (int count = 0; count < kFeelers; ++count, feeler = turned(feeler, turn)) {
        const double push = 1.0 - rocks.openShare(body.centre.flat(), feeler * sight);
        sum = sum - feeler * push;
        strongest = std::max(strongest, push);
    }
    return sum * (strongest / std::max(sum.length(), 1.0));
}

/// Among rocks, each line of sight costs much. So it looks along only a few of those that may be blocked, each of which
/// stands for several.
Vec3 towardDust(const Nearby& dust, Vec3 place, double sight) {
    constexpr std::size_t kMostLooks = 10;
    const double clear = dust.land().clearAround(place.flat());
    Bearing seen;
    std::vector<Vec3> doubtful;
    dust.forEachWithin(place, sight, [&](std::uint32_t index, Vec3 way, double distance) {
        distance < clear ? seen.add(index, way, distance) : doubtful.push_back(way);
    });
    const std::size_t stride = doubtful.size() / kMostLooks + 1;
    for (std::size_t index = 0; index < doubtful.size(); index += stride) {
        if (const Vec3 way = doubtful[index]; dust.land().isOpenInSpace(place, way)) {
            seen.add(0, way * static_cast<double>(stride), way.length());
        }
    }
    return seen.sum;
}

Vec3 awayFromEdges(const Rules& rules, Vec3 place, double sight) {
    Vec3 away;
    for (std::size_t axis = 0; axis < axesOf(rules) && rules.boundary == Boundary::Bounce; ++axis) {
        const double gap = rules.*kSizes[axis] / 2.0 - std::abs(place.*kAxes[axis]);
        away.*kAxes[axis] = -std::copysign(std::max(0.0, 1.0 - gap / sight), place.*kAxes[axis]);
    }
    return away;
}

} // namespace

std::vector<Outlook> outlooksOf(const World& world, std::span<const CreatureBody> bodies) {
    const Rules& rules = world.rules;
    const std::vector<Individual>& living = world.ecosystem.living;
    const double usualSight = rules.lifeCycle.sight * lifeCore(rules);
    std::vector<Outlook> outlooks(bodies.size());
    double longest = 0.0;
    for (std::size_t place = 0; place < bodies.size(); ++place) {
        longest = std::max(longest, outlooks[place].sight = usualSight * std::sqrt(bodies[place].physique.scale));
    }
    const Landscape land(rules);
    const Nearby dust(world, longest, kDust);
    const Nearby creatures(rules, longest, bodies);
    for (Membership place = 0; place < bodies.size() && longest > 0.0; ++place) {
        Outlook& outlook = outlooks[place];
        const Genome& genome = living[place].genome;
        Bearing food;
        Bearing hunters;
        Bearing kin;
        creatures.forEachInSight(bodies[place].centre, outlook.sight, [&](Membership other, Vec3 way, double distance) {
            if (living[other].family == living[place].family) {
                kin.add(other, way, distance);
            } else if (preysOn(world, bodies, place, other)) {
                food.add(other, way, distance);
            } else if (preysOn(world, bodies, other, place)) {
                hunters.add(other, way, distance);
            }
        });
        outlook.prey = food.nearest;
        outlook.hunter = hunters.nearest;
        if (!isHunter(rules, genome)) {
            food.sum = towardDust(dust, bodies[place].centre, outlook.sight);
        }
        const double danger = std::max(0.0, 1.0 - hunters.least / outlook.sight);
        outlook.forFood = directionOf(outlook.prey ? food.toNearest : food.sum) * genome.food;
        outlook.fromHunters = directionOf(hunters.sum) * (-kWeightOfFear * danger * genome.fear);
        outlook.forKin = directionOf(kin.sum) * (kWeightOfKin * genome.kin);
        const double sightOfWalls = (inSpace(rules) ? kSightOfWallsInSpace : kSightOfWalls) * outlook.sight;
        const Vec3 fromRocks =
            land.rocks() != nullptr ? lifted(awayFromRocks(*land.rocks(), bodies[place], sightOfWalls)) : Vec3{};
        outlook.fromWalls = (awayFromEdges(rules, bodies[place].centre, sightOfWalls) + fromRocks) * kWeightOfWalls;
    }
    return outlooks;
}

void steer(World& world, std::span<const CreatureBody> bodies) {
    const std::vector<Outlook> outlooks = outlooksOf(world, bodies);
    for (std::size_t place = 0; place < bodies.size(); ++place) {
        const Physique& physique = bodies[place].physique;
        const Vec3 wish = outlooks[place].wish();
        const double most = kRadiansPerRound / std::max(physique.along, 0.5) * std::min(1.0, wish.length());
        const auto inEachStep = [&](double angle) {
            return std::clamp(angle, -most, most) / static_cast<double>(world.rules.lifeCycle.roundSteps);
        };
        Situation& situation = world.ecosystem.living[place].situation;
        situation.turn =
            inEachStep(portable::atan2(cross(physique.axis, wish.flat()), dot(physique.axis, wish.flat())));
        if (physique.isSolid) {
            const double wanted =
                std::clamp(portable::atan2(wish.z, wish.flat().length()), -kSteepestPitch, kSteepestPitch);
            situation.climb = inEachStep(wanted - situation.pitch);
        }
    }
}

} // namespace corpuscle
