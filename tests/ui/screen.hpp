#pragma once

#include "support/open_app.hpp"
#include "ui/layout.hpp"

#include <utility>

namespace corpuscle::test {

/// The panels with no display. Controls are found by name.
struct Screen : OpenApp {
    explicit Screen(const Scene& scene = sceneOf("colony", 200)) : OpenApp(scene) {
        ImGuiIO& io = ImGui::GetIO();
        io.IniFilename = nullptr;
        io.UserData = &widgets;
        io.DisplaySize = {1280, 2400}; // Nothing needs scrolling.
        loadFonts(widgets, 1, 1);
        io.Fonts->Build();
        draw();
    }

    /// A pane takes a few frames to find its size.
    void draw(std::vector<KeyPress> keys = {}) {
        for (int frame = 0; frame < 3; ++frame) {
            applyTheme(widgets, false);
            ImGui::NewFrame();
            layout.draw(std::exchange(keys, {}), 1, 0.016);
            ImGui::Render();
            catchUp();
        }
    }

    std::optional<Box> find(std::string_view name) const {
        const auto found = std::ranges::find(widgets.controls, name, [](const auto& one) { return one.first; });
        return found == widgets.controls.end() ? std::nullopt : std::optional(found->second);
    }

    std::string focused() const {
        const auto found =
            std::ranges::find_if(widgets.controls, [&](const auto& one) { return widgets.focus.isOn(one.second); });
        return found == widgets.controls.end() ? "" : found->first;
    }

    void tabTo(std::string_view name) {
        for (int presses = 0; presses < 80 && focused() != name; ++presses) {
            draw({{kTabKey}});
        }
        REQUIRE(focused() == name);
    }

    /// `share` is how far along it.
    void click(std::string_view name, float share = 0.5F, ImGuiMouseButton which = ImGuiMouseButton_Left) {
        CAPTURE(name);
        REQUIRE(find(name));
        ImGui::GetIO().MousePos = find(name).value_or(Box{}).at(share, 0.5F);
        for (const bool isDown : {false, true, false}) {
            ImGui::GetIO().MouseDown[which] = isDown;
            draw();
        }
    }

    /// As typed into Find.
    void goTo(const char* name) {
        draw({{'K', kCtrl}});
        draw();
        ImGui::GetIO().AddInputCharactersUTF8(name);
        draw();
        pressEnterInField();
    }

    /// A text field hears keys through Dear ImGui alone.
    void pressEnterInField() {
        for (const bool isDown : {true, false}) {
#if IMGUI_VERSION_NUM >= 18700
            ImGui::GetIO().AddKeyEvent(ImGuiKey_Enter, isDown);
#else
            ImGui::GetIO().KeyMap[ImGuiKey_Enter] = kEnterKey;
            ImGui::GetIO().KeysDown[kEnterKey] = isDown;
#endif
            draw();
        }
    }

    std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context{ImGui::CreateContext(), ImGui::DestroyContext};
    WidgetContext widgets;
    Layout layout{app, 1, true};
};

} // namespace corpuscle::test
