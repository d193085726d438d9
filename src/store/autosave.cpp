#include "store/autosave.hpp"

#include "formats/opening.hpp"
#include "model/failure.hpp"
#include "platform/files.hpp"
#include "sharing/snapshot.hpp"
#include "store/favourites.hpp"
#include "store/folders.hpp"
#include "text/numbers.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>

#include <functional>
#include <random>
#include <utility>

namespace corpuscle {
namespace {

std::filesystem::path lockOf(std::filesystem::path autosave) {
    return autosave.replace_extension(".lock");
}

bool hasAutosaveName(const std::filesystem::path& file) {
    return file.stem().string().starts_with("window-");
}

bool isInUse(const std::filesystem::path& autosave) {
    try {
        std::error_code ignored;
        return exists(lockOf(autosave), ignored) && !FileLock::tryAcquire(lockOf(autosave));
    } catch (const Error&) {
        return false; // Nobody writes to a folder in which no lock can be made.
    }
}

/// Newest first.
std::vector<std::filesystem::path> autosavesIn(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files = filesIn(folder, kSnapshotExtension);
    std::erase_if(files, std::not_fn(hasAutosaveName));
    return files;
}

/// A killed window leaves a draft, or a lock with no autosave. A draft does not say whose it is, so this waits until
/// no window is open.
void removeLeftovers(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> leftovers;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error); !error && entry != end(entry);
         entry.increment(error)) {
        std::filesystem::path path = entry->path();
        const bool isLock = path == lockOf(path) && hasAutosaveName(path);
        if (isLock && isInUse(path)) {
            return;
        }
        if (std::error_code ignored;
            AtomicFile::isDraft(path) || (isLock && !exists(path.replace_extension(kSnapshotExtension), ignored))) {
            leftovers.push_back(entry->path());
        }
    }
    for (const std::filesystem::path& path : leftovers) {
        std::filesystem::remove(path, error);
    }
}

} // namespace

Autosave::Autosave(std::filesystem::path folder, DiskBudget budget) : folder_(std::move(folder)), budget_(budget) {
    removeLeftovers(folder_);
}

std::vector<std::filesystem::path> Autosave::earlier() const {
    std::vector<std::filesystem::path> files = autosavesIn(folder_);
    std::erase_if(files, isInUse);
    return files;
}

void Autosave::save(const Origin& origin, const View& view, const World& world) {
    makeFolder(folder_);
    claimFile();
    saveSnapshot(file_, origin, view, world);
    keepWithinBudget();
}

void Autosave::savePast(const World& present, std::span<const PastMoment> moments) {
    keepPast(file_, present, moments);
    trimPasts(folder_, autosavesIn(folder_));
}

void Autosave::setAside() {
    lock_.reset();
    std::error_code ignored;
    std::filesystem::remove(lockOf(file_), ignored);
}

void Autosave::keepWithinBudget() const {
    std::size_t worlds = 0;
    std::uintmax_t bytes = 0;
    for (const std::filesystem::path& file : autosavesIn(folder_)) {
        std::error_code error;
        const std::uintmax_t size = file_size(file, error);
        bytes += error ? 0 : size;
        ++worlds;
        if (worlds > 1 && (worlds > budget_.worlds || bytes > budget_.bytes) && !isInUse(file)) {
            std::filesystem::remove(file, error);
            std::filesystem::remove(lockOf(file), error);
        }
    }
}

void Autosave::claimFile() {
    std::random_device entropy;
    while (!lock_) {
        file_ = folder_ / fmt::format("window-{:08x}{:08x}{}", entropy(), entropy(), kSnapshotExtension);
        lock_ = FileLock::tryAcquire(lockOf(file_));
    }
}

WorldPreview previewOf(const std::filesystem::path& autosave) {
    WorldPreview preview{"Cannot be read"};
    failureOf([&] {
        const WorldFile document = openDocument(autosave);
        const World& world = document.world;
        preview = {document.origin.title(),
                   fmt::format("{} particles, step {}", withCommas(world.particles.size()), withCommas(world.step)),
                   thumbnailOf(world, document.view)};
    });
    return preview;
}

} // namespace corpuscle
