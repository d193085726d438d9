#include "ui/layout.hpp"

#include "ui/panels/panels.hpp"
#include "view/look.hpp"

#include <utility>

namespace corpuscle {
namespace {

/// Draws a folded section's content under a name of its own, since sections share labels such as "Drag".
void folded(const char* label, std::string_view help, const std::function<void()>& content) {
    if (section(label, help)) {
        ImGui::PushID(label);
        content();
        ImGui::PopID();
        ImGui::Dummy({0.0F, em(0.4F)});
    }
}

} // namespace

Layout::Layout(App& app, int threads, bool hasSoftwareRenderer)
    : app_(app), hasSoftwareRenderer_(hasSoftwareRenderer),
      dialogs_{LibraryDialog(app.editor, app.playback, app.documents, app.stampTool, app.naturalist, app.notices,
                             app.preferences, perform_),
               DiscoverDialog(app.editor, app.playback, threads, hasSoftwareRenderer),
               HistoryDialog(app.editor, app.naturalist, app.documents, app.stampTool, app.notices),
               FileDialog(app.editor, app.playback, app.documents, app.stampTool, app.plotLog)} {}

WorldArea Layout::draw(std::span<const KeyPress> keys, float pixelsPerPoint, double seconds) {
    obey(keys);
    WorldArea area{{{}, ImGui::GetIO().DisplaySize}, pixelsPerPoint};
    highlight_.reset();
    if (app_.tour) {
        app_.aimCamera(area.pixels(), std::min(seconds, 0.25));
        drawTour(area);
        return area;
    }
    if (app_.showsPanels) {
        area.box.min.x = drawSidePanel();
        const Status status{framesPerSecond, app_.maker.isSeeking(), app_.preferences.historyMegabytes};
        area.box.max.y = drawTimeBar(app_.editor, app_.playback, app_.naturalist, status, perform_, area.box);
    }
    area.box.max = {std::max(area.box.max.x, area.box.min.x + 1.0F), std::max(area.box.max.y, 1.0F)};
    app_.aimCamera(area.pixels(), std::min(seconds, 0.05));
    const Shot shown = shot();
    area.ink = isPaper(shown.view) ? IM_COL32_BLACK : IM_COL32_WHITE;
    drawOverWorld(area);
    dialogs_.draw(app_.dialog, shown, pixelsPerPoint);
    return area;
}

void Layout::obey(std::span<const KeyPress> keys) {
    const bool isClicked =
        ImGui::IsMouseClicked(ImGuiMouseButton_Left) || ImGui::IsMouseClicked(ImGuiMouseButton_Right);
    // ImGui asks for text for one more frame after a field is left, which would swallow a quick key.
    const bool isTyping = ImGui::GetIO().WantTextInput && ImGui::IsAnyItemActive();
    if (isClicked || (!isTyping && std::ranges::count(keys, false, &KeyPress::isRepeat) > 0)) {
        app_.editor.beginUndoGroup();
    }
    const ImVec2 move = ImGui::GetIO().MouseDelta;
    if (isClicked || !keys.empty() || move.x != 0.0F || move.y != 0.0F) {
        app_.naturalist.noteInput(Clock::now());
    }
    if (isClicked) {
        app_.endTour();
    }
    WidgetContext& widgets = widgetContext();
    const bool hadMenu = std::exchange(widgets.hasMenu, false);
    widgets.closesMenus = hadMenu && std::ranges::count(keys, kEscapeKey, &KeyPress::key) > 0;
    const std::vector<KeyPress> left =
        widgets.focus.beginFrame(widgets.closesMenus || app_.tour ? keys.first(0) : keys, isTyping);
    for (const KeyPress& press : app_.tour ? keys : std::span(left)) {
        app_.obey(press, isTyping);
    }
}

void Layout::drawTour(const WorldArea& area) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_None);
    ImGui::GetBackgroundDrawList()->AddRectFilled(area.box.min, area.box.max,
                                                  faded(IM_COL32_BLACK, static_cast<float>(app_.tour->darkness())));
    drawToasts(app_.notices, app_.documents, app_.preferences.showsHints, false, area.box);
}

float Layout::drawSidePanel() {

    float width = beginSidePanel(perform_);
    const Scene before = app_.editor.scene();
    SceneDraft draft{before};
    drawSections(draft);
    endSidePanel();
    width += matrix_.drawEnlarged(draft.scene, {{width, 0.0F}, ImGui::GetIO().DisplaySize}, highlight_);
    if (draft.scene != before) {
        app_.editor.change(std::move(draft));
    }
    return width;
}

