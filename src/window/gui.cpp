#include "window/gui.hpp"

#include "render/gl.hpp"

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

namespace corpuscle {
namespace {

/// Before 1.87, Dear ImGui misses a key that goes down and up between two frames.
void keepShortTaps([[maybe_unused]] const Window& window, [[maybe_unused]] const Input& input) {
#if IMGUI_VERSION_NUM < 18700
    ImGuiIO& io = ImGui::GetIO();
    for (int key = GLFW_KEY_SPACE; key <= GLFW_KEY_LAST; ++key) {
        io.KeysDown[key] = glfwGetKey(window.handle(), key) == GLFW_PRESS;
    }
    io.KeyCtrl = io.KeysDown[GLFW_KEY_LEFT_CONTROL] || io.KeysDown[GLFW_KEY_RIGHT_CONTROL];
    for (std::size_t press = 0; press < input.keys.size(); ++press) {
        io.KeysDown[input.keyPlaces[press]] = true;
        io.KeyCtrl = io.KeyCtrl || (input.keys[press].mods & kCtrl) != 0;
    }
#endif
}

void renewFontTexture() {
#if IMGUI_VERSION_NUM < 19200 // Later versions keep the texture up to date themselves.
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
}

} // namespace

Gui::Gui(const Window& window, std::optional<float> scale) : window_(window), chosenScale_(scale) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().UserData = &widgets_;
    ImGui_ImplGlfw_InitForOpenGL(window.handle(), true);
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

Gui::~Gui() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
}

float Gui::wantedScale() const {
    return chosenScale_.value_or(window_.contentScale());
}

void Gui::beginFrame(const Input& input, bool isLight) {
    ImGuiIO& io = ImGui::GetIO();
    if (scale_ != wantedScale() || widgets_.hasNewLetters) {
        const bool isFirst = scale_ == 0.0F;
        scale_ = wantedScale();
        io.Fonts->Clear();
        loadFonts(widgets_, scale_, window_.pixelsPerPoint());
        if (!isFirst) {
            renewFontTexture();
        }
    }
    applyTheme(widgets_, isLight);
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    keepShortTaps(window_, input);
    ImGui::NewFrame();
    if (input.isAny) {
        widgets_.mouseStillSince = ImGui::GetTime();
    }
}

void Gui::endFrame() {
    ImGui::Render();
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

} // namespace corpuscle
