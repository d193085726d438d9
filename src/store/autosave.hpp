#pragma once

#include "platform/platform.hpp"

#include <corpuscle/origin.hpp>
#include <corpuscle/world.hpp>

#include <vector>

namespace corpuscle {

/// One window's autosave. Each window writes a file of its own, and holds a lock on it for as long as it is open.
class Autosave {
public:
    /// The autosaves of this many closed windows are kept.
    static constexpr std::size_t kKept = 12;

    /// It reads no autosave, so that a huge or damaged one cannot delay the start.
    explicit Autosave(std::filesystem::path folder);

    /// Those of the windows that were closed or killed before this one opened, newest first.
    const std::vector<std::filesystem::path>& earlier() const { return earlier_; }

    /// Throws Error, and leaves the last autosave whole. One thread at a time may call it.
    void save(const Origin& origin, const View& view, const World& world);

private:
    void claimFile();

    std::filesystem::path folder_;
    std::vector<std::filesystem::path> earlier_;
    std::vector<std::filesystem::path> outdated_;
    std::filesystem::path file_;
    std::optional<FileLock> lock_;
};

} // namespace corpuscle
