#include "formats/opening.hpp"

#include "formats/import/import.hpp"
#include "formats/import/life_app_save.hpp"
#include "formats/import/particle_table.hpp"
#include "formats/import/tables.hpp"
#include "formats/import/zip_archive.hpp"
#include "formats/picture.hpp"
#include "model/bodies.hpp"
#include "model/validation.hpp"
#include "platform/files.hpp"
#include "sharing/creature_file.hpp"
#include "sharing/gallery.hpp"
#include "sharing/share_line.hpp"
#include "sharing/snapshot.hpp"
#include "sharing/text_format.hpp"
#include "step/spawn.hpp"
#include "text/text.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace corpuscle {
namespace {

[[noreturn]] void refuseAsNoText(std::string_view source) {
    throw Error(fmt::format(
        "{}: this is not text, a snapshot, a PNG picture or a zip file, or it is damaged at its start", source));
}

/// The settings act from step 0.
WorldFile openShareLine(std::string_view text, std::string_view source, Settings settings) {
    SharedScene shared = parseShareLine(text, source);
    shared.scene = withSettings(shared.scene, settings);
    return worldFileOf(std::move(shared));
}

WorldFile openText(const std::string& text, std::string_view source, const WorldFile* current, Settings settings) {
    switch (formatOfText(text, hasParticleHeader)) {
    case TextFormat::Empty:
        throw Error(fmt::format("{}: there is nothing to open, because it is empty", source));
    case TextFormat::NoText:
        refuseAsNoText(source);
    case TextFormat::Scene:
        return worldFileOf(parseScene(text, source, settings));
    case TextFormat::ShareLine:
        return openShareLine(text, source, settings);
    case TextFormat::Creature:
        return changedBy(settings, worldFileOf(parseCreature(text, source)));
    case TextFormat::Json: {
        Import import = readSciencePreset(text, source);
        return worldFileOf(withSettings(import.scene, settings), std::move(import.notes));
    }
    case TextFormat::ParticleTable:
        return openParticleTable(text, source, current, settings);
    case TextFormat::Numbers:
        break;
    }
    return changedBy(settings, openNumbers(text, source, current));
}

WorldFile openByContent(std::string bytes, std::string_view source, const WorldFile* current, Settings settings) {
    if (isPicture(bytes)) {
        return changedBy(settings, decodePicture(bytes, source, current));
    }
    if (isSnapshot(bytes)) {
        return changedBy(settings, decodeSnapshot(bytes, source));
    }
    if (isZip(bytes)) {
        return changedBy(settings, readLifeAppSave(bytes, source));
    }
    return openText(decodeText(std::move(bytes)), source, current, settings);
}

std::size_t sizeLimitFor(std::string_view start, std::string_view source) {
    if (isSnapshot(start) || isPicture(start) || isZip(start)) {
        return kMaxFileBytes;
    }
    const TextFormat format = formatOfText(decodeText(std::string(start)), hasParticleHeader);
    if (format == TextFormat::NoText) {
        refuseAsNoText(source);
    }
    return format == TextFormat::ParticleTable ? kMaxFileBytes : kMaxSceneBytes;
}

} // namespace

WorldFile changedBy(Settings settings, WorldFile document) {
    if (settings.empty()) {
        return document;
    }
    const Scene before = document.scene();
    const Scene after = withSettings(before, settings);
    World& world = document.world;
    if (isAsSpawned(world, before.seed)) {
        WorldFile spawned = worldFileOf(after, std::move(document.notes));
        spawned.moment = document.moment;
        spawned.edits = document.edits;
        return spawned;
    }
    document.origin = originOf(after);
    document.view = after.view;
    world.seed = after.seed == before.seed ? world.seed : after.seed;
    adoptRules(world, after.rules);
    if (after.seed != before.seed ||
        !std::ranges::equal(world.rules.types, before.rules.types, {}, &ParticleType::spawn, &ParticleType::spawn)) {
        document.notes.emplace_back(
            "the world's own particles stay: to spawn others, save it as a scene and open that");
    }
    return document;
}

WorldFile worldFileOf(const Scene& scene, std::vector<std::string> notes) {
    WorldFile document = worldFileOf(SharedScene{scene});
    document.notes = std::move(notes);
    return document;
}

WorldFile worldFileOf(const KeptCreature& kept) {
    return {.origin = kept.origin, .view = kept.view, .world = kept.alone(), .creature = kept.world};
}

std::shared_ptr<const KeptCreature> creatureIn(const WorldFile& document) {
    const auto& kept = document.creature;
    return kept ? std::make_shared<const KeptCreature>(KeptCreature{document.origin, document.view, *kept}) : nullptr;
}

WorldFile worldFileOf(const Scene& scene, ParticleTable table, std::vector<std::string> notes) {
    World world{.rules = scene.rules, .seed = scene.seed};
    std::ranges::move(placeParticles(std::move(table), world), std::back_inserter(notes));
    for (ParticleType& type : world.rules.types) {
        type.spawn.count = 0;
    }
    for (const TypeIndex type : world.particles.type) {
        ++world.rules.types[type].spawn.count;
    }
    return {originOf(scene), scene.view, std::move(world), 0, std::move(notes)};
}

WorldFile openBytes(std::string bytes, std::string_view source, const WorldFile* current, Settings settings) {
    try {
        WorldFile document = openByContent(std::move(bytes), source, current, settings);
        validate(document.scene());
        fitColumns(document.world.rules, document.world.particles);
        validate(document.world);
        return document;
    } catch (const InvalidValue& error) { // Values that are each allowed may still add up to invalid rules.
        throw Error(fmt::format("{}: {}", source, error.what()));
    }
}

WorldFile openDocument(const std::filesystem::path& path, const WorldFile* current, Settings settings) {
    if (lowercase(path.extension().string()) == kCreatureExtension) { // Another program's is never taken for a table.
        return changedBy(settings,
                         worldFileOf(parseCreature(decodeText(readFile(path, kMaxSceneBytes)), path.string())));
    }
    const auto limitFor = [&](std::string_view start) { return sizeLimitFor(start, path.string()); };
    return openBytes(readFile(path, kMaxSceneBytes, limitFor), path.string(), current, settings);
}

WorldFile openNamed(const std::string& name, Settings settings) {
    if (std::error_code error; !std::filesystem::is_regular_file(name, error)) {
        if (const auto scene = findGalleryScene(name)) {
            return worldFileOf(withSettings(*scene, settings));
        }
        constexpr std::size_t kShortestShareLine = 64;
        if (name.size() >= kShortestShareLine && hasLine(kShareLine, name)) {
            return openShareLine(name, "WORLD", settings);
        }
    }
    return openDocument(name, nullptr, settings);
}

WorldFile openPasted(std::string_view text, const WorldFile* current) {
    return openBytes(std::string(text), "the pasted text", current);
}

} // namespace corpuscle
