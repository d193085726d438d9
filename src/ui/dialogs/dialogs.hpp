#pragma once

#include "ui/dialogs/discover.hpp"
#include "ui/dialogs/file_dialog.hpp"
#include "ui/dialogs/find.hpp"
#include "ui/dialogs/history.hpp"
#include "ui/dialogs/library.hpp"

namespace corpuscle {

/// Shows the open dialog in a common frame.
class Dialogs {
public:
    Dialogs(LibraryDialog library, DiscoverDialog discover, HistoryDialog history, FileDialog file,
            std::function<void()> showCaptions)
        : library_(std::move(library)), discover_(std::move(discover)), history_(std::move(history)),
          file_(std::move(file)), showCaptions_(std::move(showCaptions)) {}

    /// It clears `open` when the user is done. `shot` is the world behind it.
    void draw(Dialog& open, const Shot& shot, float pixelsPerPoint);

    FindDialog find;

private:
    void switchTo(Dialog open);
    Dialog drawContent(const Shot& shot, float pixelsPerPoint);

    Dialog shown_ = Dialog::None;
    LibraryDialog library_;
    DiscoverDialog discover_;
    HistoryDialog history_;
    FileDialog file_;
    std::function<void()> showCaptions_;
};

/// Returns whether the captions were asked for.
bool drawHelp();

} // namespace corpuscle
