#include "recipes/population.hpp"

#include "model/parameters.hpp"
#include "model/rounding.hpp"
#include "model/space.hpp"
#include "model/type_table.hpp"
#include "recipes/landforms.hpp"

namespace corpuscle {
namespace {

/// Below this count a world is scaled no further: a handful of particles would get a tiny box or violent strengths.
constexpr std::size_t kSmallestCrowd = 120;

bool isLoneBody(const ParticleType& type) {
    return type.spawn.pattern == Pattern::Point && type.spawn.count == 1;
}

/// The types among which a count is shared: all but the lone bodies, or all if there are no others.
std::vector<ParticleType*> crowdOf(Rules& rules) {
    const bool allAreLone = std::ranges::all_of(rules.types, isLoneBody);
    std::vector<ParticleType*> crowd;
    for (ParticleType& type : rules.types) {
        if (allAreLone || !isLoneBody(type)) {
            if (isLoneBody(type)) { // Many at one point would never part.
                type.spawn.pattern = Pattern::Disc;
            }
            crowd.push_back(&type);
        }
    }
    return crowd;
}

void shareInProportion(const std::vector<ParticleType*>& crowd, std::size_t count) {
    std::uint64_t total = 0;
    for (const ParticleType* type : crowd) {
        total += type->spawn.count + 1; // The 1 lets a type come back after a very small count has rounded it away.
    }
    std::uint64_t weightSoFar = 0;
    std::size_t givenSoFar = 0;
    for (ParticleType* type : crowd) {
        weightSoFar += type->spawn.count + 1;
        type->spawn.count = static_cast<std::size_t>((weightSoFar * count + total / 2) / total) - givenSoFar;
        givenSoFar += type->spawn.count;
    }
}

} // namespace

void stretchScene(Scene& scene, double factor) {
    const auto grow = [factor](double& length) { length = kAnyNumber.clamp(toFourDigits(length * factor)); };
    for (double* length : {&scene.rules.width, &scene.rules.height, &scene.rules.depth, &scene.view.x, &scene.view.y,
                           &scene.view.span}) {
        grow(*length);
    }
    for (ParticleType& type : scene.rules.types) {
        grow(type.spawn.x);
        grow(type.spawn.y);
        grow(type.spawn.z);
        grow(type.spawn.radius);
    }
    scene.rules.land = stretched(scene.rules.land, factor);
}

void shareCount(Rules& rules, std::size_t count) {
    const std::vector<ParticleType*> crowd = crowdOf(rules);
    shareInProportion(crowd, count - std::min(count, rules.types.size() - crowd.size()));
}

double resizePopulation(Scene& scene, std::size_t count) {
    Rules& rules = scene.rules;
    const std::size_t before = spawnCount(rules);
    rules.maxParticles = std::clamp<std::size_t>(2 * count, 1, kMaxParticles);
    if (scene.recipe) {
        scene.recipe->particles = std::max<std::size_t>(count, 1);
    }
    if (count == before) {
        return 1.0;
    }
    shareCount(rules, count);

    const double growth =
        static_cast<double>(std::max(count, kSmallestCrowd)) / static_cast<double>(std::max(before, kSmallestCrowd));
    if (hasUnlimitedPairLaw(rules)) {
        for (double& strength : rules.strength) {
            strength = toFourDigits(strength / growth);
        }
        rules.g = toFourDigits(rules.g / growth);
        scene.view.dotSize = toFourDigits(scene.view.dotSize / std::sqrt(growth));
        return 1.0;
    }
    if (rules.law == Law::None && (rules.g != 0.0 || rules.reactions.empty())) {
        for (ParticleType* type : crowdOf(rules)) {
            type->mass = type->mass == 0.0 ? 0.0 : kPositive.clamp(toFourDigits(type->mass / growth));
        }
        return 1.0;
    }
    const double factor = lengthsFor(rules, growth);
    stretchScene(scene, factor);
    rules.g = toFourDigits(rules.g / factor); // The pressure in the middle of a heap goes with g times its width.
    return factor;
}

} // namespace corpuscle
