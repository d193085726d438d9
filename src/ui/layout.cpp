#include "ui/layout.hpp"

#include "sharing/gallery.hpp"
#include "ui/panels/panels.hpp"
#include "view/look.hpp"

#include <utility>

namespace corpuscle {

Layout::Layout(App& app, int threads, bool hasSoftwareRenderer)
    : app_(app), hasSoftwareRenderer_(hasSoftwareRenderer),
      dialogs_{LibraryDialog(app.editor, app.playback, app.documents, app.stampTool, app.naturalist, app.notices,
                             app.preferences, perform_),
               DiscoverDialog(app.editor, app.playback, threads, hasSoftwareRenderer),
               HistoryDialog(app.editor, app.naturalist, app.documents, app.stampTool, app.notices),
               FileDialog(app.editor, app.playback, app.documents, app.stampTool, app.plotLog),
               [this] { showCaptions(); }} {}

WorldArea Layout::draw(std::span<const KeyPress> keys, float pixelsPerPoint, double seconds) {
    obey(keys);
    WorldArea area{{{}, ImGui::GetIO().DisplaySize}, pixelsPerPoint};
    sidePanel_.highlight.reset();
    if (app_.tour) {
        app_.aimCamera(area.pixels(), std::min(seconds, 0.25));
        drawTour(area);
        return area;
    }
    if (app_.showsPanels) {
        area.box.min.x = sidePanel_.draw();
        const Status status{framesPerSecond, app_.maker.isSeeking(), app_.preferences.historyMegabytes};
        area.box.max.y = drawTimeBar(app_.editor, app_.playback, app_.naturalist, status, perform_, area.box);
    }
    area.box.max = {std::max(area.box.max.x, area.box.min.x + 1.0F), std::max(area.box.max.y, 1.0F)};
    app_.aimCamera(area.pixels(), std::min(seconds, 0.05));
    const Shot shown = shot();
    area.ink = isPaper(shown.view) ? IM_COL32_BLACK : IM_COL32_WHITE;
    drawOverWorld(shown, area);
    if (!drawNotice(app_.notices, app_.documents, app_.showsPanels, area.box)) {
        drawCaptions(area, std::min(seconds, 0.25));
    }
    if (app_.dialog == Dialog::Find && !dialogs_.find.isOpen()) {
        dialogs_.find.open(findables());
    }
    dialogs_.draw(app_.dialog, shown, pixelsPerPoint);
    if (const std::function<void()> choice = dialogs_.find.takeChoice()) {
        app_.notices.guard(choice);
    }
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
    drawNotice(app_.notices, app_.documents, false, area.box);
}

std::vector<Findable> Layout::findables() {
    std::vector<Findable> all;
    for (const ActionInfo& info : actionInfos()) {
        if (std::ranges::count(actionInfos(), info.label, &ActionInfo::label) == 1 && info.action != Action::Find) {
            all.push_back({std::string(info.label), info.keys(), std::string(info.help),
                           [this, &info] { perform_(info.action); }});
        }
    }
    for (const ToolInfo& info : toolInfos()) {
        all.push_back(
            {std::string(info.label), "Tools", std::string(info.help), [this, &info] { app_.choose(info.tool); }});
    }
    sidePanel_.listControls(all);
    for (const GalleryEntry& entry : galleryScenes()) {
        all.push_back({entry.scene.name, "Gallery", entry.scene.description, [this, scene = entry.scene] {
                           app_.editor.restart(scene);
                           app_.playback.setPaused(false);
                       }});
    }
    return all;
}

void Layout::showCaptions() {
    captions_ = {};
    app_.preferences.showsHints = true;
    app_.documents.offersResume = false;
    app_.notices.clear();
    if (!app_.editor.scene().rules.lifeCycle.enabled) {
        app_.notices.post({"The captions explain living worlds, and nothing lives in this one.", false, "Open a pond",
                           [this] { app_.editor.restart(findGalleryScene(kFirstScene).value_or(Scene{})); }});
    }
}

void Layout::drawCaptions(const WorldArea& area, double seconds) {
    bool& showsHints = app_.preferences.showsHints;
    if (!showsHints || !app_.showsPanels || app_.dialog != Dialog::None) {
        return;
    }
    const Camera& camera = app_.rig.camera();
    const auto caption = captions_.update(app_.editor.world(), camera, app_.playback.isPaused() ? 0.0 : seconds);
    showsHints = (!caption || drawCaption(*caption, camera, area)) && !captions_.isDone();
}

void Layout::drawOverWorld(const Shot& shown, const WorldArea& area) {
    const Camera& camera = app_.rig.camera();
    app_.gestures.obey(beginWorldPane(area));
    if (app_.stampTool.held() && ImGui::IsItemHovered()) {
        drawGhost(app_.stampTool, camera, area);
    }
    drawWalls(app_.editor.world().rules, app_.preferences.showsSeam, camera, area);
    drawBrush(app_.brush, shown.view, camera, area, ImGui::IsItemHovered());
    if (app_.showsPanels) {
        drawSight(app_.selection, app_.editor.world(), camera, area, app_.editor.lag());
        markCreature(app_.selection, app_.editor.world(), camera, area, app_.editor.lag());
        markParticle(app_.selection, app_.editor, camera, area, app_.editor.lag());
        if (isSky(shown.world->rules)) {
            drawSkyMarks(shown, app_.selection, app_.editor.frame(), area);
        }
    }
    ImGui::End();

    if (app_.showsPanels) {
        const Keeping keeping{app_.stampTool, app_.documents, perform_};
        const float top = drawToolbar(app_.brush, app_.editor, keeping, showsTools_, area.box);
        const ImVec2 corner{area.box.max.x - em(0.6F), top + em(0.6F)};
        if (const auto family =
                drawCreatureCard(app_.selection, app_.editor, app_.rig.subject().has_value(), keeping, corner)) {
            showSpecies(*family);
        }
        drawParticleCard(app_.selection, app_.editor, app_.rig, keeping, corner);
    }
}

void Layout::showSpecies(CreatureId family) {
    app_.naturalist.chosen = family;
    app_.dialog = Dialog::History;
}

Shot Layout::shot() const {
    const EffectsChoice effects = app_.preferences.effects;
    const bool isFast = effects == EffectsChoice::Auto ? hasSoftwareRenderer_ : effects == EffectsChoice::Fast;
    Shot shot = app_.shot();
    shot.highlight = sidePanel_.highlight;
    shot.effects = isFast ? Effects::Fast : Effects::Fine;
    shot.isOnScreen = true;
    return shot;
}

} // namespace corpuscle
