#include "sharing/snapshot.hpp"

#include "history/annals.hpp"
#include "model/bodies.hpp"
#include "model/genome.hpp"
#include "model/particle_columns.hpp"
#include "model/validation.hpp"
#include "platform/files.hpp"
#include "sharing/snapshot_bytes.hpp"
#include "text/text.hpp"

#include <fmt/core.h>

#include <map>

namespace corpuscle {
namespace {

/// As in PNG, the high bit and the line endings show whether the file was passed on as text.
constexpr std::string_view kSnapshotMagic = "\x89"
                                            "CRP\r\n\x1a\n";
constexpr std::uint32_t kSnapshotFormat = 3;
constexpr std::size_t kTagBytes = 8;
/// A chunk's tag, length and checksum.
constexpr std::size_t kChunkFrameBytes = kTagBytes + 12;

template <class Fill>
void appendChunk(std::string& bytes, std::string_view tag, Fill fill) {
    const std::size_t start = bytes.size();
    bytes += fmt::format("{:<16}", tag);
    fill();
    storeWhole<std::endian::little>(&bytes[start + kTagBytes], std::uint64_t{bytes.size() - start - 16});
    appendWhole<std::endian::little>(bytes, checksumOf(std::string_view(bytes).substr(start)));
}

/// A snapshot's chunks by tag. Each is taken once, and none may be left, or something that was saved would be lost.
class Chunks {
public:
    explicit Chunks(std::string_view bytes) {
        for (std::string_view tag; tag != "end";) {
            std::string_view rest = bytes.substr(std::min(kTagBytes, bytes.size()));
            const std::uint64_t claimed = bytes.size() < kChunkFrameBytes ? kMaxSeed : takeValue(rest);
            if (claimed > bytes.size() - std::min(bytes.size(), kChunkFrameBytes)) {
                throw Error("the snapshot is cut short, or damaged");
            }
            const auto length = static_cast<std::size_t>(claimed);
            tag = trimmed(bytes.substr(0, kTagBytes));
            if (!endsWithItsChecksum(bytes.substr(0, kChunkFrameBytes + length)) ||
                !unread_.emplace(tag, rest.substr(0, length)).second) {
                throw Error("the snapshot is damaged: a part does not match its checksum, or comes twice");
            }
            bytes.remove_prefix(kChunkFrameBytes + length);
        }
        if (!bytes.empty()) {
            throw Error(fmt::format("the snapshot is damaged: {} bytes follow its end", bytes.size()));
        }
    }

    /// `take` must take all of the chunk's bytes off the front.
    template <class Take>
    void read(std::string_view tag, bool isOptional, Take take) {
        if (auto chunk = unread_.extract(tag)) {
            take(chunk.mapped());
            if (!chunk.mapped().empty()) {
                throw Error(fmt::format("the snapshot is damaged: its part \"{}\" is too long", tag));
            }
        } else if (!isOptional) {
            throw Error(fmt::format("the snapshot is damaged: it lacks the part \"{}\"", tag));
        }
    }

