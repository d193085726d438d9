#include "formats/snapshot.hpp"

#include "formats/snapshot_bytes.hpp"
#include "formats/snapshot_life.hpp"
#include "model/bodies.hpp"
#include "model/particle_columns.hpp"
#include "model/validation.hpp"
#include "platform/files.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace corpuscle {
namespace {

/// As in PNG, the high bit and the line endings show whether the file was passed on as text.
constexpr std::string_view kSnapshotMagic = "\x89"
                                            "CRP\r\n\x1a\n";
constexpr std::size_t kChecksumBytes = 4;
constexpr std::size_t kParticleBytes = 29;

/// From format 2 on, the header also gives the length of a further part: the precise solver's digits in its
/// worlds, and the life cycle's state in all others.
constexpr std::size_t headerBytesOf(std::uint32_t format) {
    return format >= 2 ? 60 : 52;
}

constexpr std::array kExactNumbers{&ExactValues::x, &ExactValues::y, &ExactValues::vx, &ExactValues::vy,
                                   &ExactValues::mass};
constexpr std::size_t kExactBytes = kExactNumbers.size() * sizeof(double);

std::string encodeExact(const Particles& particles) {
    std::string bytes;
    for (const ExactValues& values :
         std::span(particles.exact).first(std::min(particles.exact.size(), particles.size()))) {
        for (const auto number : kExactNumbers) {
            appendWhole<kLittle>(bytes, std::bit_cast<std::uint64_t>(values.*number));
        }
    }
    return bytes;
}

void decodeExact(std::string_view bytes, Particles& particles) {
    if (bytes.size() % kExactBytes != 0 || bytes.size() / kExactBytes > particles.size()) {
        throw Error("the snapshot is damaged: its numbers in double precision do not fit its particles");
    }
    particles.exact.resize(bytes.size() / kExactBytes);
    for (ExactValues& values : particles.exact) {
        for (const auto number : kExactNumbers) {
            values.*number = std::bit_cast<double>(takeWhole<kLittle, std::uint64_t>(bytes));
        }
    }
}

bool endsWithItsChecksum(std::string_view bytes) {
    std::string_view stored = bytes.substr(bytes.size() - kChecksumBytes);
    return takeWhole<kLittle, std::uint32_t>(stored) == checksumOf(bytes.substr(0, bytes.size() - kChecksumBytes));
}

/// A checksum shows only that the bytes are those that were written, and any program may have written them.
void checkState(const World& world) {
    validate(world);
    if (world.step > kMaxSeed) {
        throw Error(fmt::format("the step is {}, but the limit is {}", world.step, kMaxSeed));
    }
    checkLife(world);
    const Particles& all = world.particles;
    for (std::size_t i = 0; i < all.size(); ++i) {
        const auto [position, velocity, mass] = bodyAt(all, i);
        if (!std::isfinite(position.x + position.y + velocity.x + velocity.y + mass) ||
            (mass != 0.0 && !kPositive.contains(all.mass[i]))) {
            throw Error(
                fmt::format("particle {} needs a finite position and velocity, and a mass of 0 or more", all.id[i]));
        }
        if (all.id[i] >= world.nextId) {
            throw Error(fmt::format("a particle's id is {}, but the next id is {}", all.id[i], world.nextId));
        }
    }
    std::vector<ParticleId> ids = all.id;
    std::ranges::sort(ids);
    if (const auto twin = std::ranges::adjacent_find(ids); twin != ids.end()) {
        throw Error(fmt::format("two particles have the id {}", *twin));
    }
}

Document readSnapshot(const std::string_view bytes) {
    if (!bytes.starts_with(kSnapshotMagic.substr(0, bytes.size()))) {
        throw Error("the snapshot is damaged at its start, as if it had been passed on as text");
    }
    const auto requireHeader = [&](std::uint32_t format) {
        if (bytes.size() < headerBytesOf(format)) {
            throw Error(fmt::format("the snapshot is cut short: it has only {} bytes", bytes.size()));
        }
        return headerBytesOf(format);
    };
    requireHeader(1);
    std::string_view rest = bytes.substr(kSnapshotMagic.size());
    const auto format = takeWhole<kLittle, std::uint32_t>(rest);
    if (format > kSnapshotFormat) {
        throw Error(fmt::format("the snapshot has format {}, but this version reads up to format {}: it needs a newer "
                                "Corpuscle",
                                format, kSnapshotFormat));
    }
    const std::size_t headerBytes = requireHeader(format);
    if (format == 0 || !endsWithItsChecksum(bytes.substr(0, headerBytes))) {
        throw Error("the snapshot is damaged: its header does not match its checksum");
    }
    const auto sceneBytes = takeWhole<kLittle, std::uint32_t>(rest);
    const auto count = takeWhole<kLittle, std::uint64_t>(rest);
    World world;
    for (std::uint64_t* value : {&world.seed, &world.step, &world.nextId}) {
        *value = takeWhole<kLittle, std::uint64_t>(rest);
    }
    if (count > kMaxParticles) {
        throw Error(fmt::format("the snapshot has {} particles, but the limit is {}", count, kMaxParticles));
    }
    const std::uint64_t furtherBytes = format >= 2 ? takeWhole<kLittle, std::uint64_t>(rest) : 0;
    const std::uint64_t length =
        headerBytes + sceneBytes + count * kParticleBytes + std::min(furtherBytes, kMaxSeed) + kChecksumBytes;
    if (bytes.size() != length) {
        throw Error(fmt::format("the snapshot is {}: it has {} bytes, but should have {}",
                                bytes.size() < length ? "cut short" : "damaged", bytes.size(), length));
    }
    if (!endsWithItsChecksum(bytes.substr(headerBytes))) {
        throw Error("the snapshot is damaged: its content does not match its checksum");
    }

    const Scene scene = parseScene(bytes.substr(headerBytes, sceneBytes), "its scene");
    world.rules = scene.rules;
    resize(world.particles, count);
    rest = bytes.substr(headerBytes + sceneBytes);
    forEachColumn([&](auto column) { takeColumn(rest, world.particles.*column); });
    if (format >= 2) {
        rest = rest.substr(0, furtherBytes);
        world.rules.method == Method::Precise ? decodeExact(rest, world.particles) : decodeLife(rest, world);
    }
    checkState(world);
    return {originOf(scene), scene.view, std::move(world)};
}

} // namespace

