#pragma once

#include <corpuscle/rules.hpp>

#include <imgui.h>

namespace corpuscle {

inline ImVec2 operator+(ImVec2 a, ImVec2 b) {
    return {a.x + b.x, a.y + b.y};
}

inline ImVec2 operator-(ImVec2 a, ImVec2 b) {
    return {a.x - b.x, a.y - b.y};
}

inline ImVec2 operator*(ImVec2 a, float factor) {
    return {a.x * factor, a.y * factor};
}

/// A rectangle on the screen, in points from its top left corner.
struct Box {
    ImVec2 min;
    ImVec2 max;

    ImVec2 size() const { return max - min; }
    ImVec2 centre() const { return (min + max) * 0.5F; }
    Box shrunk(float by) const { return {min + ImVec2(by, by), max - ImVec2(by, by)}; }

    /// The point at these shares of the width and the height.
    ImVec2 at(float x, float y) const { return {min.x + x * size().x, min.y + y * size().y}; }
};

struct Theme {
    ImU32 panel;  ///< The ground of everything but the world.
    ImU32 raised; ///< A control at rest.
    ImU32 hovered;
    ImU32 filled; ///< The part of a slider up to its value, and a chosen item.
    ImU32 line;
    ImU32 text;
    ImU32 muted;
    ImU32 accent;
    ImU32 onAccent;
    ImU32 error;
    ImU32 pull;
    ImU32 push;
};

/// What widgets need beyond Dear ImGui's own style. The current context points to it.
struct WidgetContext {
    Theme theme{};
    ImFont* bold = nullptr;
    ImFont* small = nullptr;
    ImFont* title = nullptr;
    float em = 1.0F;                                   ///< The height of the usual font, in points.
    double mouseStillSince = 0.0;                      ///< In ImGui's time.
    bool hasMenu = false;                              ///< One was open in the last frame.
    bool closesMenus = false;                          ///< In this frame.
    std::string typedText;                             ///< In the text field that was edited last.
    std::vector<std::pair<std::string, Box>> controls; ///< Those of this frame that can be seen, by name.
};

inline WidgetContext& widgetContext() {
    return *static_cast<WidgetContext*>(ImGui::GetIO().UserData);
}

inline const Theme& theme() {
    return widgetContext().theme;
}

/// `scale` is pixels for each pixel of a 96 dpi screen.
void loadFonts(WidgetContext& context, float scale, float pixelsPerPoint);

/// Call it before each frame.
void applyTheme(WidgetContext& context, bool isLight);

/// A length in heights of the usual font, rounded to a whole point. All layout is in these, so that it scales.
float em(float count);

ImU32 packed(Color color);
ImU32 mixed(ImU32 from, ImU32 to, float share);
ImU32 faded(ImU32 color, float opacity);

/// Uses a font for as long as it lives.
class WithFont {
public:
    explicit WithFont(ImFont* font) { ImGui::PushFont(font); }
    WithFont(const WithFont&) = delete;
    WithFont& operator=(const WithFont&) = delete;
    ~WithFont() { ImGui::PopFont(); }
};

} // namespace corpuscle
