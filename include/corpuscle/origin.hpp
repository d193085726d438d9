#pragma once

#include <corpuscle/scene.hpp>
#include <corpuscle/world.hpp>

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

/// Whether a world is just what its rules and this seed start with.
bool isAsSpawned(const World& world, std::uint64_t seed);

/// Tells whether a world's scene, spawned and stepped, leads to the world. Only then can a share line name its step.
class Provenance {
public:
    bool leadsTo(const World& world, std::uint64_t seed) const {
        return world.step > 0 ? holds_ : isAsSpawned(world, seed);
    }

    /// Call it before each step.
    void noteStep(const World& world, std::uint64_t seed) { holds_ = leadsTo(world, seed); }
    /// Names and colours do no harm.
    void noteChange(const Scene& before, const Scene& after);
    void noteEdit() { holds_ = false; }

    bool operator==(const Provenance&) const = default;

private:
    bool holds_ = false;
};

inline Origin originOf(const Scene& scene) {
    return {scene.name, scene.description, scene.seed, scene.recipe, scene.locked};
}

} // namespace corpuscle
