#include "play/facts.hpp"

#include "analysis/totals.hpp"
#include "history/annals.hpp"
#include "history/naming.hpp"
#include "model/bodies.hpp"
#include "step/life/life_cycle.hpp"
#include "text/numbers.hpp"
#include "text/quantities.hpp"
#include "view/creature_words.hpp"

#include <fmt/core.h>

namespace corpuscle {

FamilyTitle titleOf(const World& world, const NaturalHistory& present, CreatureId family) {
    const Species* species = findSpecies(present, family);
    const Family* living = findFamily(world.history, family);
    return {species != nullptr ? species->name : "Unnamed family", familyColor(present, family),
            species == nullptr && living != nullptr ? namedFrom(present, living->source) : species, species != nullptr};
}

std::pair<std::string, std::string_view> portrayalOf(const World& world, Membership place) {
    const Genome& genome = world.ecosystem.living[place].genome;
    const std::vector<CreatureBody> bodies = livingCreatures(world).all;
    const std::string kind = kindOf(world.rules, genome, isHunter(world.rules, genome));
    return {fmt::format("{} {},", kind.starts_with('a') ? "An" : "A", kind),
            doingOf(world, bodies, place, outlooksOf(world, bodies)[place])};
}

std::vector<Fact> factsOfCreature(const World& world, Membership place, const CreatureBody& body) {
    const Individual& one = world.ecosystem.living[place];
    return {{"Age", withCommas(world.step - one.born) + " steps"},
            {"Generation", withCommas(one.generation)},
            {"Speed", briefly(body.velocity.length())},
            {"Size", fmt::format("{} of {}", withCommas(body.size), withCommas(dividingSize(world, one))),
             "Its particles, and the count at which it divides."}};
}

std::optional<Orbit> shownOrbit(const World& world, std::size_t index) {
    return world.rules.law == Law::None ? orbitOf(world, index) : std::nullopt;
}

std::vector<std::size_t> namedBodies(const World& world) {
    constexpr std::size_t kCrowd = 100'000;
    const Particles& particles = world.particles;
    if (particles.size() > kCrowd) {
        return {};
    }
    const std::vector<std::size_t> populations = totalsOf(world).populations;
    std::vector<std::size_t> named;
    for (std::size_t index = 0; index < particles.size(); ++index) {
        if (populations[particles.type[index]] == 1 || world.names->contains(particles.id[index])) {
            named.push_back(index);
        }
    }
    std::ranges::sort(named, {}, [&](std::size_t index) { return particles.id[index]; });
    return named;
}

std::vector<Fact> factsOfParticle(const World& world, const View& view, std::size_t index) {
    std::vector<Fact> facts{{"Speed", speedInWords(view, velocityInSpace(world.particles, index).length())}};
    if (view.kilograms > 0.0) {
        facts.push_back({"Mass", massInWords(view, world.particles.mass[index])});
    }
    if (const std::optional<Orbit> orbit = shownOrbit(world, index)) {
        facts.push_back({"Orbits", world.nameAt(orbit->primary)});
        const Vec3 way = bodyAt(world.particles, index).position - bodyAt(world.particles, orbit->primary).position;
        facts.push_back({"Distance", lengthInWords(view, way.length()), "From the body that it orbits."});
        facts.push_back({"Period", orbit->period ? timeInWords(view, *orbit->period) : "none: it escapes",
                         "The time of one orbit, if only these two bodies were left."});
        facts.push_back({"Eccentricity", fmt::format("{:.4f}", orbit->eccentricity.length()),
                         "0 for a circle, and nearly 1 for a long ellipse."});
    }
    return facts;
}

} // namespace corpuscle
