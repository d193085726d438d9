#pragma once

#include "app/background.hpp"
#include "play/notices.hpp"
#include "store/autosave.hpp"

#include <map>
#include <vector>

namespace corpuscle {

/// Saves the open world every few seconds, and keeps the worlds that are left. It has a thread of its own, so that no
/// export holds it up.
class Autosaver {
public:
    Autosaver(std::filesystem::path folder, Editor& editor, Notices& notices, std::function<void()> wake)
        : editor_(editor), notices_(notices), store_(std::move(folder)), earlier_(store_.earlier()),
          jobs_(std::move(wake)) {}

    /// Call it at least every second. Returns whether any job has finished.
    bool update();
    /// Saves all that is unsaved, and waits until it is written.
    void close();
    bool isBusy() const { return jobs_.unfinished() > 0; }

    /// Newest first, as they were at the start or the last findEarlier.
    const std::vector<std::filesystem::path>& earlier() const { return earlier_; }
    void findEarlier();
    /// Empty until it has been made. Call `wantPreview` for each frame in which it is in view.
    const WorldPreview& preview(const std::filesystem::path& file) const;
    void wantPreview(const std::filesystem::path& file);

private:
    void keepLeftWorlds();
    void saveOpenWorld();
    void write(Capture capture, bool isLeft);
    bool report() { return notices_.guardEach(jobs_.takeCompletions()); }

    Editor& editor_;
    Notices& notices_;
    Autosave store_;
    std::vector<std::filesystem::path> earlier_;
    std::map<std::filesystem::path, WorldPreview> previews_;
    std::vector<Capture> unwritten_; ///< Left worlds that are to be tried again.
    Clock::time_point openedAt_ = Clock::now();
    Clock::time_point triedAt_ = Clock::now();
    std::weak_ptr<const State> saved_;
    View savedView_;
    std::optional<Epoch> savedEpoch_;
    std::optional<Epoch> failsIn_; ///< The user is told once for each world.
    Background jobs_;              ///< Last, so that its jobs end before what they use.
};

} // namespace corpuscle