void Layout::drawSections(SceneDraft& draft) {
    Scene& scene = draft.scene;
    drawStartPanel(draft, app_.maker, app_.notices, perform_);
    heading("Forces");
    drawForcesPanel(scene);
    heading("Life");
    drawLifeSwitches(scene, perform_);
    if (const Species* species = drawFamilyChart(app_.editor.world())) {
        const auto youngest = youngestOf(app_.editor.world().ecosystem, species->family);
        youngest ? app_.selection.select(*youngest, true) : showSpecies(species->family);
    }
    ImGui::Dummy({0.0F, em(0.3F)});
    folded("Matrix", "Who is drawn to whom, and from how far.",
           [&] { matrix_.draw(scene, app_.editor.world(), highlight_); });
    folded("Types and decay", "Each type's colour, mass, count, half-life and start.",
           [&] { types_.draw(draft, app_.editor.frame().census->totals(), highlight_); });
    folded("Reactions and heat", "How particles change by what is near them, and the temperature.",
           [&] { drawReactionsPanel(scene, app_.editor.frame().firingRates); });
    folded("Ecology", "How creatures eat, divide and die under the life cycle.", [&] { drawLifeCyclePanel(scene); });
    folded("World", "Dimensions, size, edges, drag, timestep and solver.", [&] {
        drawWorldPanel(draft);
        drawDeviceChoice(app_.preferences);
    });
    folded("Recipe ranges", "The ranges from which New rules draws.", [&] { drawRecipePanel(scene); });
    folded("Look", "Colours, glow, trails and the camera.", [&] {
        drawPaletteChoice(scene.rules, app_.palettes, app_.preferences.palette, app_.notices);
        drawLookPanel(scene, app_.preferences, app_.rig, perform_);
    });
    folded("Plots", "Creatures, evolution, populations, energy and momentum over time.", [&] {
        if (drawPlots(app_.plotLog, app_.editor.world())) {
            app_.dialog = Dialog::Plots;
        }
    });
}

void Layout::drawOverWorld(const WorldArea& area) {
    const Camera& camera = app_.rig.camera();
    app_.gestures.obey(beginWorldPane(area));
    if (app_.stampTool.held() && ImGui::IsItemHovered()) {
        drawGhost(app_.stampTool, camera, area);
    }
    drawWalls(app_.editor.world().rules, app_.preferences.showsSeam, camera, area);
    drawBrush(app_.brush, camera, area, ImGui::IsItemHovered());
    if (app_.showsPanels) {
        drawSight(app_.selection, app_.editor.world(), camera, area, app_.editor.lag());
        markCreature(app_.selection, app_.editor.world(), camera, area, app_.editor.lag());
        markParticle(app_.selection, app_.editor, camera, area, app_.editor.lag());
    }
    ImGui::End();

    if (app_.showsPanels) {
        const Keeping keeping{app_.stampTool, app_.documents, perform_};
        const float top = drawToolbar(app_.brush, app_.editor, keeping, area.box);
        const ImVec2 corner{area.box.max.x - em(0.6F), top + em(0.6F)};
        if (const auto family =
                drawCreatureCard(app_.selection, app_.editor, app_.rig.subject().has_value(), keeping, corner)) {
            showSpecies(*family);
        }
        drawParticleCard(app_.selection, app_.editor, app_.rig, keeping, corner);
    }
    bool& showsHints = app_.preferences.showsHints;
    showsHints = showsHints && app_.editor.frame().history.undoable < 3;
    drawToasts(app_.notices, app_.documents, showsHints, app_.showsPanels, area.box);
}

void Layout::showSpecies(CreatureId family) {
    app_.naturalist.chosen = family;
    app_.dialog = Dialog::History;
}

Shot Layout::shot() const {
    const EffectsChoice effects = app_.preferences.effects;
    const bool isFast = effects == EffectsChoice::Auto ? hasSoftwareRenderer_ : effects == EffectsChoice::Fast;
    Shot shot = app_.shot();
    shot.highlight = highlight_;
    shot.effects = isFast ? Effects::Fast : Effects::Fine;
    shot.isOnScreen = true;
    return shot;
}

} // namespace corpuscle
