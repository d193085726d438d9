#include "sharing/snapshot_bytes.hpp"

#include "model/bodies.hpp"
#include "model/particle_columns.hpp"

#include <fmt/core.h>

namespace corpuscle {
namespace {

/// It may hold only the first particles.
template <class Value>
void takeShortColumn(std::string_view& bytes, std::uint64_t count, std::vector<Value>& column, const World& world) {
    if (count > world.particles.size()) {
        throw Error(fmt::format("the snapshot describes {} particles, but has only {}", count, world.particles.size()));
    }
    column.resize(static_cast<std::size_t>(count));
    takeValues<Value>(bytes, column);
}

/// Format 2 adds the precise solver's digits in its worlds, and the life cycle's state in all others.
void takeFurtherPart(std::string_view bytes, World& world) {
    Ecosystem& ecosystem = world.ecosystem;
    if (keepsAllDigits(world.rules)) {
        takeShortColumn(bytes, bytes.size() / sizeof(ExactValues), world.particles.exact, world);
    } else {
        ecosystem.nextId = takeValue(bytes);
        ecosystem.foundingStep = takeValue(bytes);
        const std::uint64_t creatures = takeValue(bytes);
        const std::uint64_t owners = takeValue(bytes);
        takeShortColumn(bytes, owners, world.particles.creature, world);
        while (ecosystem.living.size() < creatures) {
            Individual& one = ecosystem.living.emplace_back();
            takeIndividual(bytes, one);
            takeValues(bytes, std::span(one.genome.offsets.begin(), one.genome.offsets.end()));
            takeValues(bytes, std::span(one.genome.diet));
        }
    }
    if (!bytes.empty()) {
        throw Error(fmt::format("the snapshot is damaged: {} bytes follow its last creature or body", bytes.size()));
    }
    resize(world.particles, world.particles.size());
}

} // namespace

WorldFile readFixedLayout(const std::string_view bytes, std::uint32_t format) {
    constexpr std::size_t kParticleBytes = 29;
    const std::size_t headerBytes = format == 2 ? 60 : 52;
    if (bytes.size() < headerBytes) {
        throw Error(fmt::format("the snapshot is cut short: it has only {} bytes", bytes.size()));
    }
    if (format == 0 || !endsWithItsChecksum(bytes.substr(0, headerBytes))) {
        throw Error("the snapshot is damaged: its header does not match its checksum");
    }
    std::string_view rest = bytes.substr(12);
    const auto sceneBytes = takeValue<std::uint32_t>(rest);
    World world;
    takeCounters(rest, world);
    const std::uint64_t furtherBytes = format == 2 ? std::min(takeValue(rest), kMaxSeed) : 0;
    const std::uint64_t length = headerBytes + sceneBytes + world.particles.size() * kParticleBytes + furtherBytes + 4;
    if (bytes.size() != length) {
        throw Error(fmt::format("the snapshot is {}: it has {} bytes, but should have {}",
                                bytes.size() < length ? "cut short" : "damaged", bytes.size(), length));
    }
    if (!endsWithItsChecksum(bytes.substr(headerBytes))) {
        throw Error("the snapshot is damaged: its content does not match its checksum");
    }

    const Scene scene = parseScene(bytes.substr(headerBytes, sceneBytes), "its scene");
    world.rules = scene.rules;
    rest = bytes.substr(headerBytes + sceneBytes);
    forEachColumn([&](auto column) { takeValues(rest, std::span(column.of(world.particles))); });
    if (format == 2) {
        takeFurtherPart(rest.substr(0, static_cast<std::size_t>(furtherBytes)), world);
    }
    return {originOf(scene), scene.view, std::move(world)};
}

} // namespace corpuscle
