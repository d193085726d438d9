#include "edits/scene_edits.hpp"
#include "model/type_table.hpp"
#include "recipes/population.hpp"
#include "sharing/gallery.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

#include <set>

namespace corpuscle::test {
namespace {

/// These stay live in any world, since they also set the start or the size of the dots.
const std::set<std::string_view> kAlsoOfTheStart{"world.width", "world.height", "world.density"};

/// A gallery scene, small and quick enough that all of its life cycle comes round in a few hundred steps.
Scene quickened(Scene scene) {
    if (spawnCount(scene.rules) > 400) {
        const bool usesTree = unmetNeed(Feature::Tolerance, scene.rules) == nullptr;
        resizePopulation(scene, 400);
        scene.rules.method = usesTree ? Method::Tree : scene.rules.method;
    }
    LifeCycle& life = scene.rules.lifeCycle;
    life.gatherSteps = std::min<std::size_t>(life.gatherSteps, 200);
    life.roundSteps = 4;
    life.divideAt = 60;
    life.patience = 10;
    scene.rules.halfLifeScale /= 100;
    return scene;
}

/// The worlds that follow from a scene, made as they are asked for.
class Future {
public:
    explicit Future(const Scene& scene)
        : simulation_(spawnWorld(scene.rules, scene.seed), 1), worlds_{simulation_.world()} {}

    /// Whether other rules lead elsewhere within so many steps.
    bool partsUnder(Rules rules, std::size_t steps) {
        resolveConflicts(rules, worlds_[0].rules);
        Simulation other(worlds_[0], 1);
        other.world().rules = rules;
        for (std::size_t step = 1; step <= steps; ++step) {
            if (step == worlds_.size()) {
                simulation_.step();
                worlds_.push_back(simulation_.world());
            }
            other.step();
            if (other.world().particles != worlds_[step].particles ||
                other.world().ecosystem != worlds_[step].ecosystem) {
                return true;
            }
        }
        return false;
    }

private:
    Simulation simulation_;
    std::vector<World> worlds_;
};

template <class Owner>
void checkControls(const Scene& scene, Future& future) {
    for (const Parameter<Owner>& parameter : parameters<Owner>()) {
        if (parameter.kind == ValueKind::Choice || parameter.key == "solver.portable" ||
            kAlsoOfTheStart.contains(parameter.key)) {
            continue;
        }
        CAPTURE(parameter.key);
        const bool looksLive = unmetNeed(parameter.key, scene.rules) == nullptr;
        const Range ends = parameter.kind == ValueKind::Flag ? kUnitInterval : parameter.slider;
        const auto acts = [&](double value, std::size_t steps) {
            Rules rules = scene.rules;
            parameter.set(std::get<Owner&>(std::tie(rules, rules.lifeCycle)), value);
            return rules != scene.rules && future.partsUnder(rules, steps);
        };
        const auto actsWithin = [&](std::size_t steps) {
            return acts(ends.max, steps) || acts(ends.min, steps) || acts(std::lerp(ends.min, ends.max, 1e-6), steps);
        };
        if (!looksLive && parameter.key == "life_cycle.enabled") {
            continue; // Its offer changes other rules.
        }
        CHECK((actsWithin(5) || (looksLive && (actsWithin(60) || actsWithin(1000) || actsWithin(6000)))) == looksLive);
    }
}

} // namespace

TEST_CASE("in every gallery scene, a control that looks live changes the next steps, and a faint one does not") {
    for (const GalleryEntry& entry : galleryScenes()) {
        CAPTURE(entry.id);
        const Scene scene = quickened(entry.scene);
        Future future(scene);
        checkControls<Rules>(scene, future);
        checkControls<LifeCycle>(scene, future);
    }
}

TEST_CASE("a faint control gives the true reason") {
    const auto reasonIn = [](std::string_view id, std::string_view key) {
        const Need* need = unmetNeed(key, findGalleryScene(id).value_or(Scene{}).rules);
        return need != nullptr ? explain(*need) : "";
    };
    CHECK_THAT(reasonIn(GENERATE("chains", "crystal", "renewal"), "interaction.asymmetry"), mentions("mirror image"));
    CHECK_THAT(reasonIn("frost", "interaction.gain"), mentions("no law") && !mentions("gravity"));
}

TEST_CASE("each feature is at its own place in the table, and needs something") {
    for (const FeatureInfo& info : features()) {
        CHECK(&infoOf(info.feature) == &info);
        CHECK(std::ranges::count(needs(), info.feature, &Need::feature) > 0);
    }
}

} // namespace corpuscle::test
