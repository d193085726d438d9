#include "app/app.hpp"
#include "app/panels/panels.hpp"
#include "app/widgets/controls.hpp"
#include "io/numbers.hpp"
#include "io/text.hpp"
#include "sandbox/scene_edits.hpp"
#include "sim/population.hpp"
#include "sim/type_table.hpp"

#include <fmt/core.h>

namespace corpuscle {
namespace {

void drawRecipeAndSeed(App& app, const Scene& scene) {
    const Recipe recipe = recipeOf(scene);
    if (auto kind = static_cast<std::size_t>(recipe.kind);
        choice(parameterOf<&Recipe::kind>(), kind, std::round(0.58F * ImGui::GetContentRegionAvail().x))) {
        app.notices.guard([&] { app.runRecipe(usualRecipe(static_cast<RecipeKind>(kind)), scene.seed); });
    }
    ImGui::SameLine();
    std::string text = std::to_string(scene.seed);
    if (!textField({.label = "Seed", .help = "Type a number to get the world that the recipe makes from it."}, text)) {
        return;
    }
    if (const auto seed = parseWhole(trimmed(text)); seed && *seed <= kMaxSeed) {
        app.notices.guard([&] { app.runRecipe(recipe, *seed); });
    } else {
        app.notices.post(
            {fmt::format("The seed {} must be a whole number from 0 to {}.", inQuotes(text), kMaxSeed), true});
    }
}

} // namespace

void drawStartPanel(App& app, SetScene& draft) {
    Scene& scene = draft.scene;
    actionButton(app, Action::NewRules, shareOfLine(3), Emphasis::Primary);
    ImGui::SameLine();
    actionButton(app, Action::Surprise, shareOfLine(2) + em(0.4F),
                 app.searches.unfinished() > 0 ? Emphasis::Chosen : Emphasis::Plain);
    ImGui::SameLine();
    actionButton(app, Action::Respawn, shareOfLine(1));
    actionButton(app, Action::Gallery, shareOfLine(2));
    ImGui::SameLine();
    actionButton(app, Action::Discover, shareOfLine(1));

    heading(scene.name.empty() ? "This world" : excerpt(scene.name));
    tooltip(scene.description);
    drawRecipeAndSeed(app, scene);
    if (std::size_t count = spawnCount(scene.rules); countSlider(parameterOf<&Recipe::particles>(), count)) {
        draft.stretch = resizePopulation(scene, count);
    }
    if (std::size_t count = scene.rules.types.size(); countSlider(parameterOf<&Recipe::types>(), count)) {
        resizeTypes(scene, count);
    }
    controls<&View::stepsPerSecond>(scene.view);
}

} // namespace corpuscle
