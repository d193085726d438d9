#include "ui/panels/matrix_panel.hpp"

#include "app/actions.hpp"
#include "app/world_maker.hpp"
#include "edits/matrix_tools.hpp"
#include "formats/csv_writer.hpp"
#include "ui/widgets/rule_controls.hpp"
#include "view/matrix_tones.hpp"
#include "view/slider_scale.hpp"

#include <fmt/core.h>

#include <utility>

namespace corpuscle {
namespace {

std::vector<const MatrixParameter*> matricesOf(Law law) {
    std::vector<const MatrixParameter*> used;
    for (const MatrixParameter& parameter : matrixParameters()) {
        if (parameter.isUsedBy(law)) {
            used.push_back(&parameter);
        }
    }
    return used;
}

ImU32 cellColor(const MatrixParameter& parameter, double value) {
    const auto tone = static_cast<float>(toneOf(parameter, value));
    return mixed(theme().raised, tone < 0.0F ? theme().push : theme().pull, 0.85F * std::abs(tone));
}

/// At most five characters.
std::string cellText(double value) {
    const double size = std::abs(value);
    if (size >= 1e4 || (size > 0.0 && size < 0.001)) {
        return fmt::format("{:.0e}", value);
    }
    const int decimals = size >= 10.0 || size == 0.0
                             ? 0
                             : 1 + static_cast<int>(size < 1.0) + static_cast<int>(value > 0.0 && value < 0.1);
    return fmt::format("{:.{}f}", value, decimals);
}

} // namespace

void MatrixPanel::drawTools(Scene& scene) {
    const auto use = [&](const MatrixTool& tool) {
        useMatrixTool(scene, tool, Random(freshSeed(), 0, 0, Purpose::User));
    };
    if (beginMenu("generators", button("Generate", "Writes a new pattern of attractions.", shareOfLine(2)), em(12))) {
        for (const MatrixTool& tool : matrixGenerators()) {
            if (menuItem(tool.label, "", tool.help)) {
                use(tool);
            }
        }
        ImGui::EndPopup();
    }
    ImGui::SameLine();
    if (button("Copy attractions",
               fmt::format("Copies them for a spreadsheet or particle-life-app, and {} pastes them back.",
                           infoOf(Action::Paste).keys()),
               shareOfLine(1))) {
        desktop_.setClipboard(matrixClipboardText(scene.rules.attraction));
        notices_.post({"Copied the attractions."});
    }
    auto left = static_cast<int>(matrixTransforms().size());
    for (const MatrixTool& tool : matrixTransforms()) {
        if (button(tool.label, tool.help, shareOfLine(left))) {
            use(tool);
        }
        if (--left > 0) {
            ImGui::SameLine();
        }
    }
}

void MatrixPanel::draw(Scene& scene, const World& running, std::optional<TypeIndex>& highlight) {
    if (matricesOf(scene.rules.law).empty()) {
        paragraph("Gravity alone needs no matrix. Choose another law to get one.", theme().muted);
        return;
    }
    const auto last = static_cast<TypeIndex>(scene.rules.types.size() - 1);
    selected_ = {std::min(selected_.row, last), std::min(selected_.column, last)};
    if (!isEnlarged_) {
        drawGrid(scene, chooseMatrix(scene.rules.law), Grid::Full, em(1.9F), highlight);
    }
    isEnlarged_ = isEnlarged_ != button("Enlarge", "Gives the grid a pane of its own, for many types.", shareOfLine(1),
                                        isEnlarged_ ? Emphasis::Chosen : Emphasis::Plain);
    ImGui::PushID("pair");
    drawPair(scene);
    ImGui::PopID();
    curve_.draw(scene.rules, selected_, running);
    heading("Whole table");
    drawTools(scene);
    ruleControls<&Rules::drift, &Rules::driftSteps>(scene);
}

float MatrixPanel::drawEnlarged(Scene& scene, const Box& room, std::optional<TypeIndex>& highlight) {
    if (!isEnlarged_ || matricesOf(scene.rules.law).empty()) {
        return 0.0F;
    }
    const float wanted = std::max(em(20), em(3) * static_cast<float>(scene.rules.types.size() + 1));
    const float width = std::floor(std::min({wanted, 0.65F * room.size().x, room.size().y - em(4)}));
    beginPane("matrix", room.min, {}, {width, room.size().y}, ImGuiWindowFlags_NoBackground);
    isEnlarged_ =
        !cardTitle(scene.rules.types[0].color, "Rows feel, and columns exert", "Puts the grid back into the panel.");
    drawGrid(scene, chooseMatrix(scene.rules.law), Grid::Full, HUGE_VALF, highlight);
    ImGui::End();
    return width;
}

void MatrixPanel::drawBare(Scene& scene, std::optional<TypeIndex>& highlight) {
    const std::vector<const MatrixParameter*> matrices = matricesOf(scene.rules.law);
    if (!ImGui::IsAnyItemActive()) { // A drag may make them differ, or the same.
        const auto differs = [&](const MatrixParameter* parameter) {
            const auto [least, most] = std::ranges::minmax(scene.rules.*parameter->member);
            return least != most;
        };
        bare_ = static_cast<std::size_t>(std::ranges::find_if(matrices, differs) - matrices.begin());
    }
    const MatrixParameter& parameter = *matrices[bare_ < matrices.size() ? bare_ : 0];
    heading(parameter.member == &Rules::attraction ? "Rows are drawn to columns (blue), or flee (orange)"
                                                   : fmt::format("{} of each row toward each column", parameter.label));
    drawGrid(scene, parameter, Grid::Bare, em(1.6F), highlight);
}

const MatrixParameter& MatrixPanel::chooseMatrix(Law law) {
    const std::vector<const MatrixParameter*> matrices = matricesOf(law);
    std::vector<std::string_view> labels;
    std::vector<std::string_view> helps;
    for (const MatrixParameter* parameter : matrices) {
        labels.push_back(parameter->label);
        helps.push_back(parameter->help);
    }
    shown_ = std::min(shown_, matrices.size() - 1);
    segments(labels, helps, shown_);
    return *matrices[shown_];
}

void MatrixPanel::drawGrid(Scene& scene, const MatrixParameter& parameter, Grid grid, float tallestCell,
                           std::optional<TypeIndex>& highlight) {
    const auto types = static_cast<TypeIndex>(scene.rules.types.size());
    const float edge = em(1.3F);
    const float room = ImGui::GetContentRegionAvail().x - edge;
    const float width = std::max(2.0F, std::floor(room / static_cast<float>(types)));
    const float height = std::min(width, tallestCell);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0.0F, 0.0F});
    ImGui::Dummy({edge, edge});
    for (TypeIndex column = 0; column < types; ++column) {
        ImGui::SameLine();
        drawEdge(scene, parameter, column, false, {width, edge});
    }
    for (TypeIndex row = 0; row < types; ++row) {
        drawEdge(scene, parameter, row, true, {edge, height});
        for (TypeIndex column = 0; column < types; ++column) {
            ImGui::SameLine();
            drawCell(scene, parameter, grid, {row, column}, {width, height});
        }
    }
    ImGui::PopStyleVar();
    ImGui::Dummy({0.0F, 0.0F});
    highlight = pointedAt_ ? std::exchange(pointedAt_, std::nullopt) : highlight;
}

