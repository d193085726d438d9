#include "store/folders.hpp"
#include "ui/panels/panels.hpp"

#include <fmt/core.h>

namespace corpuscle {
namespace {

/// Stacks one-line panes upward from the bottom of the world.
class ToastStack {
public:
    explicit ToastStack(const Box& area) : area_(area), bottom_(area.max.y - em(0.7F)) {}

    /// One that stays for as long as it is true.
    void addStatus(std::string_view text) {
        begin(text, theme().accent, {});
        end();
    }

    /// Returns whether the user closed it. `button` is the label of one before the cross, which runs `onButton`.
    bool add(std::string_view text, ImU32 ink, std::string_view label = {},
             const std::function<void()>& onButton = {}) {
        begin(text, ink, label);
        if (!label.empty()) {
            ImGui::SameLine(0.0F, em(0.7F));
            if (button(label, "", 0.0F, Emphasis::Primary)) {
                onButton();
            }
        }
        ImGui::SameLine();
        const bool isClosed = iconButton(Icon::Close, "Closes this message.");
        end();
        return isClosed;
    }

private:
    void begin(std::string_view text, ImU32 ink, std::string_view label) {
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(0.7F), em(0.3F)});
        beginPane(fmt::format("toast{}", count_++).c_str(), {area_.centre().x, bottom_}, {0.5F, 1.0F}, {});
        ImGui::PopStyleVar();
        const float room = std::max(em(8), std::min(em(48), area_.size().x - em(5) - widthOfButton(label)));
        ImGui::AlignTextToFramePadding();
        paragraph(text, ink, std::min(room, sizeOfText(text).x + 2.0F));
    }

    void end() {
        bottom_ -= ImGui::GetWindowHeight() + em(0.3F);
        ImGui::End();
    }

    Box area_;
    float bottom_;
    int count_ = 0;
};

std::string hintLine() {
    return fmt::format("{} for new rules  ·  {} for the gallery  ·  drag and scroll to look around  ·  {} for help",
                       infoOf(Action::NewRules).keys(), infoOf(Action::Gallery).keys(), infoOf(Action::Help).keys());
}

} // namespace

void drawToasts(Notices& notices, Documents& documents, bool& showsHints, bool showsOffers, const Box& area) {
    ToastStack toasts(area);
    if (showsOffers && documents.offersResume) {
        const std::filesystem::path& last = documents.earlierAutosaves().front();
        if (toasts.add(fmt::format("Your last world was saved {}.", describeAge(last)), theme().text, "Resume it",
                       [&] { documents.open(last); })) {
            documents.offersResume = false;
        }
    } else if (showsOffers && showsHints) {
        showsHints = !toasts.add(hintLine(), theme().muted);
    }
    if (const std::string progress = documents.exportProgress(); !progress.empty()) {
        toasts.addStatus(progress);
    }
    for (std::size_t index = notices.posted().size(); index-- > 0;) {
        const Notice& notice = notices.posted()[index].notice;
        bool isAccepted = false;
        if (toasts.add(notice.text, notice.isError ? theme().error : theme().text, notice.offer,
                       [&] { isAccepted = true; })) {
            notices.remove(index);
        } else if (isAccepted) {
            notices.accept(index);
            break;
        }
    }
}

} // namespace corpuscle
