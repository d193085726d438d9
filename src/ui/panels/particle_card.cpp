#include "model/particle_columns.hpp"
#include "model/type_table.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets/controls.hpp"

#include <fmt/core.h>

namespace corpuscle {
namespace {

std::optional<Particle> selectedParticle(const Selection& selection, const Editor& editor) {
    const Particles& particles = editor.world().particles;
    const std::optional<ParticleId> id = selection.particle();
    const auto index = id ? indexOf(particles, *id) : std::nullopt;
    return index ? std::optional(particles.at(*index)) : std::nullopt;
}

/// The distance from which a type feels anything.
double rangeOfType(const Rules& rules, TypeIndex type) {
    double range = rules.g != 0.0 ? HUGE_VAL : 0.0;
    for (std::size_t other = 0; other < rules.types.size(); ++other) {
        range = std::max(range, pairRange(rules, type, other));
    }
    return range;
}

std::string describeOwner(const World& world, ParticleId particle, ClumpId clump) {
    const Membership owner = world.particles.membership(indexOf(world.particles, particle).value_or(0));
    if (owner == kDust) {
        return "none: it is dust";
    }
    const CreatureId id = owner != kFree ? world.ecosystem.living[owner].id : clump;
    return id != 0 ? fmt::format("no. {}", id) : "none";
}

void drawFollowButtons(CameraRig& rig, View& view, ParticleId particle, ClumpId clump) {
    const std::optional<Subject> now = rig.subject();
    const auto offer = [&](std::string_view label, std::string_view help, const Subject& subject, bool isOn,
                           bool isPossible) {
        const Emphasis usual = isPossible ? Emphasis::Plain : Emphasis::Disabled;
        if (button(label, help, shareOfLine(1), isOn ? Emphasis::Chosen : usual)) {
            rig.follow(view, isOn ? std::nullopt : std::optional(subject));
        }
    };
    offer("Follow it", "Keeps this particle in the middle of the picture.", {particle},
          now && now->isParticle() && now->particle == particle, true);
    offer("Follow its creature", "Keeps its creature in the middle of the picture.", {particle, clump},
          now && now->clump != 0 && now->particle == particle, clump != 0);
}

} // namespace

void drawParticleCard(Selection& selection, Editor& editor, CameraRig& rig, const Keeping& keeping, ImVec2 corner) {
    const std::optional<Particle> particle = selectedParticle(selection, editor);
    if (!particle) {
        return;
    }
    const Frame& frame = editor.frame();
    const Rules& rules = editor.world().rules;
    beginPane("inspector", corner, {1.0F, 0.0F}, {em(14.5F), 0.0F});
    const ParticleType& type = rules.types[particle->type];
    const bool isClosed = cardTitle(type.color, type.name, "Stops inspecting this particle.");

    const double range = rangeOfType(rules, particle->type);
    const ClumpId clump = frame.census->clumpOf(particle->id);
    drawFact("Mass", briefly(particle->mass));
    drawFact("Speed", briefly(Vec2{particle->vx, particle->vy}.length()));
    drawFact("Force", frame.watchedForce ? briefly(frame.watchedForce->length()) : "");
    drawFact("Range", std::isfinite(range) ? briefly(range) : "unlimited");
    drawFact("Creature", describeOwner(editor.world(), particle->id, clump));
    ImGui::Dummy({});
    drawFollowButtons(rig, editor.view(), particle->id, clump);
    if (clump != 0) {
        drawKeepingButtons(keeping);
    }
    ImGui::End();
    if (isClosed) {
        selection.clear();
    }
}

void markParticle(const Selection& selection, const Editor& editor, const Camera& camera, const WorldArea& area,
                  double lag) {
    const std::optional<Particle> particle = selectedParticle(selection, editor);
    if (!particle) {
        return;
    }
    const Rules& rules = editor.world().rules;
    const Vec2 place = Vec2{particle->x, particle->y} - Vec2{particle->vx, particle->vy} * (lag * rules.dt);
    const ImVec2 centre = area.toPoint(camera.toPixel(camera.centre + separation(rules, camera.centre, place)));
    const auto points = [&](double length) {
        return static_cast<float>(length * camera.pixelsPerLength()) / area.pixelsPerPoint;
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCircle(centre, points(radiusOf(rules, particle->mass) * editor.scene().view.dotSize) + em(0.3F), area.ink,
                   32, 1.5F);
    if (const double range = rangeOfType(rules, particle->type); std::isfinite(range)) {
        list.AddCircle(centre, points(range), faded(area.ink, 0.3F), 96);
    }
}

} // namespace corpuscle
