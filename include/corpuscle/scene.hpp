#pragma once

#include <corpuscle/rules.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace corpuscle {

/// The largest seed, which is the largest integer that a scene file can hold.
inline constexpr std::uint64_t kMaxSeed = (std::uint64_t{1} << 63U) - 1;

enum class RecipeKind : std::uint8_t {
    Colony,
    Classic,
    Organism,
    Life,
    Planets,
    Galaxy,
    Ecosystem,
    Chemistry,
    Orbits,
    FoodWeb
};
enum class Coloring : std::uint8_t { Type, Speed, Creature, Family };

/// Turns a seed into a random world. Each value is drawn between its `Min` and its `Max`.
struct Recipe {
    RecipeKind kind = RecipeKind::Colony;
    std::size_t particles = 3000;
    std::size_t types = 5;
    Law law = Law::Lattice; ///< Of an ecosystem or a food web: the lattice law or the tent law.
    std::size_t dimensions = 2;
    double massMin = 0.5;
    double massMax = 5.0;
    double eqDistMin = 10.0;
    double eqDistMax = 60.0;
    double exponentMin = -3.5; ///< A pair's strength is in proportion to its eqDist to this power.
    double exponentMax = -0.5;
    double strengthMax = 0.075; ///< The largest strength, at the recipe's usual particle count.
    double repellingShare = 0.3;
    double lifetimeMin = 2000.0; ///< The mean time before a decay.
    double lifetimeMax = 10000.0;
    std::size_t productsMin = 0;
    std::size_t productsMax = 3;
    double landChance = 0.0; ///< That the world has islands, a river, a maze or an oasis.

    bool operator==(const Recipe&) const = default;
};

/// How a world is shown. None of it affects the physics.
struct View {
    double stepsPerSecond = 200.0;
    double x = 0.0; ///< The point in the middle of the picture.
    double y = 0.0;
    double span = 0.0;    ///< The length that the picture's shorter side shows. 0: the whole world.
    bool follow = false;  ///< Keep the bulk of the population in the picture, instead of x, y and span.
    double dotSize = 1.0; ///< Multiplies each particle's drawn radius.
    double glow = 1.0;
    double trails = 0.0; ///< The seconds in which a trail fades to half.
    Coloring coloring = Coloring::Type;
    Color background{6, 7, 13}; ///< On a light one, particles are ink in place of light.
    double markerSize = 0.0;    ///< The heaviest body's least radius, as a share of the picture's shorter side.
    bool skin = true;           ///< Draws a membrane round each living creature.
    double turn = 25.0; ///< In space: the degrees by which the camera has gone round z, and come down from above.
    double tilt = 60.0;
    double cut = 0.0;        ///< In space: the share of the picture's depth that is hidden, from the front.
    double exposure = 1.0;   ///< Multiplies all light.
    double trailWidth = 1.0; ///< Times that of the dot.
    bool labels = true;      ///< The window writes the names of bodies beside them, under gravity alone.

    double metres = 0.0; ///< The world's units of length, time and mass. Each is 0 if it has none.
    double seconds = 0.0;
    double kilograms = 0.0;

    std::size_t pictureWidth = 1920; ///< In pixels, of what the window exports.
    std::size_t pictureHeight = 1080;
    std::size_t pictureDpi = 0; ///< 0: the file does not say.
    bool isTransparent = false; ///< A picture has no background.

    bool operator==(const View&) const = default;
};

/// A cell of the matrices.
struct TypePair {
    TypeIndex row = 0;
    TypeIndex column = 0;

    bool operator==(const TypePair&) const = default;
};

/// What a scene file holds: how a world starts, behaves and looks.
struct Scene {
    std::string name;
    std::string description;
    std::uint64_t seed = 0;
    Rules rules;
    View view;
    std::optional<Recipe> recipe; ///< What "New rules" runs. Opening a scene never runs it.
    std::vector<TypePair> locked; ///< The cells that "New rules" keeps.

    bool operator==(const Scene&) const = default;
};

/// A recipe with its usual ranges.
Recipe usualRecipe(RecipeKind kind);

/// The same by name, such as "colony". Throws Error on an unknown name.
Recipe usualRecipe(std::string_view name);

/// Runs a recipe. A seed gives the same scene on every system. Throws Error on invalid ranges.
Scene makeScene(const Recipe& recipe, std::uint64_t seed);

} // namespace corpuscle
