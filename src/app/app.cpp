#include "app/app.hpp"

#include "text/text.hpp"
#include "view/look.hpp"

#include <fmt/core.h>

#include <utility>

namespace corpuscle {
namespace {

/// Returns what `load` gives, and posts what it complains of.
template <class Load>
auto withComplaints(Notices& notices, Load load) {
    std::vector<std::string> complaints;
    auto loaded = load(complaints);
    for (std::string& complaint : complaints) {
        notices.post({std::move(complaint), true});
    }
    return loaded;
}

/// Turns the other keys that people expect to work into those of the table.
KeyPress usualSpelling(KeyPress press) {
    if (press.sign == '?') {
        return {kF1Key, 0, press.isRepeat};
    }
    if (press.sign == '=' || std::ranges::count(actionInfos(), press.sign, &ActionInfo::key) +
                                     std::ranges::count(toolInfos(), press.sign, &ToolInfo::key) >
                                 0) {
        press = {press.sign, 0, press.isRepeat};
    }
    if (press.key == '=' || press.key == '+') {
        return {'+', 0, press.isRepeat};
    }
    return press.key == 'Y' && press.mods == kCtrl ? KeyPress{'Z', kCtrl | kShift, press.isRepeat} : press;
}

bool allowsWhileTyping(Dialog dialog, Action action) {
    return action == Action::Quit || action == Action::FullScreen ||
           (action == Action::Dismiss && dialog != Dialog::None);
}

bool allows(Dialog dialog, Action action) {
    if (dialog == Dialog::None || action == Action::Dismiss || action == Action::Quit || action == Action::FullScreen) {
        return true;
    }
    return !asksForFile(dialog) && (action == Action::Gallery || action == Action::Discover ||
                                    action == Action::History || action == Action::Help || action == Action::Find);
}

} // namespace

App::App(Desktop& itsDesktop, const UserFolders& folders, WorldFile start, int threads)
    : Session(std::move(start), threads, [&itsDesktop] { itsDesktop.wake(); }), desktop(itsDesktop),
      preferences(withComplaints(notices, [&](auto& said) { return loadPreferences(folders.settingsFile(), said); })),
      palettes(withComplaints(notices, [&](auto& said) { return PaletteShelf(folders.palettes(), said); })),
      documents(folders, editor, stampTool, preferences, notices, wake), threads_(threads) {
    showHistory = documents.showHistory = [this] { dialog = Dialog::History; };
    if (palettes.find(preferences.palette) == nullptr) {
        notices.post(
            {fmt::format("{}: there is no palette {}", folders.settingsFile().string(), inQuotes(preferences.palette)),
             true});
    }
}

bool App::update(bool isHidden) {
    const Frame* before = &editor.frame();
    refresh();
    if (std::exchange(sentHistoryBytes_, preferences.historyBytes()) != preferences.historyBytes()) {
        editor.send(command::HistoryBytes{sentHistoryBytes_});
    }
    maker.update();
    plotLog.update(selection.particle());
    devices.update(selection.particle() || rig.subject());
    sharing.update();
    playback.hold(isHidden || holdsTime(dialog) ||
                  tour); // First, or its end would play a picture that has just opened.
    const bool hasNews = documents.update();
    if (tour && tour->editor().isPaused() != isHidden) {
        tour->editor().setPaused(isHidden);
    }
    return hasNews || &editor.frame() != before || tour || (playback.recorder() != nullptr && !playback.isPaused());
}

void App::aimCamera(Vec2 pixels, double seconds) {
    if (tour) {
        notices.guard([&] { tour->update(pixels, seconds); });
        return;
    }
    moveCamera(pixels, seconds, playback.isPaused());
    playback.record(shot());
}

Shot App::shot() const {
    if (tour) {
        return tour->shot();
    }
    Shot shot = currentShot();
    shot.buffers = devices.drawsFromGpu() ? editor.frame().buffers : std::nullopt;
    if (preferences.theme == ThemeChoice::Light && shot.view.background == View{}.background) {
        shot.view.background = kPaperColor;
    }
    return shot;
}

void App::perform(Action action) {
    notices.guard([&] { infoOf(action).run(*this); });
}

void App::obey(const KeyPress& press, bool isTyping) {
    if (tour) {
        obeyOnTour(press);
        return;
    }
    const KeyPress usual = usualSpelling(press);
    for (const ActionInfo& info : actionInfos()) {
        const bool isAllowed = allows(dialog, info.action) && (!isTyping || allowsWhileTyping(dialog, info.action));
        if (info.key == usual.key && info.mods == usual.mods && (info.repeats || !usual.isRepeat) && isAllowed) {
            perform(info.action);
        }
    }
    for (const ToolInfo& info : toolInfos()) {
        if (info.key == usual.key && usual.mods == 0 && !isTyping && dialog == Dialog::None) {
            choose(info.tool);
        }
    }
}

void App::choose(Tool tool) {
    brush.tool = tool;
    stampTool.putAway();
}

void App::startTour() {
    tour = std::make_unique<Tour>(WorldFile{editor.frame().state->origin, editor.view(), editor.world()}, freshSeed(),
                                  threads_, wake);
    wasFullScreen_ = desktop.isFullScreen();
    if (!wasFullScreen_) {
        desktop.toggleFullScreen();
    }
    notices.clear();
    notices.post({"Right goes on to the next world, Enter stays with this one, and Esc ends the tour."});
}

void App::endTour() {
    if (std::exchange(tour, nullptr) && desktop.isFullScreen() != wasFullScreen_) {
        desktop.toggleFullScreen();
    }
}

void App::obeyOnTour(const KeyPress& press) {
    if (press.isRepeat || press.key == 0) { // The key that began it, or one such as Shift.
        return;
    }
    if (press.key == kRightKey) {
        tour->moveOn();
        return;
    }
    if (const Editor& shown = tour->editor(); press.key == kEnterKey) {
        editor.open(shown.frame().state->origin, shown.view(), shown.world());
    }
    endTour();
    notices.clear();
    isQuitting = press.key == infoOf(Action::Quit).key && press.mods == infoOf(Action::Quit).mods;
}

void App::openDropped(const std::filesystem::path& path) {
    endTour();
    dialog = Dialog::None;
    documents.open(path);
}

void App::close() {
    notices.clear();
    playback.stopRecording();
    naturalist.endVisit(); // Or the next start would resume at the event.
    documents.close();
}

} // namespace corpuscle
