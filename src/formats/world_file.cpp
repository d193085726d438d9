#include <corpuscle/world_file.hpp>

#include "analysis/creatures.hpp"
#include "edits/live_world.hpp"
#include "formats/csv_writer.hpp"
#include "formats/opening.hpp"
#include "formats/picture.hpp"
#include "media/painter.hpp"
#include "model/validation.hpp"
#include "platform/files.hpp"
#include "sharing/creature_file.hpp"
#include "sharing/share_line.hpp"
#include "sharing/snapshot.hpp"
#include "step/spawn.hpp"
#include "text/text.hpp"

#include <fmt/core.h>

#include <array>

namespace corpuscle {
namespace {

Image imageOf(const WorldFile& file, PictureSize size, int threads = 1) {
    validate(file.scene());
    validate(file.world);
    checkImageSize(size.width, size.height);
    Shot shot = shotOf(file.world, file.view, {size.width, size.height});
    shot.past = trailOf(file);
    return paint(shot, threads);
}

Form formOf(const std::filesystem::path& path) {
    const std::string ending = lowercase(path.extension().string());
    if (ending == kCreatureExtension) {
        throw Error(fmt::format("cannot write {}: such a file holds one creature, so say which", path.string()));
    }
    constexpr auto kForms = std::to_array<std::pair<std::string_view, Form>>(
        {{".toml", Form::Scene}, {".txt", Form::ShareLine}, {".csv", Form::Table}, {".png", Form::Picture}});
    const auto* const found = std::ranges::find(kForms, ending, &std::pair<std::string_view, Form>::first);
    return found == kForms.end() ? Form::Snapshot : found->second;
}

} // namespace

WorldFile openWorldFile(const std::string& name) {
    return openNamed(name);
}

WorldFile decodeWorldFile(std::string bytes) {
    return openBytes(std::move(bytes), "the content");
}

void goToMoment(WorldFile& file, int threads, const std::function<void(const World&)>& onStep) {
    Route route(std::exchange(file.moment, 0), std::exchange(file.edits, nullptr));
    LiveWorld live({file.origin, file.world}, threads);
    const auto giveBack = [&] {
        file.origin = live.origin();
        file.world = std::move(live.stepper().change());
    };
    try {
        for (;;) {
            if (const std::optional<Edit> edit = route.takeEditFor(live)) {
                live.apply(*edit);
            } else if (live.world().step < route.destination()) {
                live.step();
                onStep ? onStep(live.world()) : void();
            } else {
                break;
            }
        }
    } catch (...) {
        giveBack();
        throw;
    }
    giveBack();
}

WorldFile makeWorldFile(std::string_view recipe, std::uint64_t seed, const KeyValues& settings) {
    return worldFileOf(sceneOfRecipe(recipe, seed, settings));
}

void setKeys(WorldFile& file, const KeyValues& settings) {
    validate(file.world);
    WorldFile changed = changedBy(settings, file);
    validate(changed.world);
    file = std::move(changed);
}

std::string listKeys(const WorldFile& file) {
    return formatScene(file.scene(), WrittenKeys::All);
}

std::string encodeWorldFile(const WorldFile& file, Form form, PictureSize size) {
    switch (form) {
    case Form::Snapshot:
        break;
    case Form::Scene:
        return formatScene(file.scene());
    case Form::ShareLine:
        return shareLine(file.scene(), file.moment, file.edits ? *file.edits : std::span<const TimedEdit>());
    case Form::Table: {
        validate(file.world);
        std::string table;
        writeParticleCsv(file.world, [&](std::string_view piece) { table += piece; });
        return table;
    }
    case Form::Picture:
        return encodePicture(imageOf(file, size), file.origin, file.view, file.world, trailOf(file));
    }
    return encodeSnapshot(file.origin, file.view, file.world);
}

std::vector<std::string> saveWorldFile(const std::filesystem::path& path, const WorldFile& file, PictureSize size) {
    const Form form = formOf(path);
    if (form == Form::Picture) {
        const auto note = savePicture(path, imageOf(file, size), file.origin, file.view, file.world, trailOf(file));
        return note ? std::vector{*note} : std::vector<std::string>();
    }
    writeFileAtomically(path, encodeWorldFile(file, form));
    if ((form == Form::Scene || form == Form::ShareLine) && !isAsSpawned(file.world, file.origin.seed)) {
        return {"a scene holds the rules but not the particles: to keep those, save a .corpuscle file"};
    }
    if (form == Form::Snapshot && path.has_extension() && lowercase(path.extension().string()) != kSnapshotExtension) {
        return {fmt::format("{} is a snapshot, since its ending is not .toml, .txt, .csv or .png", path.string())};
    }
    return {};
}

void saveCreatureFile(const std::filesystem::path& path, const WorldFile& file, std::size_t creature) {
    validate(file.world);
    const CreatureBodies creatures = findCreatures(file.world);
    std::vector<std::uint32_t> members;
    for (std::uint32_t index = 0; index < creatures.ofParticle.size(); ++index) {
        if (creature < creatures.all.size() && creatures.ofParticle[index] == creature) {
            members.push_back(index);
        }
    }
    if (members.empty()) {
        throw Error(fmt::format("there is no creature {}: the world has {}, which count from 0", creature,
                                creatures.all.size()));
    }
    saveCreature(path, takeCreature(file.world, file.view, members, path.stem().string()));
}

std::vector<std::uint8_t> paintPicture(const WorldFile& file, PictureSize size, int threads) {
    return imageOf(file, size, threads).rgb;
}

} // namespace corpuscle
