#include "play/captions.hpp"

#include "analysis/creatures.hpp"
#include "model/particle_columns.hpp"
#include "step/life/feeding.hpp"

#include <array>

namespace corpuscle {
namespace {

using Topic = Captions::Topic;

/// In the order of Topic.
constexpr auto kTexts = std::to_array<std::string_view>({
    "This is a creature: a cell of particles that pull on each other.",
    "This speck is dust: the food that grazers swim after.",
    "A hunt! A cell with teeth is eating a smaller one.",
    "A birth: a well-fed creature has split in two. Each child differs a little.",
    "Click a creature, to see what it is and what it wants.",
});

constexpr double kSecondsShown = 6.0;
constexpr double kSecondsToRead = 3.0;
constexpr double kSecondsBetween = 1.5;
constexpr double kSecondsBeforeClick = 8.0; ///< In which a birth or a hunt may still come first.

Vec2 wayTo(const World& world, const Camera& camera, Vec3 place) {
    return wayInPicture(world.rules, camera.attitude, camera.centre, place);
}

/// 0 in the middle of the picture, and 1 at its edge.
double offCentre(const Camera& camera, Vec2 way) {
    const Vec2 half = camera.region().size * 0.5;
    return std::max(std::abs(way.x) / half.x, std::abs(way.y) / half.y);
}

bool isCaseOf(Topic topic, const World& world, const Individual& one) {
    constexpr std::uint64_t kNewbornSteps = 40;
    if (topic == Topic::Hunt) {
        return isEating(world, one);
    }
    return topic == Topic::Birth ? one.generation > 0 && world.step - one.born < kNewbornSteps
                                 : !isHunter(world.rules, one.genome);
}

/// The id of the case that is nearest to the middle of the picture.
std::optional<std::uint64_t> findCase(Topic topic, const World& world, const Camera& camera) {
    double nearest = 0.7;
    std::optional<std::uint64_t> found;
    const auto offer = [&](std::uint64_t id, Vec3 place) {
        if (const double off = offCentre(camera, wayTo(world, camera, place)); off < nearest) {
            nearest = off;
            found = id;
        }
    };
    for (std::size_t i = 0; i < world.particles.size() && topic == Topic::Food; ++i) {
        if (world.particles.membership(i) == kDust) {
            offer(world.particles.id[i], placeInSpace(world.particles, i));
        }
    }
    std::vector<CreatureBody> bodies; // Measuring them reads every particle, and a hunt may be awaited for ever.
    for (std::size_t place = 0; place < world.ecosystem.living.size() && topic != Topic::Food; ++place) {
        if (!isCaseOf(topic, world, world.ecosystem.living[place])) {
            continue;
        }
        if (bodies.empty()) {
            bodies = livingCreatures(world).all;
        }
        offer(world.ecosystem.living[place].id, bodies[place].centre);
    }
    return found;
}

/// Empty if it has gone, or has left the picture.
std::optional<Caption> captionOf(Topic topic, std::uint64_t id, const World& world, const Camera& camera) {
    std::optional<CreatureBody> body;
    if (topic == Topic::Food) {
        if (const auto index = indexOf(world.particles, id); index && world.particles.membership(*index) == kDust) {
            body = CreatureBody{.centre = placeInSpace(world.particles, *index)};
        }
    } else if (const auto place = findLiving(world.ecosystem, id)) {
        body = livingCreatures(world).all[*place];
    }
    if (!body || offCentre(camera, wayTo(world, camera, body->centre)) > 1.0) {
        return std::nullopt;
    }
    return Caption{kTexts.at(static_cast<std::size_t>(topic)), camera.centre + wayTo(world, camera, body->centre),
                   body->rim()};
}

} // namespace

std::string_view legendOf(const Rules& rules) {
    if (rules.law == Law::None) {
        return "Each dot is a body, moved by gravity alone. Click one to read its orbit.";
    }
    if (!rules.lifeCycle.enabled) {
        return "Each dot is a particle, and its colour is its type. Types pull and push each other as the matrix says.";
    }
    return hasFoodWeb(rules) && rules.lifeCycle.bite > 0.0
               ? "The dots are particles, which gather into living cells. The faint specks are dust, which grazers "
                 "eat. "
                 "Cells with teeth are hunters, which eat other cells."
               : "The dots are particles, which gather into living cells. The faint specks are dust, which the cells "
                 "eat to grow and divide.";
}

std::optional<Caption> Captions::update(const World& world, const Camera& camera, double seconds) {
    seconds_ += seconds;
    if (!shown_ && seconds_ > kSecondsBetween && !world.ecosystem.living.empty()) {
        findNext(world, camera);
    }
    if (!shown_) {
        return std::nullopt;
    }
    const Topic topic = shown_->topic;
    std::optional<Caption> caption = captionOf(topic, shown_->id, world, camera);
    if (!caption && seconds_ < kSecondsToRead) { // Another of its kind stands in.
        shown_->id = findCase(topic, world, camera).value_or(shown_->id);
        caption = captionOf(topic, shown_->id, world, camera);
    }
    if (!caption || seconds_ > kSecondsShown) {
        told_[static_cast<std::size_t>(topic)] = seconds_ >= kSecondsToRead;
        shown_.reset();
        seconds_ = 0.0;
    }
    return caption;
}

void Captions::findNext(const World& world, const Camera& camera) {
    for (const Topic topic : {Topic::Creature, Topic::Food, Topic::Hunt, Topic::Birth, Topic::Click}) {
        const bool isDue = topic != Topic::Click || told_.count() + 1 == told_.size() || seconds_ > kSecondsBeforeClick;
        if (const auto id =
                isDue && !told_[static_cast<std::size_t>(topic)] ? findCase(topic, world, camera) : std::nullopt) {
            shown_ = {topic, *id};
            seconds_ = 0.0;
            return;
        }
    }
}

} // namespace corpuscle
