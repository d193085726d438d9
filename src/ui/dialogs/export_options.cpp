#include "ui/dialogs/export_options.hpp"

#include "media/painter.hpp"
#include "ui/dialogs/cards.hpp"
#include "ui/widgets/controls.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace corpuscle {
namespace {

constexpr ParameterInfo sideOfPicture(std::string_view label) {
    return {.label = label,
            .limits = {16, kMaxImageSide},
            .slider = {200, 8000},
            .logarithmic = true,
            .help = "In pixels: right-click to type it."};
}

} // namespace

void ExportOptions::draw(const Shot& shot, bool isVideo, float pixelsPerPoint) {
    drawPreview(shot, isVideo ? 4.0F : 2.0F, pixelsPerPoint);
    drawPresets({static_cast<int>(shot.camera.pixels.x), static_cast<int>(shot.camera.pixels.y)});
    countSlider(sideOfPicture("Width"), width_, shareOfLine(2));
    ImGui::SameLine();
    countSlider(sideOfPicture("Height"), height_);
    if (!isVideo) {
        return;
    }
    countSlider({.label = "Seconds",
                 .limits = {0, 86'400},
                 .slider = {0, 60},
                 .help = "The video's length, with 0 to record until you stop it."},
                seconds_, shareOfLine(2));
    ImGui::SameLine();
    countSlider({.label = "Frames/s",
                 .limits = {1, kMaxFramesPerSecond},
                 .slider = {10, 60},
                 .help = "The video's frame rate, however slow this machine is."},
                framesPerSecond_);
    toggle({.label = "Seamless loop", .help = "Fades the end into the beginning, so that it plays on without a jump."},
           loops_);
}

void ExportOptions::drawPreview(const Shot& shot, float rowsBelow, float pixelsPerPoint) {
    const float height =
        std::max(em(3), ImGui::GetContentRegionAvail().y - rowsBelow * ImGui::GetFrameHeightWithSpacing() - em(0.3F));
    const Box room = hotspot("preview", {0.0F, height}, Role::Scenery).box;
    const ImVec2 wanted{static_cast<float>(width_), static_cast<float>(height_)};
    const ImVec2 shown = wanted * std::min(room.size().x / wanted.x, room.size().y / wanted.y);
    const PixelSize pixels{static_cast<int>(shown.x * pixelsPerPoint) + 1,
                           static_cast<int>(shown.y * pixelsPerPoint) + 1};
    const Shot small = shot.resizedTo(pixels);
    if (!previewed_.world || small.world != previewed_.world || small.camera.pixels != previewed_.camera.pixels) {
        previewed_ = small;
        preview_ = std::make_unique<Target>(Target::Depth::Byte);
        preview_->resize({pixels.width, pixels.height});
        preview_->upload(paint(small, 0).rgb);
    }
    drawPicture(preview_.get(), false, {room.centre() - shown * 0.5F, room.centre() + shown * 0.5F}, false);
}

void ExportOptions::drawPresets(PixelSize window) {
    const auto presets = std::to_array<std::pair<std::string_view, PixelSize>>({{"Window", window},
                                                                                {"HD", {1920, 1080}},
                                                                                {"4K", {3840, 2160}},
                                                                                {"Square", {2048, 2048}},
                                                                                {"Upright", {1080, 1920}}});
    auto left = static_cast<int>(presets.size());
    for (const auto& [label, preset] : presets) {
        if (button(label, fmt::format("{} by {} pixels.", preset.width, preset.height), shareOfLine(left),
                   preset == size() ? Emphasis::Chosen : Emphasis::Plain)) {
            width_ = preset.width;
            height_ = preset.height;
        }
        if (--left > 0) {
            ImGui::SameLine();
        }
    }
}

} // namespace corpuscle
