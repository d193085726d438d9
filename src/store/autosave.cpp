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

bool isInUse(const std::filesystem::path& autosave) {
    try {
        return !FileLock::tryAcquire(lockOf(autosave));
    } catch (const Error&) {
        return false; // Nobody writes to a folder in which no lock can be made.
    }
}

/// With its lock, and any draft that a kill left behind.
void removeAutosave(const std::filesystem::path& autosave) {
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(autosave.parent_path(), error)) {
        if (entry.path().filename().string().find(autosave.stem().string()) != std::string::npos) {
            std::filesystem::remove(entry.path(), error);
        }
    }
}

} // namespace

Autosave::Autosave(std::filesystem::path folder) : folder_(std::move(folder)) {
    for (const std::filesystem::path& file : snapshotsIn(folder_)) {
        if (file.stem().string().starts_with("window-") && !isInUse(file)) {
            (earlier_.size() < kKept ? earlier_ : outdated_).push_back(file);
        }
    }
}

void Autosave::save(const Origin& origin, const View& view, const World& world) {
    makeFolder(folder_);
    claimFile();
    saveSnapshot(file_, origin, view, world);
    for (const std::filesystem::path& file : std::exchange(outdated_, {})) {
        removeAutosave(file);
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
