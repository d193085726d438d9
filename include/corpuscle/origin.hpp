#pragma once

#include <corpuscle/scene.hpp>

namespace corpuscle {

/// Where a world came from: its scene, less the rules, which the World owns, and the view.
struct Origin {
    std::string name;
    std::string description;
    std::uint64_t seed = 0;
    std::optional<Recipe> recipe;
    std::vector<TypePair> locked;

    /// What to call the world, even one without a name.
    std::string title() const { return name.empty() ? "world" : name; }

    Scene sceneWith(const Rules& rules, const View& view = {}) const {
        return {name, description, seed, rules, view, recipe, locked};
    }

    bool operator==(const Origin&) const = default;
};

inline Origin originOf(const Scene& scene) {
    return {scene.name, scene.description, scene.seed, scene.recipe, scene.locked};
}

} // namespace corpuscle
