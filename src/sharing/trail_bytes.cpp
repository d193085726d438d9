#include "sharing/trail_bytes.hpp"

#include "model/genome.hpp"
#include "model/particle_columns.hpp"
#include "sharing/snapshot_bytes.hpp"

namespace corpuscle {
namespace {

constexpr std::size_t kMostMoments = 480;
constexpr std::size_t kMostParticles = 400'000; ///< In all moments, at about 33 bytes each.

/// With the present's columns, types and creatures.
Particles particlesAsOfNow(const World& moment, const World& present) {
    Particles particles = moment.particles;
    forEachColumn([&](auto column) {
        column.of(particles).resize(column.isIn(present.particles) ? particles.size() : 0, column.blank);
    });
    for (Membership& owner : particles.creature) {
        if (owner < moment.ecosystem.living.size()) {
            owner = findLiving(present.ecosystem, moment.ecosystem.living[owner].id).value_or(kFree);
        }
    }
    eraseWhere(particles, [&](std::size_t i) { return particles.type[i] >= present.rules.types.size(); });
    return particles;
}

} // namespace

std::vector<std::string> encodeTrail(std::span<const std::shared_ptr<const World>> moments, const World& present) {
    std::size_t count = 0;
    for (const auto& moment : moments) {
        count += moment->particles.size();
    }
    const std::size_t stride = count / kMostParticles + 1;
    std::vector<std::string> encoded;
    for (std::size_t back = stride; back <= moments.size() && encoded.size() < kMostMoments; back += stride) {
        const World& moment = *moments[moments.size() - back];
        const Particles particles = particlesAsOfNow(moment, present);
        std::string& bytes = *encoded.emplace(encoded.begin());
        appendValues<std::uint64_t>(bytes, {{moment.step, particles.size()}});
        forEachColumn([&](auto column) { appendValues(bytes, std::span(column.of(particles))); });
    }
    return encoded;
}

std::vector<std::shared_ptr<const World>> decodeTrail(std::span<const std::string_view> moments, const World& present) {
    std::vector<std::shared_ptr<const World>> trail;
    for (std::string_view bytes : moments) {
        World moment = present;
        moment.step = takeValue(bytes);
        const std::uint64_t count = takeValue(bytes);
        const bool isInOrder = moment.step < present.step && (trail.empty() || trail.back()->step < moment.step);
        if (!isInOrder || count > bytes.size() || moments.size() > kMostMoments) {
            throw Error("its moments are out of order, or too many");
        }
        resizeLike(present.particles, moment.particles, static_cast<std::size_t>(count));
        forEachColumn([&](auto column) { takeValues(bytes, std::span(column.of(moment.particles))); });
        if (moment.particles.empty() || std::ranges::max(moment.particles.id) < present.nextId) {
            validate(moment);
            trail.push_back(std::make_shared<const World>(std::move(moment)));
        }
    }
    return trail;
}

} // namespace corpuscle
