#include "app/dialogs/dialogs.hpp"

#include "app/app.hpp"

namespace corpuscle {

void Dialogs::toggle(App& app, Dialog dialog) {
    const bool wasOpen = open_ == dialog;
    close();
    if (wasOpen) {
        return;
    }
    open_ = dialog;
    if (dialog == Dialog::Library) {
        library_.open(app);
    } else if (dialog == Dialog::Discover) {
        discover_.open(app);
    }
}

void Dialogs::askForFile(App& app, FileTask task) {
    close();
    file_.open(app, task);
    open_ = Dialog::File;
}

void Dialogs::close() {
    discover_.close();
    open_ = Dialog::None;
}

bool Dialogs::allows(Action action) const {
    if (!isOpen() || action == Action::Dismiss || action == Action::Quit || action == Action::FullScreen) {
        return true;
    }
    return open_ != Dialog::File && (action == Action::Gallery || action == Action::Discover || action == Action::Help);
}

void Dialogs::draw(App& app) {
    constexpr const char* kName = "dialog";
    if (isOpen() && !ImGui::IsPopupOpen(kName)) {
        ImGui::OpenPopup(kName);
    }
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const ImVec2 wanted =
        open_ == Dialog::File ? ImVec2(em(40), em(31)) : ImVec2(em(66), em(open_ == Dialog::Help ? 32 : 46));
    ImGui::SetNextWindowPos(screen * 0.5F, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(wanted.x, screen.x - em(2)), std::min(wanted.y, screen.y - em(2))});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(1.1F), em(0.9F)});
    const bool isShown =
        ImGui::BeginPopupModal(kName, nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (!isShown) {
        return;
    }
    const ImVec2 start = ImGui::GetCursorPos();
    ImGui::SetCursorPosX(start.x + ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight());
    if (iconButton(Icon::Close, "Closes this. (" + infoOf(Action::Dismiss).keys() + ")")) {
        close();
    }
    ImGui::SetCursorPos(start);
    drawContent(app);
    if (!isOpen()) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

void Dialogs::drawContent(App& app) {
    bool staysOpen = true;
    switch (open_) {
    case Dialog::Library:
        staysOpen = library_.draw(app);
        break;
    case Dialog::Discover:
        staysOpen = discover_.draw(app);
        break;
    case Dialog::File:
        staysOpen = file_.draw(app);
        break;
    case Dialog::Help:
        drawHelp();
        break;
    case Dialog::None:
        break;
    }
    if (!staysOpen) {
        close();
    }
}

} // namespace corpuscle
