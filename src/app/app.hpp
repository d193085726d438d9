#pragma once

#include "app/actions.hpp"
#include "app/desktop.hpp"
#include "app/devices.hpp"
#include "app/documents.hpp"
#include "app/playback.hpp"
#include "app/plot_log.hpp"
#include "app/sharing.hpp"
#include "app/tour.hpp"
#include "app/world_maker.hpp"
#include "play/session.hpp"

namespace corpuscle {

/// Joins the parts of one open window. It needs no display. A panel is given the parts that it uses, and never this.
struct App : Session {
    App(Desktop& itsDesktop, const UserFolders& folders, WorldFile start, int threads);

    /// Takes in what the other threads have done, and returns whether that calls for a new picture.
    /// Call it at least every second.
    bool update(bool isHidden = false);

    /// `seconds` have passed since the last picture. A recording takes its frame.
    void aimCamera(Vec2 pixels, double seconds);

    /// The world as it is to be shown now.
    Shot shot() const;

    /// A failure becomes a notice.
    void perform(Action action);

    /// `isTyping`: a text field has the keyboard.
    void obey(const KeyPress& press, bool isTyping = false);
    /// The open world waits meanwhile.
    void startTour();
    void endTour();

    void choose(Tool tool);

    void openDropped(const std::filesystem::path& path);

    /// Finishes all that must not be lost. It leaves only the notices that this gave.
    void close();

    Desktop& desktop;
    std::function<void()> wake = [this] { desktop.wake(); };
    Preferences preferences;
    PaletteShelf palettes;
    Documents documents;
    WorldMaker maker{editor, preferences, palettes, notices, wake};
    Playback playback{editor, notices, wake};
    PlotLog plotLog{editor, notices};
    Devices devices{desktop, editor, preferences, notices, wake};
    Sharing sharing{desktop, editor, notices, [this] { dialog = Dialog::Picture; }};
    std::unique_ptr<Tour> tour;

    Dialog dialog = Dialog::None;
    bool showsPanels = true;
    bool isQuitting = false;

private:
    void obeyOnTour(const KeyPress& press);

    int threads_;
    bool wasFullScreen_ = false; ///< Before the tour.
    std::size_t sentHistoryBytes_ = 0;
};

} // namespace corpuscle
