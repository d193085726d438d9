#pragma once

#include "app/recorder.hpp"
#include "render/target.hpp"
#include "view/shot.hpp"

#include <memory>

namespace corpuscle {

/// The size of a picture or a video, with a preview, and a video's length.
class ExportOptions {
public:
    /// A picture's are kept in its view.
    void drawForPicture(const Shot& shot, View& view, float pixelsPerPoint);
    void drawForVideo(const Shot& shot, float pixelsPerPoint);
    /// Lets go of the preview's world.
    void close() { previewed_ = {}; }

    Recording recording(std::filesystem::path path) const {
        return {std::move(path),
                {pictureSizeOf(video_), static_cast<int>(framesPerSecond_), loops_},
                static_cast<double>(seconds_)};
    }

private:
    void drawPreviewAndSize(const Shot& shot, View& view, float pixelsPerPoint);

    View video_; ///< Only its picture's size counts.
    std::size_t framesPerSecond_ = kUsualFramesPerSecond;
    std::size_t seconds_ = 10;
    bool loops_ = false;
    Shot previewed_;
    std::unique_ptr<Target> preview_;
};

} // namespace corpuscle
