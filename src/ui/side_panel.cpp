#include "ui/side_panel.hpp"

#include "ui/widgets/rule_controls.hpp"

namespace corpuscle {

float SidePanel::draw() {
    float width = beginSidePanel(perform_, tab_);
    const Scene before = app_.editor.scene();
    SceneDraft draft{before};
    if (tab_ == Tab::Basics) {
        drawBasics(draft.scene);
    }
    for (const Section& one : sections()) {
        if (one.tab == tab_) {
            drawSection(one, draft);
        }
    }
    sought_ = {};
    endSidePanel();
    width += matrix_.drawEnlarged(draft.scene, {{width, 0.0F}, ImGui::GetIO().DisplaySize}, highlight);
    if (draft.scene != before) {
        app_.editor.change(std::move(draft));
    }
    return width;
}

void SidePanel::drawBasics(Scene& scene) {
    drawIntroduction(scene, perform_);
    if (scene.rules.law == Law::None) {
        heading("Motion");
        control(gravityFor(scene), scene.rules);
        controls<&View::stepsPerSecond, &View::trails, &View::labels>(scene.view);
        drawBodyList(app_.editor.world(), app_.selection, scene.view, app_.rig.camera());
        return;
    }
    heading("Forces");
    ruleControls<&Rules::gain, &Rules::scale, &Rules::asymmetry, &Rules::halfLifeScale>(scene);
    matrix_.drawBare(scene, highlight);
    drawLife(scene);
}

void SidePanel::drawLife(Scene& scene) {
    if (!scene.rules.lifeCycle.enabled) {
        heading("Life");
        ruleControl<&LifeCycle::enabled>(scene);
        return;
    }
    heading("Species over time");
    if (const Species* species = drawFamilyChart(app_.editor.world())) {
        const auto youngest = youngestOf(app_.editor.world().ecosystem, species->family);
        youngest ? app_.selection.select(*youngest, true) : showSpecies_(species->family);
    }
    actionButton(perform_, Action::History, shareOfLine(1));
}

std::vector<SidePanel::Section> SidePanel::sections() {
    return {
        {Tab::AllSettings, "This world", "",
         [this](SceneDraft& draft) { drawStartPanel(draft, app_.maker, app_.notices); }},
        {Tab::AllSettings, "Forces", "", [](SceneDraft& draft) { drawForcesPanel(draft.scene); }},
        {Tab::AllSettings, "Life", "", [](SceneDraft& draft) { drawLifeSwitches(draft.scene); }},
        {Tab::AllSettings, "Matrix", "Who is drawn to whom, and from how far.",
         [this](SceneDraft& draft) { matrix_.draw(draft.scene, app_.editor.world(), highlight); }},
        {Tab::AllSettings, "Types and decay", "Each type's colour, mass, count, half-life and start.",
         [this](SceneDraft& draft) { types_.draw(draft, app_.editor.frame().census->totals(), highlight); }},
        {Tab::AllSettings, "Reactions and heat", "How particles change by what is near them, and the temperature.",
         [this](SceneDraft& draft) { drawReactionsPanel(draft.scene, app_.editor.frame().firingRates); }},
        {Tab::AllSettings, "Ecology", "How creatures eat, divide and die under the life cycle.",
         [](SceneDraft& draft) { drawLifeCyclePanel(draft.scene); }},
        {Tab::AllSettings, "World", "Dimensions, size, edges, drag, timestep and solver.",
         [this](SceneDraft& draft) {
             drawWorldPanel(draft);
             drawDeviceChoice(app_.preferences);
         }},
        {Tab::AllSettings, "Recipe ranges", "The ranges from which New rules draws.",
         [](SceneDraft& draft) { drawRecipePanel(draft.scene); }},
        {Tab::AllSettings, "Look", "Colours, exposure, glow, trails and the camera.",
         [this](SceneDraft& draft) {
             drawPaletteChoice(draft.scene.rules, app_.palettes, app_.preferences.palette, app_.notices);
             drawLookPanel(draft.scene, app_.preferences, app_.rig, perform_);
         }},
        {Tab::Plots, "Plots of populations, energy and momentum", "",
         [this](SceneDraft& draft) {
             if (drawPlots(app_.plotLog, app_.editor.world(), draft.scene.view)) {
                 app_.dialog = Dialog::Plots;
             }
         }},
    };
}

void SidePanel::drawSection(const Section& one, SceneDraft& draft) const {
    const bool isSought = sought_.first == one.label;
    std::string& sought = widgetContext().sought;
    sought = isSought && sought_.second.empty() ? one.label : "";
    if (one.help.empty()) {
        heading(one.label);
    } else if (!section(one.label, one.help, isSought)) {
        return;
    }
    sought = isSought ? sought_.second : "";
    ImGui::PushID(one.label); // Sections share labels, such as "Drag".
    one.draw(draft);
    ImGui::PopID();
    sought.clear();
    ImGui::Dummy({0.0F, em(0.2F)});
}

/// Each section is drawn once where nobody sees it, so that no control can be missing from the list.
void SidePanel::listControls(std::vector<Findable>& all) {
    beginPane("index", {-em(100), 0.0F}, {}, {em(20), 1.0F}, ImGuiWindowFlags_NoInputs);
    for (const Section& one : sections()) {
        const auto add = [&](const std::string& name, std::string place, std::string help, const std::string& control) {
            all.push_back({name, std::move(place), std::move(help), [this, tab = one.tab, label = one.label, control] {
                               app_.showsPanels = true;
                               tab_ = tab;
                               sought_ = {label, control};
                           }});
        };
        add(one.label, one.tab == Tab::AllSettings ? "Settings" : "", std::string(one.help), "");
        SceneDraft draft{app_.editor.scene()};
        std::vector<IndexedControl>& index = widgetContext().index.emplace();
        one.draw(draft);
        for (const auto& [name, help] : index) {
            const auto isListed = [&](const Findable& other) { return other.name == name && other.help == help; };
            if (!name.empty() && name != help && std::ranges::none_of(all, isListed)) {
                add(name, one.label, help, name);
            }
        }
        widgetContext().index.reset();
    }
    ImGui::End();
}

} // namespace corpuscle
