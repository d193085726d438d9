#include "analysis/orbits.hpp"
#include "model/particle_columns.hpp"
#include "model/type_table.hpp"
#include "text/quantities.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets/controls.hpp"
#include "view/ride.hpp"

#include <fmt/core.h>

namespace corpuscle {
namespace {

std::optional<std::size_t> selectedIndex(const Selection& selection, const World& world) {
    const std::optional<ParticleId> id = selection.particle();
    return id ? indexOf(world.particles, *id) : std::nullopt;
}

void drawNumbers(Editor& editor, std::size_t index) {
    const Particles& particles = editor.world().particles;
    const ExactValues values = particles.valuesAt(index);
    const auto field = [&](std::string_view label, std::string_view help, double ExactValues::* number, int onLine) {
        if (double value = values.*number; numberField({.label = label, .help = help}, value, shareOfLine(onLine))) {
            editor.apply(Adjust{particles.id[index], number, value});
        }
    };
    field("x", "How far right of the origin it is. Click to type another.", &ExactValues::x, 2);
    ImGui::SameLine();
    field("y", "How far above the origin it is. Click to type another.", &ExactValues::y, 1);
    field("vx", "Its velocity to the right. Click to type another.", &ExactValues::vx, 2);
    ImGui::SameLine();
    field("vy", "Its velocity upward. Click to type another.", &ExactValues::vy, 1);
    if (inSpace(editor.world().rules)) {
        drawFact("z, vz", briefly(particles.depthAt(index).z) + ", " + briefly(particles.depthAt(index).vz));
    }
    field("Mass", "The mass of this particle alone. Click to type another.", &ExactValues::mass, 1);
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

void drawFollowButtons(CameraRig& rig, View& view, ParticleId particle, ClumpId clump, bool isRide) {
    const std::optional<Subject> now = rig.subject();
    const auto offer = [&](std::string_view label, std::string_view help, const Subject& subject, bool isOn,
                           bool isPossible) {
        const Emphasis usual = isPossible ? Emphasis::Plain : Emphasis::Disabled;
        if (button(label, help, shareOfLine(1), isOn ? Emphasis::Chosen : usual)) {
            rig.follow(view, isOn ? std::nullopt : std::optional(subject));
        }
    };
    const bool isFollowed = now && now->isParticle() && now->particle == particle;
    if (isRide) {
        offer("Ride with it", "Shows the others, and their trails, as this body sees them.", {particle}, isFollowed,
              true);
        return;
    }
    offer("Follow it", "Keeps this particle in the middle of the picture.", {particle}, isFollowed, true);
    offer("Follow its creature", "Keeps its creature in the middle of the picture.", {particle, clump},
          now && now->clump != 0 && now->particle == particle, clump != 0);
}

} // namespace

void drawParticleCard(Selection& selection, Editor& editor, CameraRig& rig, const Keeping& keeping, ImVec2 corner) {
    const World& world = editor.world();
    const std::optional<std::size_t> index = selectedIndex(selection, world);
    if (!index) {
        return;
    }
    const Frame& frame = editor.frame();
    const Particle particle = world.particles.at(*index);
    beginPane("inspector", corner, {1.0F, 0.0F}, {em(17), 0.0F});
    const ParticleType& type = world.rules.types[particle.type];
    const bool isClosed = cardTitle(type.color, world.nameAt(*index), "Stops inspecting this particle.");
    const ClumpId clump = frame.census->clumpOf(particle.id);
    drawFacts(factsOfParticle(world, editor.view(), *index));
    drawFact("Force", frame.watchedForce ? forceInWords(editor.view(), frame.watchedForce->length()) : "");
    if (world.rules.law != Law::None) {
        const double range = rangeOfType(world.rules, particle.type);
        drawFact("Range", std::isfinite(range) ? briefly(range) : "unlimited");
        drawFact("Creature", describeOwner(world, particle.id, clump));
    }
    heading(editor.view().metres > 0.0 ? "In the units of its table" : "Click a number to change it");
    drawNumbers(editor, *index);
    drawFollowButtons(rig, editor.view(), particle.id, clump, givesRides(world.rules));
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
    const World& world = editor.world();
    const std::optional<std::size_t> index = selectedIndex(selection, world);
    if (!index) {
        return;
    }
    const Rules& rules = world.rules;
    const View& view = editor.view();
    const auto placeOf = [&](std::size_t i) {
        return camera.attitude.flat(placeInSpace(world.particles, i) -
                                    velocityInSpace(world.particles, i) * (lag * rules.dt));
    };
    const ImVec2 centre = area.toPoint(camera.toPixel(
        isTiled(rules) ? camera.centre + separation(rules, camera.centre, placeOf(*index)) : placeOf(*index)));
    const auto points = [&](double length) {
        return static_cast<float>(length * camera.pixelsPerLength()) / area.pixelsPerPoint;
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (const std::optional<Orbit> orbit = shownOrbit(world, *index)) {
        const Vec2 focus = placeOf(orbit->primary);
        for (const Vec3 point : orbit->path((focus - camera.centre).length() + 4.0 * camera.region().size.length())) {
            list.PathLineTo(area.toPoint(camera.toPixel(focus + camera.attitude.flat(point))));
        }
        list.PathStroke(faded(area.ink, 0.4F), 0, 1.0F);
    }
    const double radius =
        std::max(radiusOf(rules, world.particles.mass[*index]) * view.dotSize, view.markerSize * camera.span);
    list.AddCircle(centre, points(radius) + em(0.3F), area.ink, 32, 1.5F);
    if (const double range = rangeOfType(rules, world.particles.type[*index]); std::isfinite(range)) {
        list.AddCircle(centre, points(range), faded(area.ink, 0.3F), 96);
    }
}

} // namespace corpuscle
