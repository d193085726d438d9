#include "ui/dialogs/find.hpp"

#include "ui/widgets/basics.hpp"

#include <algorithm>

namespace corpuscle {
namespace {

enum class Match : std::uint8_t { Whole, Start, InName, InHelp, None };

bool hasEachWord(const std::string& text, std::string_view query) {
    for (std::size_t from = 0; from < query.size();) {
        const std::size_t to = std::min(query.find_first_of(" -", from), query.size());
        if (text.find(query.substr(from, to - from)) == std::string::npos) {
            return false;
        }
        from = to + 1;
    }
    return true;
}

Match matchOf(const Findable& one, const std::string& query) {
    const std::string name = lowercase(one.name);
    if (name.starts_with(query)) {
        return name == query ? Match::Whole : Match::Start;
    }
    if (hasEachWord(name, query)) {
        return Match::InName;
    }
    return hasEachWord(name + lowercase(" " + one.place + " " + one.help), query) ? Match::InHelp : Match::None;
}

/// The best first.
std::vector<std::pair<Match, const Findable*>> matchesOf(const std::vector<Findable>& all, const std::string& query) {
    std::vector<std::pair<Match, const Findable*>> found;
    for (const Findable& one : all) {
        if (const Match match = matchOf(one, query); match != Match::None) {
            found.emplace_back(match, &one);
        }
    }
    std::ranges::sort(found);
    return found;
}

} // namespace

bool FindDialog::draw() {
    ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - em(0.3F));
    const bool isEntered = lineField("Find what", query_, ImGuiInputTextFlags_EnterReturnsTrue,
                                     std::exchange(wantsKeyboard_, false) || ImGui::IsWindowAppearing(),
                                     "A control, an action or a scene. Enter takes the first");
    const auto found = matchesOf(all_, lowercase(trimmed(query_)));
    ImGui::BeginChild("found", {}, {}, ImGuiWindowFlags_NoNav);
    for (const auto& [match, one] : found) {
        ImGui::PushID(one);
        if (explainedItem(one->name, one->place, one->help) || (isEntered && !choice_ && !trimmed(query_).empty())) {
            choice_ = one->go;
        }
        ImGui::PopID();
    }
    paragraph(found.empty() ? "Nothing has that name." : "", theme().muted);
    ImGui::EndChild();
    return !choice_;
}

} // namespace corpuscle
