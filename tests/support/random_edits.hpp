#pragma once

#include "analysis/kept_creature.hpp"
#include "corpuscle/simulation.hpp"
#include "edits/edit.hpp"
#include "edits/land_eraser.hpp"
#include "edits/matrix_tools.hpp"
#include "edits/scene_edits.hpp"
#include "edits/stamp.hpp"
#include "model/failure.hpp"
#include "recipes/chemistry.hpp"
#include "recipes/depth.hpp"
#include "recipes/landforms.hpp"
#include "recipes/population.hpp"

namespace corpuscle::test {

inline constexpr std::size_t kMostRandomParticles = 120;

template <class Table>
const auto& pickFrom(const Table& table, Random& random) {
    return table[random.below(table.size())];
}

/// A value that the slider can give. Half of them are at one of its ends.
inline double sliderValue(const ParameterInfo& parameter, Random& random) {
    if (!parameter.choices.empty()) {
        return static_cast<double>(random.below(parameter.choices.size()));
    }
    return std::lerp(parameter.slider.min, parameter.slider.max, std::clamp(random.uniform(-0.5, 1.5), 0.0, 1.0));
}

template <class Owner>
void moveAnySlider(Owner& owner, Random& random) {
    const Parameter<Owner>& parameter = pickFrom(parameters<Owner>(), random);
    if (parameter.kind == ValueKind::Flag) {
        parameter.set(owner, 1 - parameter.get(owner));
    } else if (parameter.kind == ValueKind::Whole) {
        parameter.set(owner, static_cast<double>(1 + random.below(kMostRandomParticles / 4)));
    } else {
        parameter.set(owner, sliderValue(parameter, random));
    }
}

inline SetRules randomRuleChange(const Scene& current, Random& random) {
    SceneDraft edit{current};
    Rules& rules = edit.scene.rules;
    const auto anyType = [&] { return static_cast<TypeIndex>(random.below(rules.types.size())); };
    switch (random.below(16)) {
    case 0:
        moveAnySlider(rules.types[anyType()], random);
        break;
    case 1:
        moveAnySlider(rules.types[anyType()].spawn, random);
        break;
    case 2: {
        const MatrixParameter& parameter = pickFrom(matrixParameters(), random);
        (rules.*parameter.member)(anyType(), anyType()) = sliderValue(parameter, random);
        break;
    }
    case 3:
        useMatrixTool(edit.scene, pickFrom(random.below(2) == 0 ? matrixGenerators() : matrixTransforms(), random),
                      random);
        break;
    case 4:
        changeLaw(rules, static_cast<Law>(sliderValue(parameterOf<&Rules::law>(), random)));
        break;
    case 5:
        resizeTypes(edit.scene, random.below(8) == 0 ? kMaxTypes : 1 + random.below(6));
        break;
    case 6:
        edit.stretch = resizePopulation(edit.scene, 1 + random.below(kMostRandomParticles));
        break;
    case 7:
        if (rules.types.size() > 1) {
            edit.removedType = anyType();
            removeType(edit.scene, *edit.removedType);
        }
        break;
    case 8:
    case 9:
        moveAnySlider(rules.lifeCycle, random);
        rules.lifeCycle.divideAt = std::max(rules.lifeCycle.divideAt, 2 * kSmallestCreature);
        break;
    case 10:
        rules.reactions.resize(std::min<std::size_t>(rules.reactions.size(), 5));
        rules.reactions.push_back(drawReaction(rules, random));
        rules.reactions.back().halfLife = 3 * rules.dt;
        rules.reactions.back().products.resize(random.below(3), anyType());
        break;
    case 13:
        edit.stretch = setInSpace(edit.scene, !inSpace(rules));
        break;
    case 11:
    case 12: {
        const auto anywhere = [&] {
            return Vec2{rules.width * random.uniform(-0.7, 0.7), rules.height * random.uniform(-0.7, 0.7)};
        };
        const Stroke stroke{.kind = static_cast<Terrain>(random.below(3)),
                            .radius = rules.width * random.uniform(0.001, 0.1),
                            .speed = 1,
                            .share = 0.6,
                            .season = 7};
        rules.land = random.below(4) == 0 ? erasedUnder({anywhere(), rules.width / 4}, rules)
                                          : rules.land.with(strokeAlong(stroke, std::array{anywhere(), anywhere()}));
        break;
    }
    default:
        moveAnySlider(rules, random);
    }
    resolveConflicts(rules, current.rules);
    if (rules.method == Method::Precise) { // A wild world would take seconds to be refused.
        rules.softening = std::max(rules.softening, 20.0);
    }
    return edit.edit();
}

/// A few particles from a world with other rules under the same law.
inline Stamp randomStamp(Law law, Vec2 at, Random& random) {
    Recipe recipe = usualRecipe(pickFrom(parameterOf<&Recipe::kind>().choices, random));
    recipe.particles = 12;
    Rules rules = makeScene(recipe, random.below(1000)).rules;
    const Rules drawn = rules;
    changeLaw(rules, law);
    resolveConflicts(rules, drawn);
    World world = spawnWorld(rules, 1);
    std::vector<std::uint32_t> members;
    for (std::uint32_t i = 0; i < world.particles.size(); ++i) {
        world.particles.x[i] /= 20;
        world.particles.y[i] /= 20;
        members.push_back(i);
    }
    return {std::make_shared<const KeptCreature>(takeCreature(world, {}, members, "guest")), at, random.angle()};
}

/// Any edit that the window can make.
inline Edit randomEdit(const Scene& scene, Random& random) {
    const double size = scene.rules.width;
    const auto anyVector = [&](double most) { return Vec2{random.uniform(-most, most), random.uniform(-most, most)}; };
    const Disc disc{anyVector(size * (random.below(8) == 0 ? 100 : 0.5)),
                    size * std::max(0.0, random.uniform(-0.1, 0.4))};
    const auto type = random.below(3) == 0 ? std::nullopt : std::optional(static_cast<TypeIndex>(random.below(8)));
    const double speed = std::pow(10.0, random.uniform(-2, 5));
    switch (random.below(16)) {
    case 0:
        return Paint{disc, type, random.below(12), anyVector(speed)};
    case 1:
        return Erase{disc};
    case 2:
        return Convert{disc, type};
    case 3:
        return SetCurrent{disc, static_cast<Current>(random.below(4)), speed};
    case 4:
        return Grab{disc, random.below(2) == 0};
    case 5:
        return Carry{disc.centre};
    case 6:
        return Release{anyVector(speed)};
    case 7: {
        Recipe recipe = usualRecipe(pickFrom(parameterOf<&Recipe::kind>().choices, random));
        recipe.particles = 1 + random.below(kMostRandomParticles);
        Scene next = newRules(scene, recipe, random.below(1000));
        next.rules.decay = true;
        next.rules.halfLifeScale = 0.01;
        return Restart{originOf(next), next.rules, random.bits()};
    }
    case 8:
        return DealFate{1 + random.below(12), random.below(2) == 0 ? Fate::Divided : Fate::Killed};
    case 10:
        return random.below(2) == 0 ? Adjust{random.below(20), &ExactValues::vx, speed}
                                    : Adjust{random.below(20), &ExactValues::mass, 1 + speed / 1e4};
    case 9:
        if (Stamp stamp = randomStamp(scene.rules.law, disc.centre, random);
            !failureOf([&] { previewStamp(*stamp.specimen, scene.rules); })) {
            return stamp;
        }
        [[fallthrough]];
    default:
        return randomRuleChange(scene, random);
    }
}

} // namespace corpuscle::test
