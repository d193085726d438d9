#include "ui/widgets/focus.hpp"

#include "ui/widgets/theme.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

namespace corpuscle {
namespace {

ImVec2 wayOfArrow(int key) {
    return {static_cast<float>(key == kRightKey) - static_cast<float>(key == kLeftKey),
            static_cast<float>(key == kDownKey) - static_cast<float>(key == kUpKey)};
}

/// How far the focus has to go from one box to another, which is endless unless that lies wholly this way.
float leapBetween(const Box& from, const Box& to, ImVec2 way) {
    const ImVec2 apart = to.centre() - from.centre();
    const ImVec2 gap = ImVec2(std::abs(apart.x), std::abs(apart.y)) - (from.size() + to.size()) * 0.5F;
    const auto [along, across] = way.x != 0.0F ? gap : ImVec2(gap.y, gap.x);
    const bool isThatWay = apart.x * way.x + apart.y * way.y > 0.0F && along > -1.0F;
    const float offCentre = std::abs(way.x != 0.0F ? apart.y : apart.x);
    return isThatWay && (way.x == 0.0F || across < 0.0F) ? along + 0.1F * std::max(across, 0.0F) + 0.01F * offCentre
                                                         : HUGE_VALF;
}

/// The margin brings the next row into view too, since a long list draws only what is seen.
void scrollTo(const Box& box) {
    const float above = ImGui::GetWindowPos().y - (box.min.y - em(2));
    const float below = box.max.y + em(2) - (ImGui::GetWindowPos().y + ImGui::GetWindowHeight());
    ImGui::SetScrollY(ImGui::GetScrollY() + std::max(below, 0.0F) - std::max(above, 0.0F));
}

void drawRing(const Box& box) {
    const ImVec2 corner = ImGui::GetWindowPos();
    ImDrawList& list = *ImGui::GetForegroundDrawList();
    list.PushClipRect(corner - ImVec2(2.0F, 2.0F), corner + ImGui::GetWindowSize() + ImVec2(2.0F, 2.0F));
    list.AddRect(box.shrunk(-1.0F).min, box.shrunk(-1.0F).max, theme().text, ImGui::GetStyle().FrameRounding, 0,
                 std::max(2.0F, em(0.12F)));
    list.PopClipRect();
}

} // namespace

std::vector<KeyPress> Focus::beginFrame(std::span<const KeyPress> keys, bool isTyping) {
    uses_.clear();
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) || ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
        focused_.assign(focused_.size(), 0);
    }
    if (clickedField_ != ImGui::GetActiveID()) { // Whoever came by the mouse expects the keys to be the world's again.
        std::ranges::replace(focused_, std::exchange(clickedField_, 0), 0);
    }
    const bool entersMenu = layer_ >= focused_.size() && focused_.back() != 0;
    focused_.resize(layer_ + 1);
    if (entersMenu && focused_.back() == 0 && !isTyping) {
        moveTo(inOrder(1));
    } else if (current() == nullptr) {
        focused_.back() = 0;
    }
    std::vector<KeyPress> left;
    std::ranges::copy_if(keys, std::back_inserter(left), [&](const KeyPress& press) { return !take(press, isTyping); });
    stops_.clear();
    layer_ = 0;
    return left;
}

bool Focus::take(const KeyPress& press, bool isTyping) {
    const Stop* stop = current();
    const ImVec2 way = wayOfArrow(press.key);
    const bool isArrow = way.x != 0.0F || way.y != 0.0F;
    const bool hasShift = press.mods == kShift;
    if ((press.mods & kCtrl) != 0 || (isTyping && press.key != kTabKey && way.y == 0.0F)) {
        return false;
    }
    if (press.key == kTabKey || (isArrow && stop == nullptr && layer_ > 0)) {
        moveTo(inOrder(hasShift ? -1 : 1));
        return true;
    }
    return stop != nullptr && takeOn(*stop, press);
}

