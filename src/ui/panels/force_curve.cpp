#include "ui/panels/matrix_panel.hpp"

#include "model/parameters.hpp"
#include "model/rounding.hpp"
#include "model/type_table.hpp"
#include "step/forces/force_curve.hpp"
#include "ui/widgets/basics.hpp"

#include <array>

namespace corpuscle {
namespace {

constexpr std::size_t kCurveSamples = 160;

std::vector<float> sampleForces(const World& world, TypePair pair, float farthest) {
    std::array<float, kCurveSamples> distances{};
    for (std::size_t i = 0; i < kCurveSamples; ++i) {
        distances[i] = farthest * static_cast<float>(i + 1) / kCurveSamples;
    }
    return forceCurve(world, pair, distances);
}

double shownRange(const Rules& rules, TypePair pair) {
    return std::min(pairRange(rules, pair.row, pair.column),
                    rules.law == Law::Lattice ? 6.0 * coreDistance(rules, pair.row, pair.column) : kLargestNumber);
}

/// The largest force outside the core at an attraction of 1, which is the scale of the vertical axis.
float unitForce(World world, TypePair pair, float farthest) {
    world.rules.attraction = Matrix(world.rules.types.size(), 1.0);
    const std::vector<float> forces = sampleForces(world, pair, farthest);
    return std::max(*std::ranges::max_element(forces), 1e-20F);
}

/// The strongest pull, or the strongest push beyond the core, whose own push has no bound.
float extentOf(const std::vector<float>& forces) {
    return std::max(*std::ranges::max_element(forces),
                    -*std::min_element(forces.begin() + kCurveSamples / 3, forces.end()));
}

void dragPair(Rules& rules, TypePair pair, double stretch, double pull) {
    for (const MatrixParameter& parameter : matrixParameters()) {
        double& entry = (rules.*parameter.member)(pair.row, pair.column);
        if (parameter.isUsedBy(rules.law) && parameter.unit.kind == Unit::Kind::Length && stretch != 1.0) {
            entry = parameter.limits.clamp(toFourDigits(entry * stretch));
        }
    }
    double& attraction = rules.attraction(pair.row, pair.column);
    // The lattice law's peak grows with the square of the attraction, and should not run ahead of the mouse.
    const double leverage = rules.law == Law::Lattice ? std::max(1.0, 2.0 * attraction) : 1.0;
    attraction = pull != 0.0 ? kAnyNumber.clamp(toFourDigits(attraction + pull / leverage)) : attraction;
}

void plotForces(const std::vector<float>& forces, const Box& box, float strongest, ImU32 color, float weight) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (std::size_t i = 0; i < forces.size(); ++i) {
        const float height = std::isfinite(forces[i]) ? std::clamp(forces[i] / strongest, -1.5F, 1.5F) : -1.5F;
        list.PathLineTo(box.at(static_cast<float>(i + 1) / kCurveSamples, 0.5F - 0.5F * height));
    }
    list.PathStroke(color, 0, weight);
}

} // namespace

void ForceCurve::draw(Rules& rules, TypePair pair, const World& running) {
    const Hotspot spot = hotspot("curve", {0.0F, em(7)}, Role::Scenery);
    const Box& box = spot.box;
    const TypePair back{pair.column, pair.row};
    const World world{.rules = rules, .seed = running.seed, .step = running.step};
    if (!spot.isHeld) {
        farthest_ =
            static_cast<float>(kPositive.clamp(1.15 * std::max(shownRange(rules, pair), shownRange(rules, back))));
    }
    const float unit = unitForce(world, pair, farthest_);
    const std::vector<float> felt = sampleForces(world, pair, farthest_);
    const std::vector<float> returned = sampleForces(world, back, farthest_);
    if (!spot.isHeld) {
        strongest_ = 1.5F * std::max({unit, extentOf(felt), extentOf(returned)});
    }

    drawSurface({box}, Emphasis::Plain);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(box.min, box.max, true);
    list.AddLine(box.at(0.0F, 0.5F), box.at(1.0F, 0.5F), faded(theme().muted, 0.4F));
    plotForces(returned, box, strongest_, faded(packed(rules.types[back.row].color), 0.6F), 1.0F);
    plotForces(felt, box, strongest_, packed(rules.types[pair.row].color), std::max(2.0F, em(0.14F)));
    list.PopClipRect();
    {
        const WithFont small(widgetContext().small);
        const Box inside = box.shrunk(em(0.35F));
        const Box bottom{inside.at(0.0F, 0.85F), inside.max};
        drawText("pull " + briefly(strongest_), {inside.min, inside.at(1.0F, 0.15F)}, theme().muted);
        drawText("push", bottom, theme().muted);
        drawText("distance " + briefly(farthest_), bottom, theme().muted, 1.0F);
    }
    tooltip("Drag sideways to change the pair's distance, and up or down to change its pull.");

    if (spot.isHeld && !ImGui::IsItemActivated()) {
        const ImVec2 moved = ImGui::GetIO().MouseDelta;
        const auto along = [&](float x) { return std::max(x - box.min.x, em(1)); };
        const float x = ImGui::GetMousePos().x;
        const float pull = -moved.y / (0.5F * box.size().y) * std::min(strongest_ / unit, 4.0F);
        dragPair(rules, pair, along(x) / along(x - moved.x), pull);
    }
}

} // namespace corpuscle
