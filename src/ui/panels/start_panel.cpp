#include "edits/scene_edits.hpp"
#include "model/type_table.hpp"
#include "text/numbers.hpp"
#include "text/text.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets/controls.hpp"

#include <fmt/core.h>

namespace corpuscle {
namespace {

void drawRecipeAndSeed(const Scene& scene, WorldMaker& maker, Notices& notices) {
    const Recipe recipe = recipeOf(scene);
    if (auto kind = static_cast<std::size_t>(recipe.kind);
        choice(parameterOf<&Recipe::kind>(), kind, std::round(0.58F * ImGui::GetContentRegionAvail().x))) {
        maker.runRecipe(usualRecipe(static_cast<RecipeKind>(kind)), scene.seed);
    }
    ImGui::SameLine();
    std::string text = std::to_string(scene.seed);
    if (!textField({.label = "Seed", .help = "Type a number to get the world that the recipe makes from it."}, text)) {
        return;
    }
    if (const auto seed = parseWhole(trimmed(text)); seed && *seed <= kMaxSeed) {
        maker.runRecipe(recipe, *seed);
    } else {
        notices.post({fmt::format("The seed {} must be a whole number from 0 to {}.", inQuotes(text), kMaxSeed), true});
    }
}

} // namespace

void drawStartPanel(SceneDraft& draft, WorldMaker& maker, Notices& notices, const Perform& perform) {
    Scene& scene = draft.scene;
    actionButton(perform, Action::NewRules, shareOfLine(3), Emphasis::Primary);
    ImGui::SameLine();
    actionButton(perform, Action::Surprise, shareOfLine(2) + em(0.4F),
                 maker.isSeeking() ? Emphasis::Chosen : Emphasis::Plain);
    ImGui::SameLine();
    actionButton(perform, Action::Respawn, shareOfLine(1));
    actionButton(perform, Action::Gallery, shareOfLine(2));
    ImGui::SameLine();
    actionButton(perform, Action::Discover, shareOfLine(1));

    heading(scene.name.empty() ? "This world" : excerpt(scene.name));
    tooltip(scene.description);
    drawRecipeAndSeed(scene, maker, notices);
    if (std::size_t count = spawnCount(scene.rules); countSlider(parameterOf<&Recipe::particles>(), count)) {
        draft.stretch = resizeWorld(scene, count);
    }
    if (std::size_t count = scene.rules.types.size(); countSlider(parameterOf<&Recipe::types>(), count)) {
        resizeTypes(scene, count);
    }
    controls<&View::stepsPerSecond>(scene.view);
}

} // namespace corpuscle