    void finish() {
        read("end", false, [](std::string_view& /*bytes*/) {});
        if (!unread_.empty()) {
            throw Error(fmt::format("the snapshot has a part {} that this version does not know: it needs a newer "
                                    "Corpuscle",
                                    inQuotes(asUtf8(std::string(unread_.begin()->first)))));
        }
    }

private:
    std::map<std::string_view, std::string_view> unread_;
};

void takeNames(std::string_view& bytes, BodyNames& names) {
    while (!bytes.empty()) {
        const ParticleId id = takeValue(bytes);
        const auto length = takeValue<std::uint32_t>(bytes);
        if (length > bytes.size()) {
            throw Error("the snapshot is damaged: a body's name is cut short");
        }
        names[id] = asUtf8(std::string(bytes.substr(0, length)));
        bytes.remove_prefix(length);
    }
}

void appendNames(std::string& bytes, const BodyNames& names) {
    for (const auto& [id, name] : names) {
        appendWhole<std::endian::little>(bytes, id);
        appendWhole<std::endian::little>(bytes, static_cast<std::uint32_t>(name.size()));
        bytes += name;
    }
}

WorldFile readChunks(Chunks chunks) {
    Scene scene;
    World world;
    chunks.read("scene", false,
                [&](std::string_view& bytes) { scene = parseScene(std::exchange(bytes, {}), "its scene"); });
    chunks.read("world", false, [&](std::string_view& bytes) { takeCounters(bytes, world); });
    forEachColumn([&, count = world.particles.size()](auto column) {
        chunks.read(column.name, column.isOptional, [&](std::string_view& bytes) {
            column.of(world.particles).resize(count);
            takeValues(bytes, std::span(column.of(world.particles)));
        });
    });
    chunks.read("living", true, [&](std::string_view& bytes) {
        world.ecosystem.nextId = takeValue(bytes);
        world.ecosystem.foundingStep = takeValue(bytes);
        while (!bytes.empty()) {
            takeIndividual(bytes, world.ecosystem.living.emplace_back());
        }
    });
    for (const Gene& gene : genes()) {
        chunks.read(gene.name, true, [&](std::string_view& bytes) {
            for (Individual& one : world.ecosystem.living) {
                takeValues(bytes, gene.entries(one.genome));
            }
        });
    }
    chunks.read("doing", true, [&](std::string_view& bytes) {
        for (Individual& one : world.ecosystem.living) {
            one.situation = takeValue<Situation>(bytes);
        }
    });
    chunks.read("ended", true, [&](std::string_view& bytes) {
        while (!bytes.empty()) {
            world.ecosystem.ended.push_back(takeValue<Ending>(bytes));
        }
    });
    chunks.read("history", true, [&](std::string_view& bytes) { world.history = takeHistory(bytes); });
    chunks.read("names", true, [&](std::string_view& bytes) { takeNames(bytes, world.names.edit()); });
    chunks.finish();
    world.rules = scene.rules;
    fitDepth(world.rules, world.particles);
    return {originOf(scene), scene.view, std::move(world)};
}

void appendLife(std::string& bytes, const Ecosystem& ecosystem) {
    appendChunk(bytes, "living", [&] {
        appendValues<std::uint64_t>(bytes, {{ecosystem.nextId, ecosystem.foundingStep}});
        for (const Individual& one : ecosystem.living) {
            for (const auto number : kIndividualNumbers) {
                appendWhole<std::endian::little>(bytes, one.*number);
            }
            appendWhole<std::endian::little>(bytes, std::uint64_t{typesIn(one.genome)});
        }
    });
    for (const Gene& gene : genes()) {
        appendChunk(bytes, gene.name, [&] {
            for (const Individual& one : ecosystem.living) {
                appendValues(bytes, gene.of(resized(one.genome, typesIn(one.genome))));
            }
        });
    }
    appendChunk(bytes, "doing", [&] {
        for (const Individual& one : ecosystem.living) {
            appendValues(bytes, std::span(&one.situation, 1));
        }
    });
    appendChunk(bytes, "ended", [&] { appendValues(bytes, std::span(ecosystem.ended)); });
}

WorldFile readSnapshot(const std::string_view bytes) {
    if (!bytes.starts_with(kSnapshotMagic.substr(0, bytes.size()))) {
        throw Error("the snapshot is damaged at its start, as if it had been passed on as text");
    }
    if (bytes.size() < kSnapshotMagic.size() + sizeof(kSnapshotFormat)) {
        throw Error(fmt::format("the snapshot is cut short: it has only {} bytes", bytes.size()));
    }
    std::string_view rest = bytes.substr(kSnapshotMagic.size());
    const auto format = takeValue<std::uint32_t>(rest);
    if (format > kSnapshotFormat) {
        throw Error(fmt::format("the snapshot has format {}, but this version reads up to format {}: it needs a newer "
                                "Corpuscle",
                                format, kSnapshotFormat));
    }
    WorldFile document = format == kSnapshotFormat ? readChunks(Chunks(rest)) : readFixedLayout(bytes, format);
    validateAsSaved(document.world); // A checksum shows only that these are the bytes which some program wrote.
    validateHistory(document.world);
    return document;
}

} // namespace

void takeCounters(std::string_view& bytes, World& world) {
    const std::uint64_t count = takeValue(bytes);
    if (count > kMaxParticles) {
        throw Error(fmt::format("the snapshot has {} particles, but the limit is {}", count, kMaxParticles));
    }
    resize(world.particles, static_cast<std::size_t>(count));
    for (std::uint64_t* value : {&world.seed, &world.step, &world.nextId}) {
        *value = takeValue(bytes);
    }
}

void takeIndividual(std::string_view& bytes, Individual& one) {
    for (const auto number : kIndividualNumbers) {
        one.*number = takeValue(bytes);
    }
    one.genome = genomeFor(takeValue(bytes));
}

Genome genomeFor(std::uint64_t types) {
    if (types > kMaxTypes) {
        throw Error(fmt::format("a genome has {} types, but the limit is {}", types, kMaxTypes));
    }
    return resized({}, static_cast<std::size_t>(types));
}

std::string encodeSnapshot(const Origin& origin, const View& view, const World& world) {
    validateAsSaved(world); // What could not be opened must not replace a good file.
    validateHistory(world);
    std::string bytes(kSnapshotMagic);
    appendWhole<std::endian::little>(bytes, kSnapshotFormat);
    appendChunk(bytes, "scene", [&] { bytes += formatScene(origin.sceneWith(world.rules, view)); });
    appendChunk(bytes, "world", [&] {
        appendValues<std::uint64_t>(bytes, {{world.particles.size(), world.seed, world.step, world.nextId}});
    });
    forEachColumn([&](auto column) {
        if (column.isIn(world.particles)) {
            appendChunk(bytes, column.name, [&] { appendValues(bytes, std::span(column.of(world.particles))); });
        }
    });
    if (world.ecosystem != Ecosystem{}) {
        appendLife(bytes, world.ecosystem);
    }
    if (world.history != NaturalHistory{}) {
        appendChunk(bytes, "history", [&] { appendHistory(bytes, world.history); });
    }
    if (!world.names->empty()) {
        appendChunk(bytes, "names", [&] { appendNames(bytes, *world.names); });
    }
    appendChunk(bytes, "end", [] {});
    return bytes;
}

void saveSnapshot(const std::filesystem::path& path, const Origin& origin, const View& view, const World& world) {
    writeFileAtomically(path, encodeSnapshot(origin, view, world));
}

bool isSnapshot(std::string_view bytes) {
    return !bytes.empty() && bytes.starts_with(kSnapshotMagic.substr(0, std::min<std::size_t>(bytes.size(), 4)));
}

WorldFile decodeSnapshot(std::string_view bytes, std::string_view source) {
    try {
        return readSnapshot(bytes);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", source, error.what()));
    }
}

} // namespace corpuscle
