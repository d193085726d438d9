#include "recipes/depth.hpp"

#include "model/physique.hpp"
#include "model/space.hpp"
#include "model/type_table.hpp"
#include "recipes/population.hpp"

namespace corpuscle {
namespace {

/// With a plane's settings, small creatures starve in space, and a few giants are left.
void suitFoodWeb(LifeCycle& life, bool isInSpace) {
    const auto scale = [&](const Parameter<LifeCycle>& parameter, double factor) {
        const double value = parameter.get(life);
        parameter.set(life, parameter.limits.clamp(toFourDigits(isInSpace ? value * factor : value / factor)));
    };
    scale(parameterOf<&LifeCycle::wind>(), 3.0);
    scale(parameterOf<&LifeCycle::upkeep>(), 1.75);
    scale(parameterOf<&LifeCycle::dustShare>(), 1.4);
    scale(parameterOf<&LifeCycle::sizeMin>(), 0.75);
    scale(parameterOf<&LifeCycle::sizeMax>(), 0.55);
    life.sizeMax = std::max(life.sizeMax, life.sizeMin);
}

} // namespace

double setInSpace(Scene& scene, bool isInSpace) {
    constexpr double kDepthPerSide = 0.7;
    constexpr double kThicknessesInTank = 2.2;
    Rules& rules = scene.rules;
    if (scene.recipe) {
        scene.recipe->dimensions = isInSpace ? 3 : 2;
    }
    if (isInSpace == inSpace(rules)) {
        return 1.0;
    }
    const double side = std::min(rules.width, rules.height);
    const double range = longestPairRange(rules);
    const bool isTank = rules.lifeCycle.enabled && isInSpace; // Creatures would starve in a deep box.
    double depth = kDepthPerSide * side;
    double factor = 1.0;
    if (range > 0.0 && range < side) {
        const double thickness = 4.0 / 3.0 * range; // A slab that is so deep has the same volume as the box.
        factor = isInSpace ? portable::pow(thickness / depth, 1.0 / 3.0) : std::sqrt(rules.depth / thickness);
        if (isTank && depth * factor > kThicknessesInTank * thickness) {
            factor = std::sqrt(1.0 / kThicknessesInTank);
            depth = kThicknessesInTank * thickness / factor;
        }
        if (isTank && rules.boundary == Boundary::Wrap) { // Or they would keep leaping from top to bottom.
            rules.boundary = Boundary::Bounce;
        }
    }
    if (hasFoodWeb(rules)) {
        suitFoodWeb(rules.lifeCycle, isInSpace);
    }
    rules.depth = isInSpace ? kPositive.clamp(toFourDigits(depth)) : 0.0;
    if (factor != 1.0) {
        stretchScene(scene, factor);
    }
    return factor;
}

} // namespace corpuscle
