#include "store/autosave.hpp"

#include "formats/snapshot.hpp"
#include "platform/files.hpp"
#include "store/folders.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>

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
        return !FileLock::tryAcquire(lockOf(autosave));
    } catch (const Error&) {
        return false; // Nobody writes to a folder in which no lock can be made.
    }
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

Autosave::Autosave(std::filesystem::path folder) : folder_(std::move(folder)) {
    removeLeftovers(folder_);
    for (const std::filesystem::path& file : filesIn(folder_, kSnapshotExtension)) {
        if (hasAutosaveName(file) && !isInUse(file)) {
            (earlier_.size() < kKept ? earlier_ : outdated_).push_back(file);
        }
    }
}

void Autosave::save(const Origin& origin, const View& view, const World& world) {
    makeFolder(folder_);
    claimFile();
    saveSnapshot(file_, origin, view, world);
    for (const std::filesystem::path& file : std::exchange(outdated_, {})) {
        std::error_code ignored;
        std::filesystem::remove(file, ignored);
        std::filesystem::remove(lockOf(file), ignored);
    }
}

void Autosave::claimFile() {
    std::random_device entropy;
    while (!lock_) {
        file_ = folder_ / fmt::format("window-{:08x}{:08x}{}", entropy(), entropy(), kSnapshotExtension);
        lock_ = FileLock::tryAcquire(lockOf(file_));
    }
}

} // namespace corpuscle
