#include "view/outlines.hpp"

#include "model/type_table.hpp"
#include "step/life/feeding.hpp"
#include "step/life/life_cycle.hpp"
#include "step/life/nearby.hpp"
#include "view/life_look.hpp"

namespace corpuscle {
namespace {

constexpr double kTurn = 2.0 * std::numbers::pi;
constexpr Color kHunterColor = colorFromHex(0xff4d3d);
constexpr Color kWitheredColor = colorFromHex(0x9a958a);
constexpr double kClearance = 0.16; ///< Between the particles and the skin, in cores.

/// From 0 at `from` to 1 at `to`.
double ramp(double value, double from, double to) {
    return kUnitInterval.clamp((value - from) / (to - from));
}

/// A body's shape in the picture. One that points at the camera looks round.
Physique seenFrom(const Attitude& attitude, const Physique& physique) {
    const Vec2 ahead = attitude.flat(physique.fromBody({1.0, 0.0, 0.0}));
    const double share = std::min(dot(ahead, ahead), 1.0);
    return {share > 0.0 ? directionOf(ahead) : Vec2{1.0, 0.0},
            std::sqrt(std::lerp(physique.across * physique.across, physique.along * physique.along, share)),
            physique.across, physique.scale};
}

/// A spoke is a high mean of how far the members lie that way, so a single one makes only a small bump.
void fitSpokes(const World& world, const CreatureBodies& bodies, const Attitude& attitude,
               std::span<Outline> outlines) {
    constexpr double kPower = 12.0;
    const double shareAtTip = inSpace(world.rules) ? 0.0077 : 0.013; // Of an even ball or disc, by that mean.
    std::array<std::array<float, Outline::kSpokes>, 2> directions{};
    for (std::size_t spoke = 0; spoke < Outline::kSpokes; ++spoke) {
        const Vec2 unit = polar(1.0, kTurn * static_cast<double>(spoke) / Outline::kSpokes);
        directions[0][spoke] = static_cast<float>(unit.x);
        directions[1][spoke] = static_cast<float>(unit.y);
    }
    std::vector<std::array<float, Outline::kSpokes>> sums(outlines.size());
    std::vector<std::array<double, kMaxTypes>> outerness(outlines.size());
    for (std::size_t i = 0; i < world.particles.size(); ++i) {
        const std::uint32_t owner = bodies.ofParticle[i];
        if (owner == kNoCreature) {
            continue;
        }
        const CreatureBody& body = bodies.all[owner];
        const Vec3 offset = separationInSpace(world.rules, body.centre, placeInSpace(world.particles, i));
        const Vec2 own = outlines[owner].physique.toOwn(lifted(attitude.flat(offset))).flat();
        const Vec2 near = own * (1.0 / std::max({body.girth(), own.length() / 1.5, kSmallestPositive}));
        outerness[owner][world.particles.type[i]] += dot(near, near);
        for (std::size_t spoke = 0; spoke < Outline::kSpokes; ++spoke) {
            const float out = std::max(0.01F, static_cast<float>(near.x) * directions[0][spoke] +
                                                  static_cast<float>(near.y) * directions[1][spoke]);
            const float fourth = (out * out) * (out * out);
            sums[owner][spoke] += fourth * fourth * fourth;
        }
    }
    const double clearance = kClearance * lifeCore(world.rules);
    for (std::size_t place = 0; place < outlines.size(); ++place) {
        const CreatureBody& body = bodies.all[place];
        std::ranges::transform(sums[place], outlines[place].spokes.begin(), [&](double sum) {
            return body.girth() * std::pow(sum / (shareAtTip * static_cast<double>(body.size + 1)), 1.0 / kPower) +
                   clearance;
        });
        double weights = 0.0; // It takes the colour of the types that lie outermost.
        for (std::size_t type = 0; type < world.rules.types.size(); ++type) {
            const double weight = std::pow(outerness[place][type], 3.0) + kSmallestPositive;
            outlines[place].color =
                blend(outlines[place].color, world.rules.types[type].color, weight / (weights += weight));
        }
    }
}

/// So two halves that have just parted look like one body that pinches in two.
void flattenWhereTheyTouch(const World& world, std::span<const CreatureBody> bodies, const Attitude& attitude,
                           std::span<Outline> outlines) {
    constexpr double kNear = 1.8; // Times the distance at which two touch.
    const double longest = longestReach(bodies);
    const Nearby creatures(world.rules, 2.0 * kNear * longest, bodies);
    for (Membership place = 0; place < bodies.size(); ++place) {
        creatures.forEachWithin(
            bodies[place].centre, 2.0 * kNear * longest, [&](Membership other, Vec3 way, double distance) {
                if (distance > 0.0 && !preysOn(world, bodies, place, other) && !preysOn(world, bodies, other, place)) {
                    const Vec3 outward = directionOf(way);
                    const Vec2 seen = attitude.flat(outward); // The more the side faces the camera, the less it shows.
                    const double own = bodies[place].reachToward(outward);
                    if (const double both = own + bodies[other].reachToward(outward);
                        distance < kNear * both && seen.length() > 0.1) {
                        outlines[place].sides.push_back(
                            {directionOf(seen), std::max(1.08 * distance / both, 0.5) * own / seen.length()});
                    }
                }
            });
    }
}

/// A skin that is pressed to a thin wall must not show beyond it.
void flattenAgainstRocks(const Rocks& rocks, Vec2 centre, Outline& outline) {
    constexpr int kLooks = 16;
    const double longest = outline.longestRadius();
    for (int look = 0; look < kLooks && !rocks.contains(centre); ++look) {
        const Vec2 outward = polar(1.0, kTurn * look / kLooks);
        if (const double share = rocks.openShare(centre, outward * longest); share < 1.0) {
            outline.sides.push_back({outward, 1.1 * std::max(share, 0.1) * longest});
        }
    }
}

void showState(const World& world, const Individual& one, const CreatureBody& body, Outline& outline) {
    const auto size = static_cast<double>(body.size);
    outline.shine = body.size > 0 ? 1.0 : 0.0;
    if (one.parent == 0) { // A founder's skin forms as it draws together.
        outline.shine *=
            ramp(static_cast<double>(world.step - one.born) / static_cast<double>(world.rules.lifeCycle.roundSteps),
                 -1.0, 4.0);
    }
    if (!hasFoodWeb(world.rules)) {
        return;
    }
    outline.thickness = 1.0 + 2.0 * one.genome.armour;
    outline.furrow = ramp(size / static_cast<double>(dividingSize(world, one)), 0.88, 1.0);
    const double wasting = ramp(size / fullSize(world.rules, one.genome), kStarvingShare, 0.22);
    if (isHunter(world.rules, one.genome)) {
        outline.teeth = 1.0;
        outline.color = blend(outline.color, kHunterColor, 0.85);
    }
    if (wasBitten(world, one, kRoundsInJaws)) {
        outline.torn = 0.2 + 0.3 * wasting;
        outline.color = blend(outline.color, Color{}, 0.5);
    } else {
        outline.wrinkles = wasting;
        outline.color = blend(outline.color, kWitheredColor, 0.8 * wasting);
    }
}

/// One that was eaten shrinks away inside its hunter, one that starved shrivels, and any other bursts.
Outline remainsOf(const World& world, const Ending& ending, std::span<const Outline> living, double lag,
                  const Attitude& attitude) {
    const double age = kUnitInterval.clamp((static_cast<double>(world.step - ending.step) - lag) /
                                           static_cast<double>(kRoundsRemembered * world.rules.lifeCycle.roundSteps));
    Outline remains{.centre = {ending.x, ending.y, ending.z},
                    .physique = seenFrom(attitude, {polar(1.0, ending.heading), ending.halfLength, ending.halfWidth}),
                    .pattern = ending.id,
                    .shine = (1.0 - age) * (1.0 - age)};
    if (ending.fate == Fate::Eaten) {
        if (const auto eater = findLiving(world.ecosystem, ending.eater)) {
            remains.centre = remains.centre + separationInSpace(world.rules, remains.centre, living[*eater].centre) *
                                                  ramp(age, 0.0, 0.1);
        }
        remains.spokes.fill(1.2 * (1.0 - age));
        remains.color = blend(Color{}, kHunterColor, age);
        remains.torn = 0.5;
    } else if (ending.fate == Fate::Starved) {
        remains.spokes.fill(1.2 - 0.5 * age);
        remains.color = kWitheredColor;
        remains.wrinkles = 1.0 + age;
    } else {
        remains.spokes.fill(1.15 + 0.9 * std::sqrt(age));
        remains.color = colorFromHex(0xffe2c4);
        remains.torn = 0.3 + 0.6 * age;
    }
    return remains;
}

} // namespace

Vec2 Outline::pointAt(double turns) const {
    const double place = (turns - std::floor(turns)) * kSpokes;
    const auto spoke = [&](std::size_t after) {
        return spokes[(static_cast<std::size_t>(place) + kSpokes - 1 + after) % kSpokes];
    };
    const double t = place - std::floor(place);
    const auto outer = [](double near) { return near * near * near / 6.0; }; // A cubic B-spline's weights.
    const auto inner = [](double far) { return 2.0 / 3.0 - far * far * (1.0 - far / 2.0); };
    double radius = outer(1.0 - t) * spoke(0) + inner(t) * spoke(1) + inner(1.0 - t) * spoke(2) + outer(t) * spoke(3);

    const Vec2 unit{std::cos(kTurn * turns), std::sin(kTurn * turns)};
    radius *= 1.0 - 0.22 * furrow * std::exp(-unit.y * unit.y / 0.08);
    radius *= 1.0 + 0.05 * wrinkles * (std::sin(7.0 * kTurn * turns) + std::sin(10.0 * kTurn * turns + 1.0));
    const Vec2 point = physique.toWorld(lifted(unit * radius)).flat();
    double excess = 1.0;
    for (const Side& side : sides) {
        excess += std::pow(std::max(0.0, dot(point, side.outward)) / side.distance, 10.0);
    }
    return point * std::pow(excess, -0.1);
}

double toothAt(double turns) {
    constexpr double kTeeth = 16.0;
    const double fromTip = std::abs(std::remainder(turns * kTeeth, 1.0));
    return std::max(0.0, 1.0 - 4.0 * fromTip) * (0.22 + 0.1 * std::cos(2.0 * std::numbers::pi * turns));
}

std::vector<Outline> outlinesOf(const World& world, Coloring coloring, double lag, const Attitude& attitude) {
    const CreatureBodies bodies = livingCreatures(world);
    std::vector<Outline> outlines(bodies.all.size());
    for (std::size_t place = 0; place < outlines.size(); ++place) {
        outlines[place].physique = seenFrom(attitude, bodies.all[place].physique);
    }
    fitSpokes(world, bodies, attitude, outlines);
    flattenWhereTheyTouch(world, bodies.all, attitude, outlines);
    const Landscape land(world.rules);
    for (std::size_t place = 0; place < outlines.size(); ++place) {
        const Individual& one = world.ecosystem.living[place];
        const CreatureBody& body = bodies.all[place];
        Outline& outline = outlines[place];
        outline.centre = body.centre - body.velocity * (lag * world.rules.dt);
        outline.pattern = one.id;
        if (land.rocks() != nullptr && !inSpace(world.rules)) {
            flattenAgainstRocks(*land.rocks(), body.centre.flat(), outline);
        }
        showState(world, one, body, outline);
        outline.color = ownColorOf(world, one, coloring).value_or(outline.color);
    }
    for (const Ending& ending : world.ecosystem.ended) {
        if (ending.fate != Fate::Divided) {
            outlines.push_back(remainsOf(world, ending, outlines, lag, attitude));
        }
    }
    return outlines;
}

} // namespace corpuscle
