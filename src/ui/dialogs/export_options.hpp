#pragma once

#include "app/recorder.hpp"
#include "render/target.hpp"
#include "view/shot.hpp"

#include <memory>

namespace corpuscle {

/// The size of a picture or a video, with a preview, and a video's length.
class ExportOptions {
public:
    void draw(const Shot& shot, bool isVideo, float pixelsPerPoint);
    /// Lets go of the preview's world.
    void close() { previewed_ = {}; }

    PixelSize size() const { return {static_cast<int>(width_), static_cast<int>(height_)}; }
    Recording recording(std::filesystem::path path) const {
        return {std::move(path), {size(), static_cast<int>(framesPerSecond_), loops_}, static_cast<double>(seconds_)};
    }

private:
    void drawPreview(const Shot& shot, float rowsBelow, float pixelsPerPoint);
    void drawPresets(PixelSize window);

    std::size_t width_ = 1920;
    std::size_t height_ = 1080;
    std::size_t framesPerSecond_ = kUsualFramesPerSecond;
    std::size_t seconds_ = 10;
    bool loops_ = false;
    Shot previewed_;
    std::unique_ptr<Target> preview_;
};

} // namespace corpuscle
