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

void drawIntroduction(const Scene& scene, const Perform& perform) {
    actionButton(perform, Action::NewRules, em(7.5F), Emphasis::Primary);
    ImGui::SameLine(0.0F, 1.0F);
    if (beginMenu("worlds", iconButton(Icon::Down, "Other ways to a new world.", Emphasis::Primary), em(22))) {
        for (const Action action : {Action::Respawn, Action::Surprise, Action::Discover, Action::Tour}) {
            if (const ActionInfo& info = infoOf(action); explainedItem(info.label, info.keys(), info.help)) {
                perform(action);
            }
        }
        ImGui::EndPopup();
    }
    ImGui::SameLine();
    actionButton(perform, Action::Gallery, shareOfLine(1));
    ImGui::Dummy({});
    {
        const WithFont bold(widgetContext().bold);
        caption(scene.name.empty() ? "This world" : excerpt(scene.name), theme().text);
        tooltip(scene.description);
    }
    paragraph(legendOf(scene.rules), theme().muted);
}

void drawStartPanel(SceneDraft& draft, WorldMaker& maker, Notices& notices) {
    Scene& scene = draft.scene;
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
