#include "recipes/character.hpp"

#include "model/palette.hpp"
#include "model/physique.hpp"
#include "model/random.hpp"
#include "model/rounding.hpp"

#include <fmt/core.h>

#include <array>

namespace corpuscle {
namespace {

/// The fraction of seed * root, for an irrational root in units of 2^-64. Seeds that follow each other lie far apart.
double spreadOut(std::uint64_t seed, std::uint64_t root) {
    return static_cast<double>(seed * root >> 11U) * 0x1p-53;
}

constexpr std::uint64_t kGoldenRatio = 0x9e3779b97f4a7c15;
constexpr std::uint64_t kRootOfTwo = 0x6a09e667f3bcc908;
constexpr std::uint64_t kRootOfThree = 0xbb67ae8584caa73b;

void nameByHue(Rules& rules, std::size_t type, double hue) {
    constexpr auto kNames = std::to_array<std::string_view>(
        {"red", "orange", "yellow", "lime", "green", "mint", "cyan", "azure", "blue", "violet", "magenta", "rose"});
    const std::string_view name =
        kNames[static_cast<std::size_t>(std::lround((hue - std::floor(hue)) * kNames.size())) % kNames.size()];
    const auto twins = std::ranges::count_if(std::span(rules.types).first(type),
                                             [&](const ParticleType& other) { return other.name.starts_with(name); });
    rules.types[type].name = twins > 0 ? fmt::format("{}{}", name, twins + 1) : std::string(name);
}

/// Most types are shades about one hue, and a few stand out from across the wheel.
void drawPalette(Scene& scene, Random& random) {
    const double hue = spreadOut(scene.seed, kGoldenRatio);
    const double width = random.uniform(0.14, 0.3);
    const double accent = hue + random.uniform(0.33, 0.67);
    const double vividness = random.uniform(0.6, 0.9);
    const std::size_t types = scene.rules.types.size();
    for (std::size_t type = 0; type < types; ++type) {
        const double along = (static_cast<double>(type) + 0.5) / static_cast<double>(types) - 0.5;
        const double own = type % 4 == 3 ? accent + 0.15 * along : hue + width * along;
        scene.rules.types[type].color =
            colorFromHsv(own, vividness * (type % 4 == 1 ? 0.45 : 1.0), type % 4 == 2 ? 0.85 : 1.0);
        nameByHue(scene.rules, type, own);
    }
    const double water = random.uniform(0.42, 1.04);  // From green through blue to red: dark yellows are mud.
    const double darkness = water < 0.55 ? 0.7 : 1.0; // Green looks brighter.
    scene.view.background = colorFromHsv(water, 0.75, darkness * random.uniform(0.04, 0.17));
}

} // namespace

void drawCharacter(Scene& scene) {
    Random random(scene.seed, 0, 0, Purpose::RecipeCharacter);
    drawPalette(scene, random);
    Rules& rules = scene.rules;
    LifeCycle& life = rules.lifeCycle;
    setFoodWeb(rules, true);
    life.gatherSteps = 20;
    life.dustShare = 0.2;
    life.hunterShare = toFourDigits(random.uniform(0.45, 0.7));

    const double slenderness = spreadOut(scene.seed, kRootOfTwo);
    life.stretch = toFourDigits(1.0 + 4.0 * slenderness * slenderness);
    const double largeness = spreadOut(scene.seed, kRootOfThree);
    life.sizeMin = toFourDigits(std::lerp(0.33, 0.5, largeness));
    life.sizeMax = toFourDigits(std::lerp(2.0, 4.5, largeness));

    const double pace = random.uniform(0.75, 1.25);
    rules.maxSpeed = toFourDigits(rules.maxSpeed * pace);
    life.wind = toFourDigits(0.2 * pace);
    scene.view.dotSize = toFourDigits(random.uniform(0.8, 1.25));
}

} // namespace corpuscle
