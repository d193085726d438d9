#include "ui/dialogs/export_options.hpp"

#include "media/painter.hpp"
#include "ui/dialogs/cards.hpp"
#include "ui/widgets/controls.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace corpuscle {
namespace {

void drawPresets(PixelSize window, View& view) {
    const auto presets = std::to_array<std::pair<std::string_view, PixelSize>>({{"Window", window},
                                                                                {"HD", {1920, 1080}},
                                                                                {"4K", {3840, 2160}},
                                                                                {"Square", {2048, 2048}},
                                                                                {"Upright", {1080, 1920}}});
    auto left = static_cast<int>(presets.size());
    for (const auto& [label, preset] : presets) {
        if (button(label, fmt::format("{} by {} pixels.", preset.width, preset.height), shareOfLine(left),
                   preset == pictureSizeOf(view) ? Emphasis::Chosen : Emphasis::Plain)) {
            view.pictureWidth = preset.width;
            view.pictureHeight = preset.height;
        }
        if (--left > 0) {
            ImGui::SameLine();
        }
    }
}

} // namespace

void ExportOptions::drawForPicture(const Shot& shot, View& view, float pixelsPerPoint) {
    drawPreviewAndSize(shot, view, pixelsPerPoint);
    control(parameterOf<&View::exposure>(), view, shareOfLine(2));
    ImGui::SameLine();
    controls<&View::trailWidth>(view);
    control(parameterOf<&View::pictureDpi>(), view, shareOfLine(2));
    ImGui::SameLine();
    controls<&View::isTransparent>(view);
}

void ExportOptions::drawForVideo(const Shot& shot, float pixelsPerPoint) {
    drawPreviewAndSize(shot, video_, pixelsPerPoint);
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
    toggle({.label = "Seamless loop",
            .help = "Lets the end give way to the beginning, so that it plays on without a jump."},
           loops_);
}

void ExportOptions::drawPreviewAndSize(const Shot& shot, View& view, float pixelsPerPoint) {
    constexpr float kRowsBelow = 4.0F; // Two of the size, and two of a picture's or a video's own.
    const float height =
        std::max(em(3), ImGui::GetContentRegionAvail().y - kRowsBelow * ImGui::GetFrameHeightWithSpacing() - em(0.3F));
    const Box room = hotspot("preview", {0.0F, height}, Role::Scenery).box;
    const ImVec2 wanted{static_cast<float>(view.pictureWidth), static_cast<float>(view.pictureHeight)};
    const ImVec2 shown = wanted * std::min(room.size().x / wanted.x, room.size().y / wanted.y);
    const PixelSize pixels{static_cast<int>(shown.x * pixelsPerPoint) + 1,
                           static_cast<int>(shown.y * pixelsPerPoint) + 1};
    const Shot small = shot.resizedTo(pixels);
    if (!previewed_.world || small.world != previewed_.world || small.view != previewed_.view ||
        small.camera.pixels != previewed_.camera.pixels) {
        previewed_ = small;
        preview_ = std::make_unique<Target>(Target::Depth::Byte);
        preview_->resize({pixels.width, pixels.height});
        preview_->upload(paint(small, 0).rgb);
    }
    drawPicture(preview_.get(), false, {room.centre() - shown * 0.5F, room.centre() + shown * 0.5F}, false);
    drawPresets({static_cast<int>(shot.camera.pixels.x), static_cast<int>(shot.camera.pixels.y)}, view);
    control(parameterOf<&View::pictureWidth>(), view, shareOfLine(2));
    ImGui::SameLine();
    controls<&View::pictureHeight>(view);
}

} // namespace corpuscle
