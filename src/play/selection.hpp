#pragma once

#include "sandbox/editor.hpp"
#include "view/camera_rig.hpp"

namespace corpuscle {

/// The one particle or living creature that is being inspected.
class Selection {
public:
    Selection(Editor& editor, CameraRig& rig) : editor_(editor), rig_(rig) {}

    const std::optional<ParticleId>& particle() const { return particle_; }
    const std::optional<Lineage>& creature() const { return creature_; }

    void clear() { select(std::nullopt); }
    void select(std::optional<ParticleId> particle);
    void select(const Lineage& lineage, bool follows = false);

    /// The creature that the disc touches, or else the particle, or else nothing.
    void pick(const Disc& disc);

    /// Selects and follows another creature, so that repeating it goes round them all. Throws Error if there is none.
    void selectNext();

    /// The indices of the particles of the selected creature, or of the selected particle's clump. It may be empty.
    std::vector<std::uint32_t> members() const;

    /// Moves on to a child. A creature that is followed and dies hands on to a relative.
    void update();

private:
    Editor& editor_;
    CameraRig& rig_;
    std::optional<ParticleId> particle_;
    std::optional<Lineage> creature_;
    std::size_t turns_ = 0; ///< Of selectNext.
};

} // namespace corpuscle
