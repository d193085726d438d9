#include "app/app.hpp"

#include <utility>

namespace corpuscle {
namespace {

Preferences preferencesFrom(const UserFolders& folders, Notices& notices) {
    std::vector<std::string> complaints;
    Preferences preferences = loadPreferences(folders.settingsFile(), complaints);
    for (std::string& complaint : complaints) {
        notices.post({std::move(complaint), true});
    }
    return preferences;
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

bool allows(Dialog dialog, Action action) {
    if (dialog == Dialog::None || action == Action::Dismiss || action == Action::Quit || action == Action::FullScreen) {
        return true;
    }
    return !asksForFile(dialog) && (action == Action::Gallery || action == Action::Discover || action == Action::Help);
}

} // namespace

App::App(Desktop& itsDesktop, const UserFolders& folders, Document start, int threads)
    : desktop(itsDesktop), preferences(preferencesFrom(folders, notices)),
      editor(std::move(start.origin), start.view, std::move(start.world), threads, wake),
      documents(folders, editor, preferences, notices, wake) {
    for (std::string& note : start.notes) {
        notices.post({std::move(note)});
    }
}

bool App::update(bool isHidden) {
    const Frame* before = &editor.frame();
    editor.refresh();
    if (std::exchange(shownEpoch_, editor.frame().state->epoch) != editor.frame().state->epoch) {
        rig.cut();
        selection.clear(); // Ids mean nothing in another world.
        notices.clearErrors();
    }
    for (Notice& notice : editor.takeNotices()) {
        notices.post(std::move(notice));
    }
    if (std::exchange(sentHistoryBytes_, preferences.historyBytes()) != preferences.historyBytes()) {
        editor.send(command::HistoryBytes{sentHistoryBytes_});
    }
    maker.update();
    selection.update();
    chronicle.record(editor.frame());
    documents.update();
    playback.hold(isHidden || holdsTime(dialog));
    const bool isBusy = documents.isBusy();
    return std::exchange(wasBusy_, isBusy) != isBusy || &editor.frame() != before ||
           (playback.recorder() != nullptr && !playback.isPaused());
}

void App::aimCamera(Vec2 pixels, double seconds) {
    const World& world = editor.world();
    rig.update(world, *editor.frame().census, editor.view(), pixels, playback.lag() * world.rules.dt, seconds);
}

void App::perform(Action action) {
    notices.guard([&] { infoOf(action).run(*this); });
}

void App::obey(const KeyPress& press, bool isTyping) {
    const KeyPress usual = usualSpelling(press);
    for (const ActionInfo& info : actionInfos()) {
        const bool isAllowed =
            allows(dialog, info.action) && (!isTyping || (info.action == Action::Dismiss && dialog != Dialog::None));
        if (info.key == usual.key && info.mods == usual.mods && (info.repeats || !usual.isRepeat) && isAllowed) {
            perform(info.action);
        }
    }
    for (const ToolInfo& info : toolInfos()) {
        if (info.key == usual.key && usual.mods == 0 && !isTyping && dialog == Dialog::None) {
            brush.tool = info.tool;
        }
    }
}

void App::openDropped(const std::filesystem::path& path) {
    dialog = Dialog::None;
    documents.open(path);
}

void App::close() {
    notices.clear();
    playback.stopRecording();
    documents.close();
}

} // namespace corpuscle
