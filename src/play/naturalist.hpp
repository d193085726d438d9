#pragma once

#include "play/notices.hpp"
#include "play/selection.hpp"

namespace corpuscle {

/// Watches the open world's history for the user, and takes them to its events.
class Naturalist {
public:
    Naturalist(Editor& editor, CameraRig& rig, Selection& selection, Notices& notices,
               std::function<void()> showHistory)
        : editor_(editor), rig_(rig), selection_(selection), notices_(notices), showHistory_(std::move(showHistory)) {}

    /// The world at the timeline's end, whose history is the whole.
    const World& present() const { return editor_.frame().present->world; }

    /// Call it for each frame.
    void update();

    /// The user has pressed a key or moved the mouse. After some minutes without that, it sums up what happened.
    void noteInput(Clock::time_point now);

    bool canVisit(const Event& event) const {
        return stretchWith(editor_.frame().past->stretches, event.step) != nullptr;
    }

    /// Calls `visit(event, share)` for each event on the timeline, with how far along that it is.
    template <class Visit>
    void forEachMark(Visit visit) const {
        const Frame& frame = editor_.frame();
        const auto length = static_cast<double>(std::max<Tick>(frame.history.end - frame.history.begin, 1));
        for (const Event& event : *present().history.events) {
            const Stretch* stretch = stretchWith(frame.past->stretches, event.step);
            if (stretch != nullptr && stretch->tick >= frame.history.begin) {
                visit(event,
                      static_cast<double>(stretch->tick + event.step - stretch->firstStep - frame.history.begin) /
                          length);
            }
        }
    }

    /// The species whose page is to be shown. Null if there is none yet.
    const Species* chosenSpecies() const;
    /// The event with which a species began, if it can be visited. Else null.
    const Event* birthOf(const Species& species) const;

    /// Goes to just before it, with the camera on those involved, and plays it.
    void visit(const Event& event);

    /// Returns to the present, if a visit has left it.
    void endVisit();

    void rename(CreatureId family, std::string name);

    /// Opens an arena, which pauses in the end, and tells who has won. Throws Error if it cannot be made.
    void startArena(std::span<const KeptCreature> creatures);

    CreatureId chosen = 0;     ///< The family whose page History shows. 0 for the one that rules.
    std::string_view pausesAt; ///< The name of a kind of event, or empty.

private:
    void guideCamera();
    void pauseAtNews();

    Editor& editor_;
    CameraRig& rig_;
    Selection& selection_;
    Notices& notices_;
    std::function<void()> showHistory_;
    Epoch epoch_ = 0;
    std::uint64_t seenStep_ = 0;
    std::uint64_t inputStep_ = 0;
    Clock::time_point inputAt_ = Clock::now();
    std::optional<Event> visited_;
    std::uint64_t visitSent_ = 0; ///< As Frame::commandsDone counts. 0 once it has arrived.
    bool isVisiting_ = false;
    bool awaitsVerdict_ = false;
};

} // namespace corpuscle
