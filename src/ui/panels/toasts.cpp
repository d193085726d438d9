#include "store/folders.hpp"
#include "text/plain_words.hpp"
#include "ui/panels/panels.hpp"

#include <fmt/core.h>

namespace corpuscle {

Toast drawToast(std::string_view text, ImU32 ink, const Box& area, std::string_view offer, bool hasCross) {
    Toast toast;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(0.7F), em(0.3F)});
    beginPane("toast", {area.centre().x, area.max.y - em(0.7F)}, {0.5F, 1.0F}, {});
    ImGui::PopStyleVar();
    const float room = std::max(em(8), std::min(em(48), area.size().x - em(5) - widthOfButton(offer)));
    ImGui::AlignTextToFramePadding();
    paragraph(text, ink, std::min(room, sizeOfText(text).x + 2.0F));
    if (!offer.empty()) {
        ImGui::SameLine(0.0F, em(0.7F));
        toast.isAccepted = button(offer, "", 0.0F, Emphasis::Primary);
    }
    if (hasCross) {
        ImGui::SameLine();
        toast.isClosed = iconButton(Icon::Close, "Closes this message.");
    }
    toast.box = {ImGui::GetWindowPos(), ImGui::GetWindowPos() + ImGui::GetWindowSize()};
    ImGui::End();
    return toast;
}

bool drawNotice(Notices& notices, Documents& documents, bool showsOffers, const Box& area) {
    const std::optional<std::size_t> index = notices.shown();
    if (const std::string progress = documents.exportProgress(); !progress.empty()) {
        drawToast(progress, theme().accent, area, "", false);
    } else if (index) {
        const Notice& notice = notices.posted()[*index].notice;
        const Toast toast =
            drawToast(inPlainWords(notice.text), notice.isError ? theme().error : theme().text, area, notice.offer);
        if (toast.isClosed) {
            notices.remove(*index);
        } else if (toast.isAccepted) {
            notices.accept(*index);
        }
    } else if (showsOffers && documents.offersResume) {
        const std::filesystem::path& last = documents.earlierAutosaves().front();
        const Toast toast =
            drawToast(fmt::format("Your last world was saved {}.", describeAge(last)), theme().text, area, "Resume it");
        documents.offersResume = !toast.isClosed;
        if (toast.isAccepted) {
            documents.open(last);
        }
    } else {
        return false;
    }
    return true;
}

bool drawCaption(const Caption& caption, const Camera& camera, const WorldArea& area) {
    const Toast toast = drawToast(caption.text, theme().text, area.box);
    const ImVec2 centre = area.toPoint(camera.toPixel(caption.place));
    const float radius = static_cast<float>(caption.radius * camera.pixelsPerLength()) / area.pixelsPerPoint + em(0.7F);
    const ImVec2 way = toast.box.at(0.5F, 0.0F) - centre;
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    list.PushClipRect(area.box.min, area.box.max);
    list.AddCircle(centre, radius, area.ink, 48, em(0.13F));
    list.AddLine(centre + way * (radius / std::max(std::hypot(way.x, way.y), radius)), centre + way,
                 faded(area.ink, 0.7F), em(0.08F));
    list.PopClipRect();
    return !toast.isClosed;
}

} // namespace corpuscle
