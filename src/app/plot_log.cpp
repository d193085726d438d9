#include "app/plot_log.hpp"

#include "formats/csv_writer.hpp"
#include "model/particle_columns.hpp"

#include <tuple>

namespace corpuscle {

void PlotLog::update(std::optional<ParticleId> selected) {
    notices_.guardEach(jobs_.takeCompletions());
    const Frame& frame = editor_.frame();
    if (std::exchange(lastCensus_, frame.census) != frame.census) {
        recallPresent(frame);
        record(frame, selected);
    }
    measureEnergy(frame);
}

/// A look at the past loses nothing: each moment of it starts from what had been read up to the timeline's end.
void PlotLog::recallPresent(const Frame& frame) {
    const bool isPast = frame.history.now < frame.history.end;
    if (present_ && present_->first == frame.state->epoch) {
        std::tie(epoch_, samples_) = *present_;
    } else if (isPast && !present_) {
        present_.emplace(epoch_, samples_);
    }
    if (!isPast) {
        present_.reset();
    }
}

void PlotLog::record(const Frame& frame, std::optional<ParticleId> selected) {
    constexpr std::size_t kMostSamples = 6000;
    const World& world = frame.state->world;
    const bool isNewWorld = std::exchange(epoch_, frame.state->epoch) != frame.state->epoch;
    const bool isOtherFuture = std::exchange(returns_, frame.history.returns) != frame.history.returns;
    std::erase_if(samples_, [&](const Sample& sample) { return sample.step >= world.step; });
    // After a redo, more steps than ticks have gone by. A line across them would be made up.
    const bool hasLeapt =
        !samples_.empty() && world.step + samples_.back().tick > frame.history.now + samples_.back().step;
    if (isNewWorld || isOtherFuture || hasLeapt) {
        samples_.clear();
    }
    const Census& census = *frame.census;
    samples_.push_back({{world.step, static_cast<double>(world.step) * world.rules.dt, census.totals(), census.life()},
                        frame.history.now,
                        census.creatureCount()});
    if (const auto index =
            selected && world.rules.law == Law::None ? indexOf(world.particles, *selected) : std::nullopt) {
        samples_.back().body = selected;
        samples_.back().bodyEnergy = energyOfBody(world, *index);
    }
    if (samples_.size() > kMostSamples) {
        samples_.pop_front();
    }
}

void PlotLog::measureEnergy(const Frame& frame) {
    const World& world = frame.state->world;
    const std::size_t count = world.particles.size();
    constexpr std::size_t kFew = 200; // Their sum costs nothing, so the plot has a past when it is first opened.
    const bool isWanted = isAsked_ ? count <= kMostForEnergy
                                   : count <= kFew || (count <= kMostForUnaskedEnergy && keepsEnergy(world.rules));
    if (!isWanted || samples_.back().step != world.step || measuredCensus_ == frame.census || jobs_.unfinished() > 0 ||
        Clock::now() < restsUntil_ || whyNoPotential(world.rules)) {
        return;
    }
    measuredCensus_ = frame.census;
    const int rest = std::exchange(isAsked_, false) ? 3 : 20; // Times as long as the sum took.
    const Stretch stretch{frame.state->epoch, frame.history.now - world.step};
    jobs_.start([this, state = frame.state, stretch, rest]() -> Background::Completion {
        const Clock::time_point start = Clock::now();
        const Energy energy = energyOf(state->world, Workers(1)).value_or(Energy{});
        return [this, state, stretch, energy, until = Clock::now() + rest * (Clock::now() - start)] {
            restsUntil_ = until;
            if (const auto sample = std::ranges::find(samples_, state->world.step, &Sample::step);
                sample != samples_.end() && state->epoch == epoch_) {
                sample->energy = energy;
                judge(*state, stretch, energy);
            }
        };
    });
}

void PlotLog::judge(const State& state, const Stretch& stretch, const Energy& energy) {
    if (!start_ || start_->first != stretch || start_->second.particles != energy.particles || !state.hand.isIdle() ||
        !keepsEnergy(state.world.rules)) {
        start_.emplace(stretch, energy);
        return;
    }
    std::optional<std::string> text =
        toldIn_ == state.epoch ? std::nullopt : describeEnergyDrift(state.world, start_->second, energy);
    if (!text) {
        return;
    }
    toldIn_ = state.epoch;
    Notice notice{std::move(*text)};
    if (couldBePrecise(state.world)) {
        notice.offer = "Use precise";
        notice.accept = [this] {
            SceneDraft draft{editor_.scene()};
            draft.scene.rules.method = Method::Precise;
            editor_.change(std::move(draft));
        };
    }
    notices_.post(std::move(notice));
}

std::string PlotLog::asCsv() const {
    const Rules& rules = editor_.world().rules;
    std::string text;
    for (const Entry& entry : samples_) {
        std::vector<Measure> measures = measuresOf(entry, rules, true);
        if (!rules.lifeCycle.enabled) {
            measures.push_back({"creatures", entry.creatures});
        }
        text += (text.empty() ? statsHeader(measures) : "") + statsRow(measures);
    }
    return text;
}

} // namespace corpuscle
