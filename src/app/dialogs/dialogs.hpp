#pragma once

#include "app/actions.hpp"
#include "app/dialogs/discover.hpp"
#include "app/dialogs/file_dialog.hpp"
#include "app/dialogs/library.hpp"

namespace corpuscle {

enum class Dialog : std::uint8_t { None, Library, Discover, Help, File };

/// Shows at most one dialog at a time, in a common frame.
class Dialogs {
public:
    void toggle(App& app, Dialog dialog);
    void askForFile(App& app, FileTask task);
    void close();

    bool isOpen() const { return open_ != Dialog::None; }
    bool isAnimating() const { return open_ == Dialog::Discover; }

    /// The world waits behind a dialog, so that what is saved is what was seen, and a search gets the processor.
    bool holdsTime() const { return isOpen() && open_ != Dialog::Help; }

    /// Whether an action's key works now.
    bool allows(Action action) const;

    void draw(App& app);

private:
    void drawContent(App& app);

    Dialog open_ = Dialog::None;
    LibraryDialog library_;
    DiscoverDialog discover_;
    FileDialog file_;
};

void drawHelp();

} // namespace corpuscle
