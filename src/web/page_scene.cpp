#include "web/page_scene.hpp"

#include "model/type_table.hpp"
#include "model/validation.hpp"
#include "recipes/population.hpp"
#include "scenes/scene_text.hpp"
#include "sharing/gallery.hpp"
#include "sharing/share_line.hpp"
#include "sharing/text_format.hpp"
#include "text/numbers.hpp"
#include "text/text.hpp"
#include "view/slider_scale.hpp"
#include "web/limits.hpp"
#include "web/scene_summary.hpp"

#include <corpuscle/error.hpp>

#include <emscripten/bind.h>
#include <fmt/core.h>

namespace corpuscle {
namespace {

template <class Owner>
bool slideIn(Owner& owner, const Owner& opened, std::string_view key, double place) {
    const auto table = parameters<Owner>();
    const auto found = std::ranges::find(table, key, &ParameterInfo::key);
    if (found != table.end()) {
        found->set(owner,
                   found->kind == ValueKind::Flag
                       ? std::round(place)
                       : valueOnSlider(stretchedTo(stretchedTo(*found, found->get(opened)), found->get(owner)), place));
    }
    return found != table.end();
}

} // namespace

template <class Read>
Outcome PageScene::openWith(Read read) {
    tooLarge_.reset();
    return attempt([&] {
        SharedScene shared{read()};
        Scene& scene = shared.scene;
        if (const std::size_t count = spawnCount(scene.rules); count > kMaxPageParticles) {
            tooLarge_ = std::move(scene);
            throw Error(fmt::format("this world has {} particles, and the page runs {} at most: the desktop program "
                                    "opens it whole",
                                    withCommas(count), withCommas(kMaxPageParticles)));
        }
        opened_ = scene_ = std::move(scene);
        moment = static_cast<std::uint32_t>(shared.moment);
        resolver_ = {};
    });
}

Outcome PageScene::open(std::string bytes, const std::string& source) {
    return openWith([&] {
        const std::string text = decodeText(std::move(bytes));
        switch (formatOfText(text)) {
        case TextFormat::Scene:
            return SharedScene{parseScene(text, source)};
        case TextFormat::ShareLine:
            return parseShareLine(text, source);
        default:
            throw Error(fmt::format("{}: this is not a scene or a link. The desktop program also opens snapshots, "
                                    "creatures, pictures, tables and other programs' files",
                                    source));
        }
    });
}

Outcome PageScene::openShareLine(const std::string& text, const std::string& source) {
    return openWith([&] { return parseShareLine(text, source); });
}

Outcome PageScene::openGalleryScene(const std::string& id) {
    return openWith([&] { return findGalleryScene(id).value(); });
}

Outcome PageScene::openThinned() {
    return openWith([large = tooLarge_] {
        Scene scene = large.value();
        resizePopulation(scene, kThinnedParticles);
        return scene;
    });
}

Outcome PageScene::newRules(const std::string& recipeName, std::uint32_t seed) {
    return openWith([&] {
        const Recipe usual = usualRecipe(recipeName);
        const Recipe own = recipeOf(scene_);
        return corpuscle::newRules(scene_, own.kind == usual.kind ? own : usual, seed);
    });
}

Outcome PageScene::slide(const std::string& key, double place) {
    return attempt([&] {
        Scene changed = scene_;
        if (key == foodWebSwitch().key) {
            foodWebSwitch().set(changed.rules, std::round(place));
        } else if (!slideIn(changed.rules, opened_.rules, key, place) &&
                   !slideIn(changed.rules.lifeCycle, opened_.rules.lifeCycle, key, place) &&
                   !slideIn(changed.view, opened_.view, key, place)) {
            throw Error(fmt::format("there is no parameter {}", key));
        }
        return change(std::move(changed));
    });
}

Outcome PageScene::acceptOffer(const std::string& key) {
    return attempt([&] {
        Scene changed = scene_;
        if (const Need* need = unmetNeed(key, scene_.rules)) {
            meetNeed(changed, *need);
        }
        return change(std::move(changed));
    });
}

Outcome PageScene::restore(const std::string& text) {
    return attempt([&] {
        scene_ = parseScene(text, "the earlier world");
        moment = 0;
    });
}

Outcome PageScene::slideCell(const std::string& key, std::size_t row, std::size_t column, double place) {
    return attempt([&] {
        const auto found = std::ranges::find(matrixParameters(), key, &ParameterInfo::key);
        if (found == matrixParameters().end() || std::max(row, column) >= scene_.rules.types.size()) {
            throw Error(fmt::format("there is no entry {}[{}][{}]", key, row, column));
        }
        Scene changed = scene_;
        (changed.rules.*found->member)(row, column) =
            valueOnSlider(stretchedTo(*found, (opened_.rules.*found->member)(row, column)), place);
        return change(std::move(changed));
    });
}

Outcome PageScene::change(Scene changed) {
    const std::optional<std::string> note = resolver_.resolve(changed.rules, scene_.rules);
    validate(changed);
    scene_ = std::move(changed);
    moment = 0;
    return {true, note.value_or("")};
}

EMSCRIPTEN_BINDINGS(pageScene) {
    emscripten::constant("firstScene", std::string(kFirstScene));
    emscripten::constant("maxSceneBytes", kMaxSceneBytes);
    emscripten::constant("thinnedParticles", kThinnedParticles);
    emscripten::function("gallery", &summarizeGallery);
    emscripten::function("recipes", &summarizeRecipes);
    emscripten::class_<PageScene>("PageScene")
        .constructor()
        .property("moment", &PageScene::moment)
        .function("open", &PageScene::open)
        .function("openShareLine", &PageScene::openShareLine)
        .function("openGalleryScene", &PageScene::openGalleryScene)
        .function("canThin", &PageScene::canThin)
        .function("openThinned", &PageScene::openThinned)
        .function("newRules", &PageScene::newRules)
        .function("slide", &PageScene::slide)
        .function("acceptOffer", &PageScene::acceptOffer)
        .function("restore", &PageScene::restore)
        .function("slideCell", &PageScene::slideCell)
        .function(
            "summary",
            +[](const PageScene& pageScene) { return summarizeScene(pageScene.scene(), pageScene.opened()); })
        .function(
            "cell",
            +[](const PageScene& pageScene, TypeIndex row, TypeIndex column) {
                return summarizeCell(pageScene.scene().rules, pageScene.opened().rules, {row, column});
            })
        .function(
            "text", +[](const PageScene& pageScene) { return formatScene(pageScene.scene()); })
        .function(
            "shareLine", +[](const PageScene& pageScene) { return shareLine(pageScene.scene(), pageScene.moment); });
}

} // namespace corpuscle
