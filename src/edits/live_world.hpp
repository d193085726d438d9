#pragma once

#include "edits/state.hpp"
#include "model/land/land_map.hpp"
#include "step/stepper.hpp"

namespace corpuscle {

/// A running world with no memory: it takes steps and edits, and the same ones always lead to the same bits.
class LiveWorld {
public:
    LiveWorld(const State& state, int threads);

    /// Both throw Error, and change nothing, if the result would be invalid.
    void step();
    void apply(const Edit& edit);

    State capture() { return {origin_, stepper_.world(), hand_, epoch_, journey_}; }
    void restore(const State& state);

    /// For its device, and for what can be read without fetching the particles from that.
    Stepper& stepper() { return stepper_; }
    const World& outline() const { return stepper_.outline(); }

    const Origin& origin() const { return origin_; }
    const World& world() { return stepper_.world(); }
    const Hand& hand() const { return hand_; }
    Epoch epoch() const { return epoch_; }

private:
    void holdWith(Vec2 velocity);
    void recogniseStart();
    void perform(const SetRules& edit);
    void perform(const Restart& edit);
    void perform(const Respawn& edit);
    void perform(const Replace& edit);
    void perform(const Paint& edit);
    void perform(const Launch& edit);
    void perform(const Erase& edit);
    void perform(const Convert& edit);
    void perform(const SetCurrent& edit);
    void perform(const Grab& edit);
    void perform(const Carry& edit);
    void perform(const Release& edit);
    void perform(const DealFate& edit);
    void perform(const Stamp& edit);
    void perform(const Adjust& edit);
    void perform(const Rename& edit);

    Origin origin_;
    Stepper stepper_;
    Hand hand_;
    Epoch epoch_;
    Journey journey_;
    Landscape land_; ///< Held here, so that edits of a paused world need not map it again.
};

/// The way to the moment that a share line names.
class Route {
public:
    /// `edits` are in order, and may be null.
    Route(std::uint64_t destination, std::shared_ptr<const std::vector<TimedEdit>> edits)
        : destination_(destination), edits_(std::move(edits)) {}

    std::uint64_t destination() const { return destination_; }

    /// Takes the next edit, if it comes before the world's next step. The last lets go of what a brush still holds.
    std::optional<Edit> takeEditFor(const LiveWorld& live);

private:
    std::uint64_t destination_;
    std::shared_ptr<const std::vector<TimedEdit>> edits_;
    std::size_t taken_ = 0;
};

} // namespace corpuscle
