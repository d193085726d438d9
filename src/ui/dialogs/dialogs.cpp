#include "ui/dialogs/dialogs.hpp"
#include "app/actions.hpp"

#include <utility>

namespace corpuscle {
namespace {

ImVec2 wantedSize(Dialog dialog) {
    if (asksForFile(dialog)) {
        return {em(dialog >= Dialog::Picture ? 56 : 40), em(33)};
    }
    if (dialog == Dialog::Find) {
        return {em(38), em(28)};
    }
    return dialog == Dialog::History ? ImGui::GetIO().DisplaySize : ImVec2(em(66), em(46));
}

} // namespace

void Dialogs::switchTo(Dialog open) {
    if (std::exchange(shown_, open) == open) {
        return;
    }
    discover_.close();
    file_.close();
    if (open != Dialog::Find) {
        find.close();
    }
    if (open == Dialog::Library) {
        library_.open();
    } else if (open == Dialog::Discover) {
        discover_.open();
    } else if (asksForFile(open)) {
        file_.open(open);
    }
}

void Dialogs::draw(Dialog& open, const Shot& shot, float pixelsPerPoint) {
    switchTo(open);
    constexpr const char* kName = "dialog";
    if (open != Dialog::None && !ImGui::IsPopupOpen(kName)) {
        ImGui::OpenPopup(kName);
    }
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const ImVec2 wanted = wantedSize(open);
    ImGui::SetNextWindowPos(screen * 0.5F, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(wanted.x, screen.x - em(2)), std::min(wanted.y, screen.y - em(2))});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(1.1F), em(0.9F)});
    const bool isShown = ImGui::BeginPopupModal(
        kName, nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav);
    ImGui::PopStyleVar();
    if (!isShown) {
        return;
    }
    const ImVec2 cross =
        ImGui::GetCursorPos() + ImVec2(ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight(), 0.0F);
    open = open == Dialog::None ? open : drawContent(shot, pixelsPerPoint);
    ImGui::SetCursorPos(cross); // It is drawn last, so that Tab comes to it last.
    if (iconButton(Icon::Close, "Closes this. (" + infoOf(Action::Dismiss).keys() + ")") || open == Dialog::None) {
        open = Dialog::None;
        switchTo(open);
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

/// Returns the dialog that is to be open next.
Dialog Dialogs::drawContent(const Shot& shot, float pixelsPerPoint) {
    const auto staysIf = [this](bool stays) { return stays ? shown_ : Dialog::None; };
    switch (shown_) {
    case Dialog::Library:
        return staysIf(library_.draw());
    case Dialog::Discover:
        return staysIf(discover_.draw(pixelsPerPoint));
    case Dialog::History:
        return history_.draw();
    case Dialog::Help:
        if (drawHelp()) {
            showCaptions_();
            return Dialog::None;
        }
        return shown_;
    case Dialog::Find:
        return staysIf(find.draw());
    default:
        return staysIf(file_.draw(shot, pixelsPerPoint));
    }
}

} // namespace corpuscle
