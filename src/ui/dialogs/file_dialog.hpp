#pragma once

#include "app/actions.hpp"
#include "app/documents.hpp"
#include "app/playback.hpp"
#include "app/plot_log.hpp"
#include "render/canvas.hpp"
#include "ui/dialogs/export_options.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace corpuscle {

/// Browses folders for a file to open or to write.
class FileDialog {
public:
    FileDialog(Editor& editor, Playback& playback, Documents& documents, const StampTool& stampTool,
               const PlotLog& plotLog)
        : editor_(editor), playback_(playback), documents_(documents), stampTool_(stampTool), plotLog_(plotLog) {}

    void open(Dialog task);

    /// Returns false once it is done.
    bool draw(const Shot& shot, float pixelsPerPoint);
    void close() { options_.close(); }

private:
    struct Entry {
        bool isFile;
        std::string name;

        auto operator<=>(const Entry&) const = default;
    };

    void enter(const std::filesystem::path& folder);
    bool drawListing(ImVec2 size);
    void drawFormats();
    bool submit(const Shot& shot);
    void act(const Shot& shot, const std::filesystem::path& path) const;

    Editor& editor_;
    Playback& playback_;
    Documents& documents_;
    const StampTool& stampTool_;
    const PlotLog& plotLog_;
    Dialog task_ = Dialog::Open;
    std::filesystem::path folder_;
    std::vector<Entry> entries_;
    std::string name_;
    std::string problem_;
    std::filesystem::path toReplace_; ///< The existing file that the user has been warned about.
    bool wantsFocus_ = false;
    std::size_t format_ = 0;
    ExportOptions options_;
};

} // namespace corpuscle