void MatrixPanel::drawEdge(Scene& scene, const MatrixParameter& parameter, TypeIndex type, bool isRow, ImVec2 size) {
    const Hotspot spot = hotspot(fmt::format("{} {}", isRow, type), size, Role::Cell);
    const ParticleType& info = scene.rules.types[type];
    drawSwatch(info.color, spot.box.centre(), std::min({size.x, size.y, em(1)}) * (spot.isHovered ? 0.5F : 0.38F));
    if (!spot.isHovered && !spot.isHeld) {
        return;
    }
    pointedAt_ = type;
    tooltip(fmt::format("What {} {}: drag to change it all, or right-click to lock it.", info.name,
                        isRow ? "feels" : "exerts"));
    std::vector<TypePair> cells(scene.rules.types.size());
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const auto other = static_cast<TypeIndex>(index);
        cells[index] = isRow ? TypePair{type, other} : TypePair{other, type};
    }
    handle(spot, scene, parameter, cells);
}

void MatrixPanel::drawCell(Scene& scene, const MatrixParameter& parameter, Grid grid, TypePair cell, ImVec2 size) {
    const Hotspot spot = hotspot(fmt::format("{} {}", cell.row, cell.column), size, Role::Cell);
    const double value = (scene.rules.*parameter.member)(cell.row, cell.column);
    const bool isRoomy = size.x >= em(2.1F);
    const Box box = spot.box.shrunk(isRoomy ? 1.0F : 0.5F);
    const float rounding = size.x >= em(1) ? em(0.2F) : 0.0F;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(box.min, box.max, cellColor(parameter, value), rounding);
    if (isRoomy && (grid == Grid::Full || spot.isHovered || spot.isHeld)) {
        const WithFont small(widgetContext().small);
        drawText(cellText(value), spot.box, theme().text, 0.5F);
    }
    if (isLocked(scene, cell)) {
        const float lock = std::min(em(0.55F), 0.7F * size.x);
        drawIcon(Icon::Lock, box.min + ImVec2(lock, lock) * 0.7F, lock, theme().text);
    }
    if ((cell == selected_ && grid == Grid::Full) || spot.isHovered) {
        list.AddRect(box.min, box.max, faded(theme().text, cell == selected_ ? 1.0F : 0.5F), rounding, 0, 1.5F);
    }
    if (spot.isHovered || spot.isHeld) {
        selected_ = spot.isHeld || spot.isClicked || spot.nudge != 0 ? cell : selected_;
        tooltip(fmt::format("{} toward {} is {}: drag to change it, or right-click to lock it against New rules.",
                            scene.rules.types[cell.row].name, scene.rules.types[cell.column].name, briefly(value)));
        handle(spot, scene, parameter, {&cell, 1});
    }
}

