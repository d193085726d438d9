#include "model/genome.hpp"
#include "text/numbers.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets/controls.hpp"
#include "view/creature_words.hpp"

#include <fmt/core.h>

namespace corpuscle {
namespace {

struct Sense {
    std::string_view label;
    double Genome::* gene;
    Vec3 Outlook::* wish;
    Color color;
    std::string_view help;
};

constexpr auto kSenses = std::to_array<Sense>({
    {"Food", &Genome::food, &Outlook::forFood, colorFromHex(0x6fdc6f),
     "To the right it turns toward its food, and to the left away."},
    {"Fear", &Genome::fear, &Outlook::fromHunters, colorFromHex(0xff9a45),
     "To the right it turns away from its hunters, and to the left toward them."},
    {"Kin", &Genome::kin, &Outlook::forKin, colorFromHex(0x5cb8ff),
     "To the right it turns toward its family, and to the left away."},
});

void drawTypeMix(const World& world, Membership place, std::size_t size) {
    std::vector<std::size_t> counts(world.rules.types.size());
    for (std::size_t i = 0; i < world.particles.size(); ++i) {
        counts[world.particles.type[i]] += world.particles.membership(i) == place ? 1 : 0;
    }
    const Box bar = hotspot("mix", {0.0F, em(0.8F)}, Role::Scenery).box;
    std::string help = "What it is made of:";
    float from = 0.0F;
    for (std::size_t type = 0; type < counts.size(); ++type) {
        const float to = from + static_cast<float>(counts[type]) / static_cast<float>(size);
        ImGui::GetWindowDrawList()->AddRectFilled(bar.at(from, 0.0F), bar.at(to, 1.0F),
                                                  packed(world.rules.types[type].color));
        help += counts[type] > 0 ? fmt::format("\n{} {}", counts[type], world.rules.types[type].name) : "";
        from = to;
    }
    tooltip(help);
}

/// Laid out as the matrix is: the row feels, and the column exerts.
void drawOffsets(const Rules& rules, const Genome& genome) {
    const std::size_t types = rules.types.size();
    const float edge = em(1);
    const float width = (ImGui::GetContentRegionAvail().x - edge) / static_cast<float>(types);
    const ImVec2 cell{width, std::min(width, em(1.35F))};
    const Box all = hotspot("offsets", {0.0F, edge + cell.y * static_cast<float>(types)}, Role::Scenery).box;
    const auto boxOf = [&](std::size_t row, std::size_t column) {
        const ImVec2 corner =
            all.min + ImVec2(edge + cell.x * static_cast<float>(column), edge + cell.y * static_cast<float>(row));
        return Box{corner, corner + cell};
    };
    const WithFont small(widgetContext().small);
    for (std::size_t row = 0; row < types; ++row) {
        const float swatch = std::min(em(0.3F), cell.y / 2.0F);
        drawSwatch(rules.types[row].color, {all.min.x + edge / 2.0F, boxOf(row, 0).centre().y}, swatch);
        drawSwatch(rules.types[row].color, {boxOf(0, row).centre().x, all.min.y + edge / 2.0F}, swatch);
        for (std::size_t column = 0; column < types; ++column) {
            const double offset = offsetOf(genome, row, column);
            const Box box = boxOf(row, column).shrunk(0.5F);
            const auto share = static_cast<float>(0.85 * std::abs(offset) / geneNamed("offsets").limits.max);
            ImGui::GetWindowDrawList()->AddRectFilled(
                box.min, box.max, mixed(theme().raised, offset < 0.0 ? theme().push : theme().pull, share));
            if (width >= em(2.1F) && std::abs(offset) >= 0.05) {
                drawText(fmt::format("{:+.1f}", offset), box, theme().text, 0.5F);
            }
            if (ImGui::IsMouseHoveringRect(box.min, box.max)) {
                tooltip(fmt::format("{} toward {} is {} in this creature, and {} in the world's table.",
                                    rules.types[row].name, rules.types[column].name,
                                    briefly(rules.attraction(row, column) + offset),
                                    briefly(rules.attraction(row, column))));
            }
        }
    }
}

void drawBreedingButtons(Selection& selection, Editor& editor, const Lineage& lineage, bool isFollowed,
                         std::size_t size) {
    if (button("Follow", "Keeps it in the middle of the picture, and then a child or a relative.", shareOfLine(3),
               isFollowed ? Emphasis::Chosen : Emphasis::Plain)) {
        selection.select(lineage, !isFollowed);
    }
    ImGui::SameLine();
    const bool canDivide = size >= 3 * kSmallestCreature; // The halves are seldom equal.
    if (button("Divide", canDivide ? "Cuts it into two children now." : "It is too small for both halves to live.",
               shareOfLine(2), canDivide ? Emphasis::Plain : Emphasis::Disabled)) {
        editor.apply(DealFate{lineage.id(), Fate::Divided});
    }
    ImGui::SameLine();
    if (button("Kill", "Bursts it into dust, which the others will eat.", shareOfLine(1))) {
        editor.apply(DealFate{lineage.id(), Fate::Killed});
    }
}

/// A bar from the middle for each way that it steers.
void drawSenses(const Genome& genome) {
    for (const Sense& sense : kSenses) {
        const Box line = hotspot(sense.label, {0.0F, em(1.15F)}, Role::Scenery).box;
        tooltip(fmt::format("{:+.2f}. {}", genome.*sense.gene, sense.help));
        drawText(sense.label, line, theme().muted);
        const float middle = 0.68F;
        const float end = middle + (1.0F - middle) * static_cast<float>(genome.*sense.gene);
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRectFilled(line.at(2.0F * middle - 1.0F, 0.3F), line.at(1.0F, 0.7F), theme().raised);
        list.AddRectFilled(line.at(std::min(middle, end), 0.3F), line.at(std::max(middle, end), 0.7F),
                           packed(sense.color));
        list.AddLine(line.at(middle, 0.15F), line.at(middle, 0.85F), theme().muted);
    }
}

void drawLiving(const Editor& editor, Membership place, const CreatureBody& body) {
    const World& world = editor.world();
    const Individual& one = world.ecosystem.living[place];
    if (hasFoodWeb(world.rules)) {
        const auto [kind, doing] = portrayalOf(world, place);
        caption(kind, theme().text);
        ImGui::SetCursorPosY(ImGui::GetCursorPosY() - em(0.7F));
        caption(doing, theme().accent);
        drawSenses(one.genome);
    }
    drawFacts(factsOfCreature(world, place, body));
    drawTypeMix(world, place, body.size);
    if (section("Attractions", "How its attractions differ from the world's table.")) {
        drawOffsets(world.rules, one.genome);
    }
    ImGui::Dummy({});
}

void drawDeparted(Selection& selection, const Editor& editor, const Lineage& lineage) {
    if (lineage.id() >= editor.world().ecosystem.nextId) {
        paragraph("It is not born yet.", theme().muted);
        return;
    }
    const std::optional<Lineage> relative = youngestOf(editor.world().ecosystem, lineage.family());
    paragraph(fmt::format("It {}. {}", describe(lineage.fate()),
                          relative ? "Its family lives on." : "Its family has died out."),
              theme().muted);
    if (relative && button("Follow a relative", "Goes on with the youngest of its family.", shareOfLine(1))) {
        selection.select(*relative, true);
    }
}

/// Its place among the living, and its body. Empty if it has died, or has been erased.
std::optional<std::pair<Membership, CreatureBody>> selectedBody(const Selection& selection, const World& world) {
    const std::optional<Lineage>& lineage = selection.creature();
    const auto place = lineage ? findLiving(world.ecosystem, lineage->id()) : std::nullopt;
    const CreatureBody body = place ? livingCreatures(world).all[*place] : CreatureBody{};
    return place && body.size > 0 ? std::optional(std::pair(*place, body)) : std::nullopt;
}

} // namespace

void drawSight(const Selection& selection, const World& world, const Camera& camera, const WorldArea& area,
               double lag) {
    const auto found = world.rules.lifeCycle.sight > 0.0 ? selectedBody(selection, world) : std::nullopt;
    if (!found) {
        return;
    }
    const auto& [place, body] = *found;
    const std::vector<CreatureBody> bodies = livingCreatures(world).all;
    const Outlook outlook = outlooksOf(world, bodies)[place];
    const Vec2 centre = camera.centre + wayInPicture(world.rules, camera.attitude, camera.centre,
                                                     body.centre - body.velocity * (lag * world.rules.dt));
    const auto pointAt = [&](Vec2 offset) { return area.toPoint(camera.toPixel(centre + offset)); };
    const auto radiusOf = [&](double length) { return pointAt({length, 0.0}).x - pointAt({}).x; };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCircleFilled(pointAt({}), radiusOf(outlook.sight), faded(area.ink, 0.03F), 96);
    list.AddCircle(pointAt({}), radiusOf(outlook.sight), faded(area.ink, 0.22F), 96);
    for (const Sense& sense : kSenses) {
        const Vec2 wish = camera.attitude.flat(outlook.*sense.wish);
        if (const Vec2 unit = directionOf(wish); wish.length() > 0.05) {
            const double from = 1.35 * body.reachToward(camera.attitude.pointAt(unit));
            const double head = 0.035 * outlook.sight;
            const Vec2 end = unit * (from + 0.4 * outlook.sight * std::min(wish.length(), 1.2));
            const Vec2 side = turned(unit, Vec2{0.0, 0.55 * head});
            list.AddLine(pointAt(unit * from), pointAt(end), packed(sense.color), std::max(1.5F, em(0.12F)));
            list.AddTriangleFilled(pointAt(end + unit * head), pointAt(end - side), pointAt(end + side),
                                   packed(sense.color));
        }
    }
    for (const auto& [other, sense] : {std::pair(outlook.prey, kSenses[0]), std::pair(outlook.hunter, kSenses[1])}) {
        if (other) {
            list.AddCircle(
                pointAt(camera.attitude.flat(separationInSpace(world.rules, body.centre, bodies[*other].centre))),
                radiusOf(1.45 * bodies[*other].girth() * bodies[*other].physique.along),
                faded(packed(sense.color), 0.7F), 48, 1.5F);
        }
    }
}

std::optional<CreatureId> drawCreatureCard(Selection& selection, Editor& editor, bool isFollowed,
                                           const Keeping& keeping, ImVec2 corner) {
    const std::optional<Lineage> selected = selection.creature();
    if (!selected) {
        return std::nullopt;
    }
    const Lineage& lineage = *selected;
    const auto [name, color, kin, isNamed] =
        titleOf(editor.world(), editor.frame().present->world.history, lineage.family());
    beginPane("creature", corner, {1.0F, 0.0F}, {em(14.5F), 0.0F});
    const bool isClosed = cardTitle(color, name, "Stops inspecting this creature.");
    if (const auto found = selectedBody(selection, editor.world())) {
        drawLiving(editor, found->first, found->second);
        drawBreedingButtons(selection, editor, lineage, isFollowed, found->second.size);
        drawKeepingButtons(keeping);
    } else {
        drawDeparted(selection, editor, lineage);
    }
    const bool asksForPage = kin != nullptr && button(isNamed ? "Its species" : "Kin of " + kin->name,
                                                      "Shows that species' page in History.", shareOfLine(1));
    ImGui::End();
    if (isClosed) {
        selection.clear();
    }
    return asksForPage ? std::optional(kin->family) : std::nullopt;
}

} // namespace corpuscle
