#pragma once

#include "view/camera.hpp"

#include <bitset>
#include <optional>
#include <string_view>

namespace corpuscle {

/// What a newcomer sees in this kind of world.
std::string_view legendOf(const Rules& rules);

struct Caption {
    std::string_view text;
    Vec2 place; ///< Of what it speaks of, in the plane of the picture.
    double radius = 0.0;
};

/// Tells a newcomer what goes on in a living world, by pointing at each kind of happening once, as it comes.
class Captions {
public:
    enum class Topic : std::uint8_t { Creature, Food, Hunt, Birth, Click };

    /// `seconds` have passed in which it could be seen.
    std::optional<Caption> update(const World& world, const Camera& camera, double seconds);

    bool isDone() const { return told_.all(); }

private:
    struct Shown {
        Topic topic;
        std::uint64_t id; ///< Of a creature, or for food of a particle.
    };

    void findNext(const World& world, const Camera& camera);

    std::bitset<5> told_; ///< By Topic.
    std::optional<Shown> shown_;
    double seconds_ = 0.0; ///< Since one came or went.
};

} // namespace corpuscle