void MatrixPanel::handle(const Hotspot& spot, Scene& scene, const MatrixParameter& parameter,
                         std::span<const TypePair> cells) {
    Matrix& matrix = scene.rules.*parameter.member;
    if (ImGui::IsItemActivated()) {
        beforeDrag_ = matrix;
    }
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left) && beforeDrag_.size() == matrix.size()) {
        const ImVec2 way = ImGui::GetMouseDragDelta();
        for (const TypePair cell : cells) {
            const ParameterInfo scale = stretchedTo(parameter, beforeDrag_(cell.row, cell.column));
            const double place = placeOnSlider(scale, beforeDrag_(cell.row, cell.column));
            matrix(cell.row, cell.column) = valueOnSlider(scale, place + (way.x - way.y) / em(20));
        }
    }
    for (const TypePair cell : cells) {
        double& entry = matrix(cell.row, cell.column);
        entry = nudged(stretchedTo(parameter, entry), entry, spot.nudge);
    }
    if (spot.isAsked) {
        const bool locks = !std::ranges::all_of(cells, [&](TypePair cell) { return isLocked(scene, cell); });
        for (const TypePair cell : cells) {
            setLocked(scene, cell, locks);
        }
    }
}

void MatrixPanel::drawPair(Scene& scene) const {
    Rules& rules = scene.rules;
    const std::vector<TypePair> sides = selected_.row == selected_.column
                                            ? std::vector{selected_}
                                            : std::vector{selected_, TypePair{selected_.column, selected_.row}};
    const float width = shareOfLine(static_cast<int>(sides.size()));
    for (const TypePair cell : sides) {
        if (cell != selected_) {
            ImGui::SameLine();
        }
        ImGui::BeginGroup();
        ImGui::PushID(cell.row);
        const WithFont small(widgetContext().small);
        ImGui::Dummy({width, em(1.3F)});
        const Box title{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
        drawSwatch(rules.types[cell.row].color, title.at(0.0F, 0.5F) + ImVec2(em(0.5F), 0.0F), em(0.3F));
        drawText(fmt::format("{} toward {}", rules.types[cell.row].name, rules.types[cell.column].name),
                 {title.min + ImVec2(em(1.1F), 0.0F), title.max}, theme().muted);
        for (const MatrixParameter* parameter : matricesOf(rules.law)) {
            slider(*parameter, (rules.*parameter->member)(cell.row, cell.column), width);
        }
        ImGui::PopID();
        ImGui::EndGroup();
    }
}

} // namespace corpuscle
