#pragma once

#include "platform/platform.hpp"
#include "store/past_folder.hpp"
#include "view/image.hpp"

#include <corpuscle/origin.hpp>
#include <corpuscle/world.hpp>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace corpuscle {

/// What all autosaves together may take. Past it the oldest go, but never the newest or one that is in use.
struct DiskBudget {
    std::size_t worlds = 500;
    std::uintmax_t bytes = 1'000'000'000;
};

/// One window's autosaves. It writes its open world to a file of its own, on which it holds a lock meanwhile.
/// One thread at a time may call it.
class Autosave {
public:
    /// It reads no autosave, so that a huge or damaged one cannot delay the start.
    explicit Autosave(std::filesystem::path folder, DiskBudget budget = {});

    /// The worlds that any window has left, also by being closed or killed, newest first.
    std::vector<std::filesystem::path> earlier() const;

    /// Replaces the last save. Throws Error, and leaves that whole.
    void save(const Origin& origin, const View& view, const World& world);
    /// Keeps these beside the last save, in place of those that it had. Throws Error.
    void savePast(const World& present, std::span<const PastMoment> moments);
    /// Makes the last save one of the earlier ones, so that the next gets a new file.
    void setAside();

private:
    void claimFile();
    void keepWithinBudget() const;

    std::filesystem::path folder_;
    DiskBudget budget_;
    std::filesystem::path file_;
    std::optional<FileLock> lock_;
};

struct WorldPreview {
    std::string name;
    std::string facts;
    Image thumbnail;
};

/// It reads the whole file. A damaged one gets a name that says so.
WorldPreview previewOf(const std::filesystem::path& autosave);

} // namespace corpuscle
