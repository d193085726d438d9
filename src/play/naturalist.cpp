#include "play/naturalist.hpp"

#include "edits/arena.hpp"
#include "history/words.hpp"
#include "model/type_table.hpp"
#include "play/fresh_seed.hpp"

#include <utility>

namespace corpuscle {

void Naturalist::update() {
    const Frame& frame = editor_.frame();
    if (std::exchange(epoch_, frame.present->epoch) != frame.present->epoch) {
        seenStep_ = inputStep_ = present().step;
        chosen = 0;
        visited_.reset();
        awaitsVerdict_ = isArena(present()) && !verdictOf(present());
    }
    isVisiting_ = isVisiting_ && (visitSent_ != 0 || frame.present != frame.state);
    pauseAtNews();
    guideCamera();
    if (const auto verdict = awaitsVerdict_ ? verdictOf(present()) : std::nullopt) {
        editor_.setPaused(true);
        notices_.post({*verdict, false, "History", showHistory_});
        awaitsVerdict_ = false;
    }
}

void Naturalist::pauseAtNews() {
    const std::uint64_t seen = std::exchange(seenStep_, present().step);
    if (pausesAt.empty() || seen >= seenStep_) {
        return;
    }
    const std::vector<Event>& events = *present().history.events;
    const auto news = std::ranges::find_if(
        events, [&](const Event& event) { return event.noticed > seen && nameOf(event.kind) == pausesAt; });
    if (news != events.end()) {
        editor_.setPaused(true);
        notices_.post({"Paused. " + describe(present().history, *news), false, "Watch it",
                       [this, event = *news] { visit(event); }});
    }
}

void Naturalist::noteInput(Clock::time_point now) {
    constexpr std::chrono::minutes kAway{3};
    const std::uint64_t since = std::exchange(inputStep_, present().step);
    if (now - std::exchange(inputAt_, now) >= kAway && since < inputStep_) {
        if (const std::string summary = summarySince(present(), since, editor_.view().stepsPerSecond);
            !summary.empty()) {
            notices_.post({"While you were away: i" + summary.substr(1), false, "History", showHistory_});
        }
    }
}

const Species* Naturalist::chosenSpecies() const {
    const NaturalHistory& history = present().history;
    const Species* species = findSpecies(history, chosen);
    species = species != nullptr ? species : rulerOf(history);
    return species != nullptr || history.species->empty() ? species : &*history.species->back();
}

const Event* Naturalist::birthOf(const Species& species) const {
    const std::vector<Event>& events = *present().history.events;
    const auto birth = std::ranges::find_if(events, [&](const Event& event) {
        return event.family == species.family &&
               (event.kind == EventKind::NewSpecies || event.kind == EventKind::Arrival);
    });
    return birth != events.end() && canVisit(*birth) ? &*birth : nullptr;
}

void Naturalist::visit(const Event& event) {
    constexpr double kSecondsBefore = 2.5;
    notices_.clear();
    visitSent_ = editor_.send(command::Visit{
        event.step, static_cast<std::uint64_t>(std::min(kSecondsBefore * editor_.view().stepsPerSecond, 1000.0))});
    if (canVisit(event)) {
        visited_ = event;
        isVisiting_ = true;
        const auto goBack = [this] {
            endVisit();
            editor_.setPaused(false);
            rig_.fit(editor_.view(), present());
        };
        notices_.post({clockTime(event.step, editor_.view().stepsPerSecond) + "  " + describe(present().history, event),
                       false, "Back to now", goBack});
    }
}

void Naturalist::endVisit() {
    if (std::exchange(isVisiting_, false)) {
        editor_.send(command::Seek{UINT64_MAX});
    }
}

/// It follows the parent until the one to watch is born.
void Naturalist::guideCamera() {
    constexpr double kCoresInView = 13.0;
    const Frame& frame = editor_.frame();
    if (!visited_ || frame.commandsDone < visitSent_ || frame.isCatchingUp) {
        return;
    }
    const World& world = editor_.world();
    const auto follows = [&](CreatureId creature) {
        const auto place = findLiving(world.ecosystem, creature);
        if (place) {
            selection_.select(Lineage(world.ecosystem.living[*place]), true);
        }
        return place.has_value();
    };
    if (std::exchange(visitSent_, 0) != 0) {
        selection_.clear();
        View& view = editor_.view();
        view.follow = false;
        view.x = visited_->x;
        view.y = visited_->y;
        view.span = allowedSpan(world, (visited_->kind >= EventKind::Parting ? 3.0 : 1.0) * kCoresInView *
                                           lifeCore(world.rules));
        rig_.cut();
        follows(visited_->parent);
    }
    if (follows(visited_->creature) || world.step > visited_->step) {
        visited_.reset();
    }
}

void Naturalist::rename(CreatureId family, std::string name) {
    if (editor_.frame().history.now < editor_.frame().history.end) { // Or it would start a branch.
        editor_.send(command::Seek{UINT64_MAX});
    }
    editor_.beginUndoGroup();
    editor_.apply(Rename{family, std::move(name)});
    editor_.beginUndoGroup();
}

void Naturalist::startArena(std::span<const KeptCreature> creatures) {
    World world = makeArena(creatures, freshSeed());
    View view = creatures[0].view;
    view.skin = true;
    view.follow = false;
    view.x = view.y = view.span = 0.0;
    const Origin origin{.name = "Arena", .seed = world.seed};
    editor_.open(origin, view, std::move(world));
    editor_.setPaused(false);
}

} // namespace corpuscle
