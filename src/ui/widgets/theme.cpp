#include "ui/widgets/theme.hpp"

#include "lettering/lettering.hpp"
#include "model/palette.hpp"
#include "text/text.hpp"
#include "view/matrix_tones.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace corpuscle {

namespace {

constexpr float kFontPixels = 16.0F;

Theme themeFrom(const std::array<std::uint32_t, 12>& hex) {
    const auto at = [&](std::size_t index) { return packed(colorFromHex(hex[index])); };
    return {at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9), at(10), at(11)};
}

/// Latin, Greek, Cyrillic and punctuation: the first and the last of each run.
constexpr std::array<ImWchar, 9> kBuiltInRanges{0x20, 0x24f, 0x370, 0x4ff, 0x2010, 0x2027, 0x2212, 0x2212, 0};

bool isBuiltIn(char32_t letter) {
    for (std::size_t run = 0; kBuiltInRanges.at(run) != 0; run += 2) {
        if (letter >= kBuiltInRanges.at(run) && letter <= kBuiltInRanges.at(run + 1)) {
            return true;
        }
    }
    return false;
}

ImFont* addFont(const WidgetContext& context, std::size_t face, float pixels) {
    ImFontConfig config;
    config.SizePixels = std::round(pixels);
    config.OversampleH = 2;
    config.FontDataOwnedByAtlas = false;
    const auto add = [&](std::string_view bytes, const ImWchar* ranges) {
        return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(
            const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()), config.SizePixels, &config, ranges);
    };
    ImFont* font = add(fontFiles()[face].content, kBuiltInRanges.data());
    config.MergeMode = true;
    auto ranges = context.borrowedRanges.begin();
    for (const BorrowedFonts::Font& borrowed : context.borrowed.fonts()) {
        add(borrowed.bytes, (ranges++)->data());
    }
    return font;
}

void setColors(const Theme& colors) {
    const auto set = [](std::initializer_list<ImGuiCol> places, ImU32 color) {
        for (const ImGuiCol place : places) {
            ImGui::GetStyle().Colors[place] = ImGui::ColorConvertU32ToFloat4(color);
        }
    };
    set({ImGuiCol_WindowBg, ImGuiCol_PopupBg}, colors.panel);
    set({ImGuiCol_FrameBg, ImGuiCol_Button}, colors.raised);
    set({ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered},
        colors.hovered);
    set({ImGuiCol_ButtonActive, ImGuiCol_Header, ImGuiCol_HeaderActive}, colors.filled);
    set({ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab}, colors.line);
    set({ImGuiCol_Text}, colors.text);
    set({ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive}, colors.muted);
    set({ImGuiCol_TextSelectedBg}, faded(colors.accent, 0.35F));
    set({ImGuiCol_ScrollbarBg, ImGuiCol_ChildBg}, 0);
    set({ImGuiCol_ModalWindowDimBg}, IM_COL32(0, 0, 0, 130));
}

} // namespace

void loadFonts(WidgetContext& context, float scale, float pixelsPerPoint) {
    context.hasNewLetters = false;
    context.borrowedRanges.clear();
    for (const BorrowedFonts::Font& font : context.borrowed.fonts()) {
        std::vector<ImWchar>& ranges = context.borrowedRanges.emplace_back();
        for (const char32_t letter : font.letters) {
            ranges.insert(ranges.end(), 2, static_cast<ImWchar>(letter));
        }
        ranges.push_back(0);
    }
    addFont(context, 0, kFontPixels * scale);
    context.bold = addFont(context, 1, kFontPixels * scale);
    context.small = addFont(context, 0, 0.87F * kFontPixels * scale);
    context.title = addFont(context, 1, 1.35F * kFontPixels * scale);
    ImGui::GetIO().FontGlobalScale = 1.0F / pixelsPerPoint;
    context.em = std::round(kFontPixels * scale) / pixelsPerPoint;
}

void prepareLetters(std::string_view text) {
    if (std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80U; })) {
        return;
    }
    WidgetContext& context = widgetContext();
    for (const char32_t letter : codePointsOf(text)) {
        if (letter > ' ' && letter <= IM_UNICODE_CODEPOINT_MAX && !isBuiltIn(letter)) {
            context.hasNewLetters = context.borrowed.borrow(letter) || context.hasNewLetters;
        }
    }
}

void applyTheme(WidgetContext& context, bool isLight) {
    context.theme = isLight ? themeFrom({0xffffff, 0xeff1f5, 0xe2e6ed, 0xc5e8e1, 0xd5dae3, 0x1b2130, 0x5f687c, 0x0b8573,
                                         0xffffff, 0xc2283f, 0x1f74d6, 0xe0730b})
                            : themeFrom({0x11141d, 0x1c212f, 0x272e41, 0x1d4a4d, 0x2a3145, 0xe6e9f2, 0x939bb0, 0x3fdcc0,
                                         0x06211d, 0xff8595, kPullColor, kPushColor});
    setColors(context.theme);
    context.controls.clear();
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {em(0.8F), em(0.7F)};
    style.FramePadding = {em(0.6F), em(0.3F)};
    style.ItemSpacing = style.ItemInnerSpacing = {em(0.3F), em(0.25F)};
    style.FrameRounding = style.GrabRounding = style.ScrollbarRounding = em(0.33F);
    style.WindowRounding = style.PopupRounding = em(0.55F);
    style.ScrollbarSize = em(0.6F);
    style.WindowMinSize = {1.0F, 1.0F};
    style.WindowBorderSize = style.PopupBorderSize = 1.0F;
}

float em(float count) {
    return std::round(count * widgetContext().em);
}

ImU32 packed(Color color) {
    return IM_COL32(color.red, color.green, color.blue, 255);
}

ImU32 mixed(ImU32 from, ImU32 to, float share) {
    const ImVec4 a = ImGui::ColorConvertU32ToFloat4(from);
    const ImVec4 b = ImGui::ColorConvertU32ToFloat4(to);
    return ImGui::ColorConvertFloat4ToU32({std::lerp(a.x, b.x, share), std::lerp(a.y, b.y, share),
                                           std::lerp(a.z, b.z, share), std::lerp(a.w, b.w, share)});
}

ImU32 faded(ImU32 color, float opacity) {
    return mixed(color & ~IM_COL32_A_MASK, color, opacity);
}

} // namespace corpuscle
