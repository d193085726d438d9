#include "history/naming.hpp"
#include "history/words.hpp"
#include "play/links.hpp"
#include "text/numbers.hpp"
#include "text/solver_words.hpp"
#include "ui/panels/panels.hpp"

#include <fmt/core.h>

namespace corpuscle {
namespace {

Emphasis quietIf(bool isEnabled) {
    return isEnabled ? Emphasis::Quiet : Emphasis::Disabled;
}

/// A mark above the track for each event. Returns the one under the mouse, or null.
const Event* drawEventMarks(const Naturalist& naturalist, const Box& track) {
    const NaturalHistory& known = naturalist.present().history;
    const ImVec2 mouse = ImGui::GetMousePos();
    const bool isAbove = ImGui::IsItemHovered() && mouse.y < track.min.y - em(0.12F);
    const Event* pointed = nullptr;
    float nearest = em(0.4F);
    float lastDrawn = -1e9F;
    naturalist.forEachMark([&](const Event& event, double share) {
        const float x = track.at(static_cast<float>(share), 0.0F).x;
        const bool isMajor = event.kind == EventKind::Takeover || event.kind == EventKind::FirstHunter ||
                             event.kind == EventKind::Breach;
        if (x - lastDrawn >= 3.0F || isMajor) {
            ImGui::GetWindowDrawList()->AddRectFilled(
                {x - 1.0F, track.min.y - em(isMajor ? 0.7F : 0.45F)}, {x + 1.0F, track.min.y - em(0.15F)},
                faded(packed(familyColor(known, event.family)), event.kind == EventKind::Extinction ? 0.35F : 0.85F));
            lastDrawn = x;
            pointed = isAbove && std::abs(x - mouse.x) < nearest ? &event : pointed;
            nearest = std::min(nearest, std::abs(x - mouse.x));
        }
    });
    return pointed;
}

void drawScrubber(Editor& editor, Playback& playback, Naturalist& naturalist, float width) {
    const History& history = editor.frame().history;
    const Hotspot spot = hotspot("timeline", {std::max(width, em(3)), ImGui::GetFrameHeight()}, Role::Slider);
    const Box track{spot.box.at(0.0F, 0.5F) + ImVec2(em(0.6F), -em(0.13F)),
                    spot.box.at(1.0F, 0.5F) + ImVec2(-em(0.6F), em(0.13F))};
    const Event* event = drawEventMarks(naturalist, track);
    tooltip(event != nullptr ? describe(naturalist.present().history, *event) + " Click to watch it."
                             : "Drag to see any earlier moment exactly, then play on or change something to branch.");
    bool& isOnMark = widgetContext().holdsEventMark;
    isOnMark = ImGui::IsItemActivated() ? event != nullptr : isOnMark;
    if (ImGui::IsItemActivated() && event != nullptr) {
        naturalist.visit(*event);
    }
    const auto length = static_cast<double>(history.end - history.begin);
    double place = editor.frame().shareOfTime();
    if (spot.isHeld && !isOnMark && ImGui::IsMousePosValid()) {
        place = kUnitInterval.clamp((ImGui::GetMousePos().x - track.min.x) / track.size().x);
        if (ImGui::IsItemActivated() || ImGui::GetIO().MouseDelta.x != 0.0F) {
            playback.setPaused(true);
            editor.send(command::Seek{history.tickAt(place)});
        }
    }
    if (spot.nudge != 0) {
        playback.skip(spot.nudge * std::ceil(length / 50.0));
    }
    const auto share = static_cast<float>(place);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(track.min, track.max, theme().line, em(0.13F));
    list.AddRectFilled(track.min, track.at(share, 1.0F), mixed(theme().filled, theme().accent, 0.45F), em(0.13F));
    list.AddCircleFilled(track.at(share, 0.5F), em(spot.isHovered || spot.isHeld ? 0.48F : 0.38F), theme().accent);
}

void drawTransport(Editor& editor, Playback& playback, Naturalist& naturalist, const Perform& perform) {
    const Recorder* recorder = playback.recorder();
    const History& history = editor.frame().history;
    actionIcon(perform, Action::Pause, playback.isPaused() ? Icon::Play : Icon::Pause,
               playback.isPaused() ? Emphasis::Primary : Emphasis::Plain);
    ImGui::SameLine();
    if (playback.isPaused()) {
        actionIcon(perform, Action::Step, Icon::Step);
    } else { // A press on the timeline pauses, and must not move it.
        ImGui::Dummy({ImGui::GetFrameHeight(), 0.0F});
    }
    ImGui::SameLine();
    if (history.undoable + history.redoable > 0) {
        actionIcon(perform, Action::Undo, Icon::Undo, quietIf(history.undoable > 0));
        ImGui::SameLine();
        actionIcon(perform, Action::Redo, Icon::Redo, quietIf(history.redoable > 0));
        ImGui::SameLine();
    }

    constexpr std::string_view kOther = "Other future";
    const std::string stop =
        recorder != nullptr ? "Stop recording " + clockTime(static_cast<std::uint64_t>(recorder->seconds()), 1.0) : "";
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    drawScrubber(editor, playback, naturalist,
                 ImGui::GetContentRegionAvail().x - (history.otherFutures > 0 ? widthOfButton(kOther) + gap : 0.0F) -
                     (recorder != nullptr ? em(10) + gap : 0.0F));
    if (history.otherFutures > 0) {
        ImGui::SameLine();
        if (button(kOther, "Returns to the future that you left when you changed the past.")) {
            editor.send(command::OtherFuture{});
        }
    }
    if (recorder != nullptr) {
        ImGui::SameLine();
        if (button(stop, infoOf(Action::Record).tooltip(), em(10), Emphasis::Primary)) {
            perform(Action::Record);
        }
    }
}

void drawStatusLine(const Editor& editor, const Playback& playback, const Status& status) {
    const Frame& frame = editor.frame();
    const World& world = frame.state->world;
    std::string pace =
        fmt::format("{} steps/s  ·  {:.0f} frames/s", briefly(frame.stepsPerSecond), status.framesPerSecond);
    if (frame.isPaused) { // A recorder steps a world that is paused.
        pace = playback.recorder() != nullptr && !playback.isPaused() ? "recording" : "paused";
    }
    pace = frame.destination && !frame.isPaused ? "at full speed" : pace;
    const std::string facts =
        fmt::format("{} particles  ·  {}  ·  {}", withCommas(world.particles.size()), pace,
                    frame.isOnGpu ? "on the graphics card" : describeSolvers(world.rules, world.particles.size()));
    std::string state =
        fmt::format("step {}  ·  history {} steps", withCommas(world.step), withCommas(frame.history.steps));
    ImU32 ink = theme().accent;
    if (status.isSeeking) {
        state = "Looking for a good world";
    } else if (frame.destination) {
        state = describeTravel(frame);
    } else if (frame.isHurrying) {
        state = fmt::format("Fast forward, at {}. {} ends it", clockTime(world.step, editor.view().stepsPerSecond),
                            infoOf(Action::Hurry).keys());
    } else if (frame.decayIsCapped) {
        state = "Births wait: the population cap is reached";
    } else {
        ink = theme().muted;
    }
    const WithFont small(widgetContext().small);
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, em(1)});
    const Box line{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
    const float split = std::min(line.max.x, line.min.x + sizeOfText(facts).x + em(1));
    drawText(facts, line, theme().muted);
    drawText(state, {{split, line.min.y}, line.max}, ink, 1.0F);
    tooltip(fmt::format("Undo and the timeline use {} of their {} MB.", frame.history.bytes >> 20U,
                        status.historyMegabytes));
}

} // namespace

float drawTimeBar(Editor& editor, Playback& playback, Naturalist& naturalist, const Status& status,
                  const Perform& perform, const Box& room) {
    const float height = em(3.7F);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(0.3F), em(0.4F)});
    beginPane("time", room.at(0.0F, 1.0F), {0.0F, 1.0F}, {room.size().x - em(0.5F), height},
              ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar();
    drawTransport(editor, playback, naturalist, perform);
    drawStatusLine(editor, playback, status);
    ImGui::End();
    return room.max.y - height;
}

} // namespace corpuscle