std::string encodeSnapshot(const Origin& origin, const View& view, const World& world) {
    checkState(world); // What could not be opened must not replace a good file.
    const std::string text = formatScene(origin.sceneWith(world.rules, view));
    const std::string further =
        world.rules.method == Method::Precise ? encodeExact(world.particles) : encodeLife(world);
    const std::uint32_t format = further.empty() ? 1 : 2;
    const std::size_t headerBytes = headerBytesOf(format);

    std::string bytes(kSnapshotMagic);
    bytes.reserve(headerBytes + text.size() + world.particles.size() * kParticleBytes + further.size() +
                  kChecksumBytes);
    appendWhole<kLittle>(bytes, format);
    appendWhole<kLittle>(bytes, static_cast<std::uint32_t>(text.size()));
    for (const std::uint64_t value : {std::uint64_t{world.particles.size()}, world.seed, world.step, world.nextId}) {
        appendWhole<kLittle>(bytes, value);
    }
    if (format >= 2) {
        appendWhole<kLittle>(bytes, std::uint64_t{further.size()});
    }
    appendWhole<kLittle>(bytes, checksumOf(bytes));
    bytes += text;
    forEachColumn([&](auto column) { appendColumn(bytes, world.particles.*column); });
    bytes += further;
    appendWhole<kLittle>(bytes, checksumOf(std::string_view(bytes).substr(headerBytes)));
    return bytes;
}

void saveSnapshot(const std::filesystem::path& path, const Origin& origin, const View& view, const World& world) {
    writeFileAtomically(path, encodeSnapshot(origin, view, world));
}

bool isSnapshot(std::string_view bytes) {
    return !bytes.empty() && bytes.starts_with(kSnapshotMagic.substr(0, std::min<std::size_t>(bytes.size(), 4)));
}

Document decodeSnapshot(std::string_view bytes, std::string_view source) {
    try {
        return readSnapshot(bytes);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", source, error.what()));
    }
}

} // namespace corpuscle
