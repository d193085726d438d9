#pragma once

#include "lettering/borrowed_fonts.hpp"
#include "ui/widgets/box.hpp"
#include "ui/widgets/focus.hpp"

#include <corpuscle/rules.hpp>

#include <imgui.h>

#include <optional>

namespace corpuscle {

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

/// A control, as Find lists it.
struct IndexedControl {
    std::string name;
    std::string help;
};

/// What widgets need beyond Dear ImGui's own style. The current context points to it.
struct WidgetContext {
    Theme theme{};
    ImFont* bold = nullptr;
    ImFont* small = nullptr;
    ImFont* title = nullptr;
    float em = 1.0F;              ///< The height of the usual font, in points.
    double mouseStillSince = 0.0; ///< In ImGui's time.
    bool hasMenu = false;         ///< One was open in the last frame.
    bool closesMenus = false;     ///< In this frame.
    bool holdsEventMark = false;  ///< The press on the timeline began on one, so it does not scrub.
    std::string typedText;        ///< In the text field that was edited last.
    std::string promptText;       ///< In the open menu that asks for a line.
    Focus focus;
    std::vector<std::pair<std::string, Box>> controls; ///< Those of this frame that can be seen, by name.
    std::optional<std::vector<IndexedControl>> index;  ///< While it is there, controls are only listed in it.
    std::string sought;                                ///< The next control of this name gets the focus.
    BorrowedFonts borrowed;
    std::list<std::vector<ImWchar>> borrowedRanges; ///< Dear ImGui refers to them.
    bool hasNewLetters = false;                     ///< So the fonts must be loaded again.
};

inline WidgetContext& widgetContext() {
    return *static_cast<WidgetContext*>(ImGui::GetIO().UserData);
}

inline const Theme& theme() {
    return widgetContext().theme;
}

/// `scale` is pixels for each pixel of a 96 dpi screen.
void loadFonts(WidgetContext& context, float scale, float pixelsPerPoint);

/// Finds fonts for the letters of a text that the built-in one lacks.
void prepareLetters(std::string_view text);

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
