#include "explore/surprise.hpp"

#include "recipes/recipes.hpp"

namespace corpuscle {

std::optional<Scene> surprise(const Recipe& recipe, std::uint64_t seed, const Scene& current,
                              const KeepGoing& keepGoing) {
    constexpr std::uint64_t kMostTries = 24;
    std::optional<Scene> best;
    double bestScore = -1.0;
    for (std::uint64_t attempt = 0; attempt < kMostTries; ++attempt) {
        Scene scene = makeScene(recipe, (seed + attempt) & kMaxSeed);
        keepLockedCells(current, scene);
        if (!drawsPairTable(recipe.kind)) {
            return scene;
        }
        const std::optional<Trial> trial = runTrial(miniatureOf(scene, kGlanceParticles), Goal::Variety, keepGoing);
        if (!trial) {
            return std::nullopt;
        }
        if (!isDull(trial->measures, scene.rules)) {
            return scene;
        }
        if (trial->score > bestScore) {
            bestScore = trial->score;
            best = std::move(scene);
        }
    }
    return best;
}

} // namespace corpuscle
