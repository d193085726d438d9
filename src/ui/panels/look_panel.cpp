#include "ui/panels/panels.hpp"
#include "ui/widgets/action_buttons.hpp"
#include "ui/widgets/controls.hpp"

#include <algorithm>

namespace corpuscle {
namespace {

/// Returns whether it was clicked.
bool paletteItem(const Palette& palette, bool isChosen) {
    const bool isClicked = menuItem(capitalised(palette.name), std::string(24, ' '), "", isChosen);
    const std::size_t count = std::min<std::size_t>(palette.colors.size(), 7);
    for (std::size_t index = 0; index < count; ++index) {
        const ImVec2 back{em(0.85F) * static_cast<float>(count - index), ImGui::GetFrameHeight() / 2.0F};
        drawSwatch(palette.colors[index], ImGui::GetItemRectMax() - back, em(0.36F));
    }
    return isClicked;
}

} // namespace

void drawPaletteChoice(Rules& rules, PaletteShelf& palettes, std::string& chosen, Notices& notices) {
    const Palette* forNewRules = palettes.find(chosen);
    const Palette* used = palettes.usedBy(rules, chosen);
    const std::string help =
        fmt::format("The types' colours, here and in the worlds that New rules makes. Those get {}.",
                    (forNewRules != nullptr ? *forNewRules : palettes.all().front()).name);
    if (beginChoice({.label = "Palette", .help = help}, used != nullptr ? capitalised(used->name) : "Its own colours",
                    ImGui::GetContentRegionAvail().x - widthOfButton("Save") - em(0.3F))) {
        for (const Palette& palette : palettes.all()) {
            if (paletteItem(palette, &palette == used)) {
                chosen = palette.name;
                applyPalette(rules, palette);
            }
        }
        const Palette* current = used != nullptr ? used : forNewRules;
        if (current != nullptr && palettes.isOwn(*current) && menuItem("Delete " + current->name, "", "")) {
            notices.guard([&, name = current->name] {
                palettes.forget(name);
                chosen = palettes.find(chosen) != nullptr ? chosen : Preferences{}.palette;
            });
        }
        ImGui::EndPopup();
    }
    ImGui::SameLine();
    if (const auto name =
            askForName("Save it", button("Save", "Keeps the types' present colours as a palette."), "My colours")) {
        notices.guard([&] { chosen = palettes.keep(*name, rules).name; });
    }
}

void drawLookPanel(Scene& scene, Preferences& preferences, CameraRig& rig, const Perform& perform) {
    controls<&View::background, &View::coloring, &View::dotSize, &View::markerSize, &View::exposure, &View::glow,
             &View::trails, &View::trailWidth, &View::skin, &View::labels>(scene.view);
    heading("Camera");
    if (bool follows = scene.view.follow; toggle(parameterOf<&View::follow>(), follows)) {
        rig.followPopulation(scene.view, follows);
    }
    actionButton(perform, Action::Fit, shareOfLine(2));
    ImGui::SameLine();
    actionButton(perform, Action::FullScreen, shareOfLine(1));
    heading("For every world");
    controls<&Preferences::showsSeam, &Preferences::theme, &Preferences::effects, &Preferences::historyMegabytes>(
        preferences);
}

} // namespace corpuscle
