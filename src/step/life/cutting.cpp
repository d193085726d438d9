#include "step/life/cutting.hpp"

#include "step/life/dust.hpp"
#include "step/life/fates.hpp"

namespace corpuscle {
namespace {

/// A part lives on if it has this share of the body's full size, which is a little more than it would starve at.
constexpr double kViableShare = 0.3;

/// For each creature, the place of the member that is nearest to its centre. The centre itself may lie in rock.
std::vector<Vec3> heartsOf(const World& world, const CreatureBodies& bodies) {
    std::vector<Vec3> hearts(bodies.all.size());
    std::vector<double> least(bodies.all.size(), HUGE_VAL);
    for (std::size_t i = 0; i < world.particles.size(); ++i) {
        if (const std::uint32_t owner = bodies.ofParticle[i]; owner != kNoCreature) {
            const Vec3 way = separationInSpace(world.rules, bodies.all[owner].centre, placeInSpace(world.particles, i));
            if (dot(way, way) < least[owner]) {
                least[owner] = dot(way, way);
                hearts[owner] = placeInSpace(world.particles, i);
            }
        }
    }
    return hearts;
}

} // namespace

void cutBodies(World& world) {
    const Landscape land(world.rules);
    if (land.rocks() == nullptr) {
        return;
    }
    const CreatureBodies bodies = livingCreatures(world);
    const std::vector<Vec3> hearts = heartsOf(world, bodies);
    std::vector<bool> isBeyond(world.particles.size());
    std::vector<std::size_t> beyond(hearts.size());
    for (std::size_t i = 0; i < isBeyond.size(); ++i) {
        const std::uint32_t owner = bodies.ofParticle[i];
        if (owner != kNoCreature &&
            !land.isOpenInSpace(hearts[owner],
                                separationInSpace(world.rules, hearts[owner], placeInSpace(world.particles, i)))) {
            isBeyond[i] = true;
            ++beyond[owner];
        }
    }
    std::vector<Fate> fates(hearts.size(), Fate::Lives);
    for (std::size_t place = 0; place < fates.size(); ++place) {
        const double viable = kViableShare * fullSize(world.rules, world.ecosystem.living[place].genome);
        const auto smaller = static_cast<double>(std::min(beyond[place], bodies.all[place].size - beyond[place]));
        fates[place] = smaller >= std::max<double>(viable, kSmallestCreature) ? Fate::Divided : Fate::Lives;
    }
    const DustMotion dust(world.rules);
    for (std::size_t i = 0; i < isBeyond.size(); ++i) {
        const std::uint32_t owner = bodies.ofParticle[i];
        if (owner != kNoCreature && fates[owner] == Fate::Lives &&
            isBeyond[i] == (2 * beyond[owner] <= bodies.all[owner].size)) {
            dust.release(world, i);
        }
    }
    dealFates(world, bodies.all, fates, isBeyond);
}

} // namespace corpuscle
