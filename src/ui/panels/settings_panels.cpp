#include "edits/scene_edits.hpp"
#include "recipes/depth.hpp"
#include "recipes/recipes.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets/rule_controls.hpp"

// The sections that are little more than a list of parameters.

namespace corpuscle {
namespace {

/// Two sliders, of which the one that is moved pushes the other along.
template <auto Least, auto Most>
void rangeControls(Recipe& recipe) {
    if (controls<Least>(recipe)) {
        recipe.*Most = std::max(recipe.*Least, recipe.*Most);
    }
    if (controls<Most>(recipe)) {
        recipe.*Least = std::min(recipe.*Least, recipe.*Most);
    }
}

} // namespace

void drawForcesPanel(Scene& scene) {
    Rules& rules = scene.rules;
    ruleControls<&Rules::gain, &Rules::scale, &Rules::asymmetry>(scene);
    Parameter<Rules> laws = parameterOf<&Rules::law>();
    std::vector<std::string_view> names(laws.choices.begin(), laws.choices.end());
    names[static_cast<std::size_t>(Law::None)] = "gravity only";
    laws.choices = names;
    if (auto law = static_cast<std::size_t>(rules.law); choice(laws, law) && static_cast<Law>(law) != rules.law) {
        changeLaw(rules, static_cast<Law>(law));
    }
    control(gravityFor(scene), rules);
}

void drawLifeSwitches(Scene& scene) {
    ruleControl<&LifeCycle::enabled>(scene, shareOfLine(2));
    ImGui::SameLine();
    ruleControl(foodWebSwitch(), scene);
    ruleControl<&LifeCycle::mutation>(scene);
}

void drawLifeCyclePanel(Scene& scene) {
    ruleControls<&LifeCycle::divideAt, &LifeCycle::patience, &LifeCycle::dustShare, &LifeCycle::wind,
                 &LifeCycle::rivalry, &LifeCycle::leapChance, &LifeCycle::mouth, &LifeCycle::shedAt,
                 &LifeCycle::roundSteps, &LifeCycle::gatherSteps, &LifeCycle::hasOneFounder>(scene);
    heading("Food web");
    ruleControls<&LifeCycle::sight, &LifeCycle::bite, &LifeCycle::hunterShare, &LifeCycle::upkeep, &LifeCycle::sizeMin,
                 &LifeCycle::sizeMax, &LifeCycle::stretch>(scene);
}

void drawWorldPanel(SceneDraft& draft) {
    Scene& scene = draft.scene;
    bool isInSpace = inSpace(scene.rules);
    if (const Need* need = unmetNeed(Feature::Space, scene.rules); need != nullptr && need->mend == nullptr) {
        showUnmet(*need, kSpaceSwitch, ValueKind::Flag, showControl(kSpaceSwitch, ValueKind::Flag, 0.0, 0.0F), scene);
    } else if (toggle(kSpaceSwitch, isInSpace)) {
        draft.stretch = setInSpace(scene, isInSpace);
    }
    ruleControls<&Rules::width, &Rules::height>(scene);
    if (inSpace(scene.rules)) {
        ruleControl<&Rules::depth>(scene);
        controls<&View::cut>(scene.view);
    }
    ruleControls<&Rules::boundary, &Rules::drag, &Rules::dt, &Rules::reach, &Rules::repulsion, &Rules::softening,
                 &Rules::density, &Rules::collisions, &Rules::maxSpeed>(scene);
    heading("Solver");
    ruleControls<&Rules::method, &Rules::tolerance, &Rules::portable>(scene);
}

void drawDeviceChoice(Preferences& preferences) {
    constexpr auto kNames = std::to_array<std::string_view>({"processor", "graphics card", "automatic"});
    Parameter<Preferences> device = parameterOf<&Preferences::device>();
    device.choices = kNames;
    control(device, preferences);
}

void drawRecipePanel(Scene& scene) {
    const Recipe before = recipeOf(scene);
    Recipe recipe = before;
    if (!drawsPairTable(recipe.kind)) {
        paragraph("This recipe draws no table of forces, so it has no ranges.", theme().muted);
        return;
    }
    if (recipe.kind == RecipeKind::Ecosystem || recipe.kind == RecipeKind::FoodWeb) {
        controls<&Recipe::law>(recipe);
    }
    rangeControls<&Recipe::massMin, &Recipe::massMax>(recipe);
    rangeControls<&Recipe::eqDistMin, &Recipe::eqDistMax>(recipe);
    rangeControls<&Recipe::exponentMin, &Recipe::exponentMax>(recipe);
    controls<&Recipe::strengthMax, &Recipe::repellingShare, &Recipe::landChance>(recipe);
    rangeControls<&Recipe::lifetimeMin, &Recipe::lifetimeMax>(recipe);
    rangeControls<&Recipe::productsMin, &Recipe::productsMax>(recipe);
    if (button("Usual ranges", "Puts back the ranges that this recipe starts with.", shareOfLine(1))) {
        recipe = usualRecipe(before.kind);
        recipe.particles = before.particles;
        recipe.types = before.types;
        recipe.law = before.law;
    }
    if (recipe != before) {
        scene.recipe = recipe;
    }
}

} // namespace corpuscle