bool Focus::takeOn(const Stop& stop, const KeyPress& press) {
    const ImVec2 way = wayOfArrow(press.key);
    const bool hasShift = press.mods == kShift;
    if (stop.role == Role::Slider && way.x != 0.0F) {
        uses_[stop.id].nudge += static_cast<int>(way.x) * (hasShift ? 5 : 1);
    } else if (stop.role == Role::Cell && (press.sign == '+' || press.sign == '=' || press.sign == '-')) {
        uses_[stop.id].nudge += press.sign == '-' ? -1 : 1;
    } else if (way.x != 0.0F || way.y != 0.0F) {
        moveTo(toward(way));
    } else if (press.key == kEnterKey || (press.key == ' ' && stop.role != Role::Text)) {
        (hasShift ? uses_[stop.id].isAsked : uses_[stop.id].isPressed) = !press.isRepeat;
    } else if (press.key == kEscapeKey && layer_ == 0) {
        focused_.back() = 0;
    } else {
        return false;
    }
    return true;
}

void Focus::moveTo(const Stop* stop) {
    if (stop != nullptr) {
        ImGui::ClearActiveID(); // It ends any typing.
        clickedField_ = 0;
        focused_.back() = stop->id;
        uses_[stop->id].hasArrived = true;
    }
}

void Focus::jumpTo(ImGuiID id) {
    focused_.assign(1, id);
    uses_[id].hasArrived = true;
}

const Focus::Stop* Focus::current() const {
    const auto found = std::ranges::find(stops_, focused_.back(), &Stop::id);
    return found == stops_.end() ? nullptr : &*found;
}

const Focus::Stop* Focus::inOrder(int way) const {
    const auto count = std::ssize(stops_);
    std::ptrdiff_t place = current() != nullptr ? current() - stops_.data() : std::min(0, -way);
    for (std::ptrdiff_t tried = 0; tried < count; ++tried) {
        place = (place + way + count) % count;
        if (place == 0 || stops_[place].role != Role::Cell || stops_[place - 1].role != Role::Cell) {
            return &stops_[place];
        }
    }
    return nullptr;
}

const Focus::Stop* Focus::toward(ImVec2 way) const {
    const Stop& from = *current();
    const auto leap = [&](const Stop& to) {
        constexpr float kOutOfWindow = 1e6F; // What has scrolled away lies beneath the rest of its pane.
        return to.pane != from.pane
                   ? HUGE_VALF
                   : leapBetween(from.box, to.box, way) + (to.window != from.window ? kOutOfWindow : 0.0F);
    };
    const Stop& nearest = *std::ranges::min_element(stops_, {}, leap);
    return std::isfinite(leap(nearest)) ? &nearest : nullptr;
}

KeyUse Focus::useOf(ImGuiID id) const {
    const auto found = uses_.find(id);
    KeyUse use = found == uses_.end() ? KeyUse{} : found->second;
    use.hasFocus = id == focused_.back();
    return use;
}

KeyUse Focus::visit(ImGuiID id, Role role) {
    const auto layer = static_cast<std::size_t>(ImGui::GetCurrentContext()->BeginPopupStack.Size);
    if (role == Role::Scenery) {
        return {};
    }
    if (layer > layer_) {
        stops_.clear();
        layer_ = layer;
    }
    const Box box{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
    if (layer == layer_) {
        const ImGuiWindow& window = *ImGui::GetCurrentWindowRead();
        stops_.push_back({id, window.ID, window.RootWindow->ID, box, role});
    }
    if (role == Role::Text && ImGui::IsItemActive() && layer + 1 == focused_.size()) {
        clickedField_ = std::exchange(focused_.back(), id) != id && layer == 0 ? id : clickedField_;
    }
    const KeyUse use = useOf(id);
    if (use.hasFocus) {
        drawRing(box);
    }
    if (use.hasFocus && use.hasArrived) {
        scrollTo(box);
    }
    return use;
}

bool Focus::isOn(const Box& box) const {
    const Stop* stop = current();
    return stop != nullptr && stop->box.min.x == box.min.x && stop->box.min.y == box.min.y &&
           stop->box.max.x == box.max.x;
}

} // namespace corpuscle
