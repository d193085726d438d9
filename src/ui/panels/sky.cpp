#include "model/bodies.hpp"
#include "model/particle_columns.hpp"
#include "text/quantities.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets/controls.hpp"

// What a world of gravity alone gets: a list of its bodies, and over it their names, arrows, a clock and a scale.

namespace corpuscle {
namespace {

ImVec2 pointOf(const Shot& shot, std::size_t index, const WorldArea& area) {
    const Body body = bodyAt(shot.world->particles, index);
    return area.toPoint(shot.camera.pixelOf(body.position - body.velocity * (shot.lag * shot.world->rules.dt)));
}

bool overlap(const Box& one, const Box& other) {
    return one.min.x < other.max.x && other.min.x < one.max.x && one.min.y < other.max.y && other.min.y < one.max.y;
}

/// Where two would overlap, the heavier body keeps its name.
void drawLabels(const Shot& shot, const WorldArea& area) {
    constexpr std::size_t kMostLabels = 60;
    const World& world = *shot.world;
    std::vector<std::size_t> bodies = namedBodies(world);
    std::ranges::stable_sort(bodies, std::greater(), [&](std::size_t index) { return world.particles.mass[index]; });
    std::vector<Box> taken;
    for (const std::size_t index : bodies) {
        const ImVec2 corner = pointOf(shot, index, area) + ImVec2(em(0.7F), em(0.3F));
        const Box box{corner, corner + sizeOfText(world.nameAt(index))};
        if (taken.size() < kMostLabels && overlap(box, area.box) &&
            std::ranges::none_of(taken, [&](const Box& other) { return overlap(box, other); })) {
            drawText(world.nameAt(index), taken.emplace_back(box), faded(area.ink, 0.75F));
        }
    }
}

void drawClockAndScale(const Shot& shot, const WorldArea& area) {
    const double pointsPerLength = shot.camera.pixelsPerLength() / area.pixelsPerPoint;
    const double length = roundLength(shot.view, em(9) / pointsPerLength);
    const ImVec2 corner = area.box.min + ImVec2(em(1), em(4.2F));
    const ImVec2 line{em(14), em(1.2F)};
    const ImU32 ink = faded(area.ink, 0.8F);
    const double time = static_cast<double>(shot.world->step) * shot.world->rules.dt;
    drawText("Time: " + timeInWords(shot.view, time), {corner, corner + line}, ink);
    const ImVec2 left = corner + ImVec2(0.0F, em(2.9F));
    const ImVec2 right = left + ImVec2(static_cast<float>(length * pointsPerLength), 0.0F);
    drawText(lengthInWords(shot.view, length), {left - ImVec2(-em(0.3F), em(1.3F)), left + ImVec2(line.x, 0.0F)}, ink);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const ImVec2 point : {left - ImVec2(0.0F, em(0.35F)), left, right, right - ImVec2(0.0F, em(0.35F))}) {
        list.PathLineTo(point);
    }
    list.PathStroke(ink, 0, em(0.08F));
}

/// It keeps the scale that it had when the body was selected, so that it is seen to grow and shrink.
void drawVector(const char* name, ParticleId body, Vec3 vector, ImU32 ink, ImVec2 from, const Attitude& attitude) {
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    ImGui::PushID(name);
    const ImGuiID bodyKey = ImGui::GetID("body");
    const ImGuiID scaleKey = ImGui::GetID("scale");
    ImGui::PopID();
    const double size = std::log(vector.length());
    if (!std::isfinite(size)) {
        return;
    }
    if (storage.GetInt(bodyKey, -1) != static_cast<int>(body) || std::abs(storage.GetFloat(scaleKey) - size) > 3.0) {
        storage.SetInt(bodyKey, static_cast<int>(body));
        storage.SetFloat(scaleKey, static_cast<float>(size));
    }
    const Vec2 way = attitude.flat(vector) * (em(3.5F) / std::exp(1.0 * storage.GetFloat(scaleKey)));
    const ImVec2 reach{static_cast<float>(way.x), static_cast<float>(-way.y)};
    const ImVec2 back = reach * (-em(0.45F) / std::max(std::hypot(reach.x, reach.y), 1.0F));
    const ImVec2 tip = from + reach;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddLine(from, tip + back, ink, em(0.12F));
    list.AddTriangleFilled(tip, tip + back + ImVec2(back.y, -back.x) * 0.5F,
                           tip + back - ImVec2(back.y, -back.x) * 0.5F, ink);
    const ImVec2 half = sizeOfText(name) * 0.5F;
    const ImVec2 middle = tip - ImVec2(back.x * (half.x / em(0.45F) + 0.5F), back.y * 1.5F);
    drawText(name, {middle - half, middle + half}, ink);
}

} // namespace

void drawSkyMarks(const Shot& shot, const Selection& selection, const Frame& frame, const WorldArea& area) {
    const WithFont small(widgetContext().small);
    if (shot.view.labels) {
        drawLabels(shot, area);
    }
    drawClockAndScale(shot, area);
    const World& world = frame.state->world; // A rider's own velocity is 0 in the shot.
    const std::optional<ParticleId> id = selection.particle();
    const auto index = id ? indexOf(world.particles, *id) : std::nullopt;
    if (id && index && *index < shot.world->particles.size()) {
        const ImVec2 from = pointOf(shot, *index, area);
        drawVector("velocity", *id, velocityInSpace(world.particles, *index), theme().accent, from,
                   shot.camera.attitude);
        drawVector("force", *id, frame.watchedForce.value_or(Vec3{}), theme().push, from, shot.camera.attitude);
    }
}

void drawBodyList(const World& world, Selection& selection, View& view, const Camera& camera) {
    const std::vector<std::size_t> bodies = namedBodies(world);
    if (bodies.empty()) {
        return;
    }
    heading("Bodies");
    ImGuiListClipper visible;
    visible.Begin(static_cast<int>(bodies.size()));
    while (visible.Step()) {
        for (const std::size_t index :
             std::span(bodies).subspan(visible.DisplayStart, visible.DisplayEnd - visible.DisplayStart)) {
            const ParticleId id = world.particles.id[index];
            ImGui::PushID(static_cast<int>(id));
            const Hotspot spot = hotspot(world.nameAt(index), {0.0F, em(1.4F)}, Role::Cell);
            ImGui::PopID();
            const ImU32 ink = drawSurface(spot, selection.particle() == id ? Emphasis::Chosen : Emphasis::Quiet);
            drawSwatch(world.rules.types[world.particles.type[index]].color, spot.box.at(0.045F, 0.5F), em(0.36F));
            drawText(world.nameAt(index), {spot.box.at(0.1F, 0.0F), spot.box.at(0.58F, 1.0F)}, ink);
            drawText(massInWords(view, world.particles.mass[index]),
                     {spot.box.at(0.58F, 0.0F), spot.box.at(0.97F, 1.0F)}, theme().muted, 1.0F);
            if (spot.isClicked) {
                selection.select(id);
                const double away =
                    (camera.attitude.flat(placeInSpace(world.particles, index)) - camera.centre).length();
                view.span = away > camera.span / 2.0 ? allowedSpan(world, 2.4 * away) : view.span;
            }
        }
    }
}

} // namespace corpuscle
