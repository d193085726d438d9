#include "ui/panels/panels.hpp"
#include "ui/widgets/action_buttons.hpp"
#include "ui/widgets/basics.hpp"

#include <algorithm>
#include <numbers>

// What the window shows of a creature that is selected, or held for stamping.

namespace corpuscle {

void drawKeepingButtons(const Keeping& keeping) {
    StampTool& stampTool = keeping.stampTool;
    const bool isOpening = button("Keep", "Keeps this creature under a name in the gallery, to stamp into any world.",
                                  shareOfLine(stampTool.held() ? 2 : 4));
    if (const auto name = askForName("Keep it", isOpening, stampTool.usualName())) {
        keeping.documents.keepCreature(*name);
    }
    ImGui::SameLine();
    if (!stampTool.held()) {
        actionButton(keeping.perform, Action::Duplicate, shareOfLine(2) + em(0.5F));
        ImGui::SameLine();
    }
    actionButton(keeping.perform, Action::Isolate, shareOfLine(1));
}

void markCreature(const Selection& selection, const World& world, const Camera& camera, const WorldArea& area,
                  double lag) {
    const std::vector<std::uint32_t> members = selection.members();
    if (members.empty()) {
        return;
    }
    const Vec3 centre = centreOf(world, members);
    const Vec2 shown = camera.centre + wayInPicture(world.rules, camera.attitude, camera.centre, centre);
    std::vector<Vec2> places;
    places.reserve(members.size());
    for (const std::uint32_t index : members) {
        places.push_back(
            shown + camera.attitude.flat(separationInSpace(world.rules, centre, placeInSpace(world.particles, index)) -
                                         velocityInSpace(world.particles, index) * (lag * world.rules.dt)));
    }
    // A band stretched around it: in each direction, a margin beyond the farthest particle.
    constexpr int kDirections = 48;
    const double margin = radiusOf(world.rules, world.particles.mass[members[0]]) +
                          em(0.5F) * area.pixelsPerPoint / camera.pixelsPerLength();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (int direction = 0; direction < kDirections; ++direction) {
        const Vec2 way = turned({margin, 0.0}, 2.0 * std::numbers::pi * direction / kDirections);
        const Vec2 farthest =
            std::ranges::max(places, {}, [&](Vec2 place) { return place.x * way.x + place.y * way.y; });
        list.PathLineTo(area.toPoint(camera.toPixel(farthest + way)));
    }
    list.PathStroke(faded(area.ink, 0.6F), ImDrawFlags_Closed, 1.5F);
}

void drawGhost(const StampTool& stampTool, const Camera& camera, const WorldArea& area) {
    constexpr std::size_t kMostDots = 1500;
    const World& own = stampTool.held()->world;
    const Vec2 mouse = camera.toWorld(area.toPixel(ImGui::GetMousePos()));
    const double pointsPerLength = camera.pixelsPerLength() / area.pixelsPerPoint;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (std::size_t i = 0; i < own.particles.size(); i += own.particles.size() / kMostDots + 1) {
        const double radius =
            radiusOf(own.rules, own.particles.mass[i]) * stampTool.held()->view.dotSize * pointsPerLength;
        list.AddCircleFilled(
            area.toPoint(camera.toPixel(mouse + turned(positionOf(own.particles, i), stampTool.radians()))),
            std::max(1.2F, static_cast<float>(radius)),
            faded(packed(own.rules.types[own.particles.type[i]].color), 0.7F), 10);
    }
    list.AddCircle(ImGui::GetMousePos(), static_cast<float>(stampTool.held()->extent() * pointsPerLength) + em(0.5F),
                   faded(area.ink, 0.35F), 64);
}

} // namespace corpuscle
