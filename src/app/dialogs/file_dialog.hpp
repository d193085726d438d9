#pragma once

#include "io/video.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace corpuscle {

struct App;

enum class FileTask : std::uint8_t { Open, Save, Picture, Video };

/// Browses folders for a file to open or to write.
class FileDialog {
public:
    void open(App& app, FileTask task);

    /// Returns false once it is done.
    bool draw(App& app);

private:
    struct Entry {
        bool isFile;
        std::string name;

        auto operator<=>(const Entry&) const = default;
    };

    void enter(const std::filesystem::path& folder);
    bool drawListing();
    void drawOptions();
    bool submit(App& app);
    void act(App& app, const std::filesystem::path& path) const;

    FileTask task_ = FileTask::Open;
    std::filesystem::path folder_;
    std::vector<Entry> entries_;
    std::string name_;
    std::string problem_;
    std::filesystem::path toReplace_; ///< The existing file that the user has been warned about.
    bool wantsFocus_ = false;
    std::size_t format_ = 0;
    std::size_t width_ = 1920;
    std::size_t height_ = 1080;
    std::size_t framesPerSecond_ = kUsualFramesPerSecond;
};

} // namespace corpuscle
