#include "app/app.hpp"
#include "app/panels/panels.hpp"
#include "app/widgets/controls.hpp"
#include "sim/particle_columns.hpp"
#include "sim/type_table.hpp"

#include <fmt/core.h>

namespace corpuscle {
namespace {

std::optional<Particle> selectedParticle(const App& app) {
    const Particles& particles = app.editor.world().particles;
    const auto index = app.selected ? indexOf(particles, *app.selected) : std::nullopt;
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

void drawFact(std::string_view label, std::string_view value) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, em(1.1F)});
    const Box line{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
    drawText(label, line, theme().muted);
    drawText(value, line, theme().text, 1.0F);
}

void drawFollowButtons(App& app, ParticleId particle, CreatureId creature) {
    const std::optional<Subject> now = app.rig.subject();
    const auto offer = [&](std::string_view label, std::string_view help, Subject subject, bool isOn, bool isPossible) {
        const Emphasis usual = isPossible ? Emphasis::Plain : Emphasis::Disabled;
        if (button(label, help, shareOfLine(1), isOn ? Emphasis::Chosen : usual)) {
            app.rig.follow(app.editor.view(), isOn ? std::nullopt : std::optional(subject));
        }
    };
    offer("Follow it", "Keeps this particle in the middle of the picture.", {particle},
          now && now->creature == 0 && now->particle == particle, true);
    offer("Follow its creature", "Keeps its creature in the middle of the picture.", {particle, creature},
          now && now->creature != 0 && now->particle == particle, creature != 0);
}

} // namespace

void drawInspector(App& app, const Box& stage, float top) {
    const std::optional<Particle> particle = selectedParticle(app);
    if (!particle) {
        return;
    }
    const Frame& frame = app.editor.frame();
    const Rules& rules = app.editor.world().rules;
    beginPane("inspector", {stage.max.x - em(0.6F), top + em(0.6F)}, {1.0F, 0.0F}, {em(12), 0.0F});
    ImGui::Dummy({ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight(), ImGui::GetFrameHeight()});
    const Box title{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
    drawSwatch(rules.types[particle->type].color, title.at(0.0F, 0.5F) + ImVec2(em(0.4F), 0.0F), em(0.4F));
    {
        const WithFont bold(widgetContext().bold);
        drawText(rules.types[particle->type].name, {title.min + ImVec2(em(1.2F), 0.0F), title.max}, theme().text);
    }
    ImGui::SameLine(0.0F, 0.0F);
    const bool isClosed = iconButton(Icon::Close, "Stops inspecting this particle.");

    const double range = rangeOfType(rules, particle->type);
    const CreatureId creature = frame.census->creatureOf(particle->id);
    drawFact("Mass", briefly(particle->mass));
    drawFact("Speed", briefly(Vec2{particle->vx, particle->vy}.length()));
    drawFact("Force", frame.watchedForce ? briefly(frame.watchedForce->length()) : "");
    drawFact("Range", std::isfinite(range) ? briefly(range) : "unlimited");
    drawFact("Creature", creature != 0 ? fmt::format("no. {}", creature) : "none");
    ImGui::Dummy({});
    drawFollowButtons(app, particle->id, creature);
    ImGui::End();
    if (isClosed) {
        app.select(std::nullopt);
    }
}

void markSelection(const App& app, const Stage& stage) {
    const std::optional<Particle> particle = selectedParticle(app);
    if (!particle) {
        return;
    }
    const Rules& rules = app.editor.world().rules;
    const Camera& camera = app.rig.camera();
    const Vec2 place = Vec2{particle->x, particle->y} - Vec2{particle->vx, particle->vy} * (app.lag() * rules.dt);
    const ImVec2 centre = stage.toPoint(camera.toPixel(camera.centre + separation(rules, camera.centre, place)));
    const auto points = [&](double length) {
        return static_cast<float>(length * camera.pixelsPerLength()) / stage.pixelsPerPoint;
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCircle(centre, points(radiusOf(rules, particle->mass) * app.editor.scene().view.dotSize) + em(0.3F),
                   theme().text, 32, 1.5F);
    if (const double range = rangeOfType(rules, particle->type); std::isfinite(range)) {
        list.AddCircle(centre, points(range), faded(theme().text, 0.3F), 96);
    }
}

} // namespace corpuscle
