#include "web/core/scene_desk.hpp"

#include "io/gallery.hpp"
#include "io/scene_text.hpp"
#include "io/share_line.hpp"
#include "io/text.hpp"
#include "sandbox/scene_edits.hpp"
#include "sandbox/slider_scale.hpp"
#include "sim/life/habitat.hpp"
#include "sim/population.hpp"
#include "sim/type_table.hpp"
#include "sim/validation.hpp"
#include "web/core/limits.hpp"
#include "web/core/scene_summary.hpp"

#include <corpuscle/error.hpp>

#include <emscripten/bind.h>
#include <fmt/core.h>

namespace corpuscle {
namespace {

std::string withCommas(std::size_t count) {
    return Js(count).call<std::string>("toLocaleString", Js("en"));
}

template <class Owner>
bool slideIn(Owner& owner, std::string_view key, double place) {
    const auto table = parameters<Owner>();
    const auto found = std::ranges::find(table, key, &ParameterInfo::key);
    if (found != table.end()) {
        found->set(owner, found->kind == ValueKind::Flag ? std::round(place) : valueOnSlider(*found, place));
    }
    return found != table.end();
}

} // namespace

template <class Read>
Outcome SceneDesk::openWith(Read read) {
    tooLarge_.reset();
    return attempt([&] {
        Scene scene = read();
        if (const std::size_t count = spawnCount(scene.rules); count > kMaxPageParticles) {
            tooLarge_ = std::move(scene);
            throw Error(fmt::format("this world has {} particles, and the page runs {} at most: the desktop program "
                                    "opens it whole",
                                    withCommas(count), withCommas(kMaxPageParticles)));
        }
        scene_ = std::move(scene);
    });
}

Outcome SceneDesk::open(std::string bytes, const std::string& source) {
    return openWith([&] {
        const std::string text = decodeText(std::move(bytes));
        const bool isShareLine = hasShareLine(text) && text.find("[world]") == std::string::npos;
        return isShareLine ? parseShareLine(text, source) : parseScene(text, source);
    });
}

Outcome SceneDesk::openShareLine(const std::string& text, const std::string& source) {
    return openWith([&] { return parseShareLine(text, source); });
}

Outcome SceneDesk::openGalleryScene(const std::string& id) {
    return openWith([&] { return findGalleryScene(id).value(); });
}

Outcome SceneDesk::openThinned() {
    return openWith([large = tooLarge_] {
        Scene scene = large.value();
        resizePopulation(scene, kThinnedParticles);
        return scene;
    });
}

Outcome SceneDesk::newRules(const std::string& recipeName, std::uint32_t seed) {
    return openWith([&] {
        const Recipe usual = usualRecipe(recipeName);
        const Recipe own = recipeOf(scene_);
        return corpuscle::newRules(scene_, own.kind == usual.kind ? own : usual, seed);
    });
}

Outcome SceneDesk::slide(const std::string& key, double place) {
    return attempt([&] {
        Scene changed = scene_;
        if (!slideIn(changed.rules, key, place) && !slideIn(changed.rules.lifeCycle, key, place) &&
            !slideIn(changed.view, key, place)) {
            throw Error(fmt::format("there is no parameter {}", key));
        }
        if (const auto obstacle = obstacleToLife(scene_.rules); obstacle && changed.rules.lifeCycle.enabled) {
            throw Error(obstacle->refusal());
        }
        return change(std::move(changed));
    });
}

std::string SceneDesk::lifeRemedy(const std::string& key) const {
    Scene suited = scene_;
    return key == parameterOf<&LifeCycle::enabled>().key && obstacleToLife(suited.rules)
               ? corpuscle::bringToLife(suited)
               : "";
}

Outcome SceneDesk::bringToLife() {
    return attempt([&] {
        Scene changed = scene_;
        corpuscle::bringToLife(changed);
        return change(std::move(changed));
    });
}

Outcome SceneDesk::slideCell(const std::string& key, std::size_t row, std::size_t column, double place) {
    return attempt([&] {
        const auto found = std::ranges::find(matrixParameters(), key, &ParameterInfo::key);
        if (found == matrixParameters().end() || std::max(row, column) >= scene_.rules.types.size()) {
            throw Error(fmt::format("there is no entry {}[{}][{}]", key, row, column));
        }
        Scene changed = scene_;
        (changed.rules.*found->member)(row, column) = valueOnSlider(*found, place);
        return change(std::move(changed));
    });
}

Outcome SceneDesk::change(Scene changed) {
    const std::optional<std::string> note = settle(changed.rules, scene_.rules);
    validate(changed);
    scene_ = std::move(changed);
    return {true, note.value_or("")};
}

EMSCRIPTEN_BINDINGS(desk) {
    emscripten::constant("firstScene", std::string(kFirstScene));
    emscripten::constant("maxSceneBytes", kMaxSceneBytes);
    emscripten::constant("thinnedParticles", kThinnedParticles);
    emscripten::function("gallery", &summarizeGallery);
    emscripten::function("recipes", &summarizeRecipes);
    emscripten::class_<SceneDesk>("SceneDesk")
        .constructor()
        .function("open", &SceneDesk::open)
        .function("openShareLine", &SceneDesk::openShareLine)
        .function("openGalleryScene", &SceneDesk::openGalleryScene)
        .function("canThin", &SceneDesk::canThin)
        .function("openThinned", &SceneDesk::openThinned)
        .function("newRules", &SceneDesk::newRules)
        .function("slide", &SceneDesk::slide)
        .function("lifeRemedy", &SceneDesk::lifeRemedy)
        .function("bringToLife", &SceneDesk::bringToLife)
        .function("slideCell", &SceneDesk::slideCell)
        .function(
            "summary", +[](const SceneDesk& desk) { return summarizeScene(desk.scene()); })
        .function(
            "cell", +[](const SceneDesk& desk, TypeIndex row,
                        TypeIndex column) { return summarizeCell(desk.scene().rules, {row, column}); })
        .function(
            "text", +[](const SceneDesk& desk) { return formatScene(desk.scene()); })
        .function("shareLine", +[](const SceneDesk& desk) { return shareLine(desk.scene()); });
}

} // namespace corpuscle
