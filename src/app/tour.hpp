#pragma once

#include "app/background.hpp"
#include "formats/opening.hpp"
#include "model/random.hpp"
#include "sandbox/editor.hpp"
#include "view/roving_camera.hpp"
#include "view/shot.hpp"

#include <atomic>

namespace corpuscle {

/// A screensaver: one good world after another, each until it goes stale. It keeps no history, and nothing of a world
/// that it has left.
class Tour {
public:
    Tour(WorldFile first, std::uint64_t seed, int threads, std::function<void()> wake);
    Tour(const Tour&) = delete;
    Tour& operator=(const Tour&) = delete;
    ~Tour() { goesOn_ = false; }

    /// Call it for each picture, `seconds` after the last.
    void update(Vec2 pixels, double seconds);

    void moveOn() { isStale_ = true; }

    Editor& editor() { return *editor_; }
    Shot shot() const;

    /// How far the picture has faded to black, from 0 to 1.
    double darkness() const { return darkness_; }

private:
    void show(WorldFile document);
    void judge();
    void seekNext();

    Random random_;
    int threads_;
    std::function<void()> wake_;
    std::unique_ptr<Editor> editor_;
    RovingCamera camera_{{}};
    double darkness_ = 1.0;
    double age_ = 0.0; ///< Of the shown world, in seconds.
    double judgedAt_ = 0.0;
    std::shared_ptr<const World> earlier_; ///< What the next judgement compares it with.
    bool isStale_ = false;
    std::uint64_t worlds_ = 0;
    std::vector<Scene> unseen_; ///< Of the gallery.
    std::optional<Scene> next_;
    std::atomic<bool> goesOn_ = true;
    Background jobs_; ///< Last, so that its jobs end before what they use.
};

} // namespace corpuscle
