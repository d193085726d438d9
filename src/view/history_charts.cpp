#include "view/history_charts.hpp"

#include "history/annals.hpp"
#include "history/chronicler.hpp"
#include "history/words.hpp"
#include "model/type_table.hpp"
#include "view/outlines.hpp"

#include <fmt/core.h>

#include <map>
#include <utility>

namespace corpuscle {
namespace {

constexpr double kRowHeight = 1.75;
constexpr double kAxisHeight = 1.6;
constexpr Drawing::Ink kMutedInk{{}, 0.55};
constexpr Drawing::Ink kFaintInk{{}, 0.1};
constexpr Drawing::Ink kEditInk{colorFromHex(0xe0a030), 0.6};

/// It swims to the right, in a disc of its world's water.
void addPortrait(Drawing& drawing, const World& world, const View& view, const Species& species, Vec2 centre,
                 double radius) {
    drawing.disc(centre, {view.background}, radius);
    if (species.specimen->body.empty()) {
        return;
    }
    World alone = bringBack(world, view, species).world;
    alone.step = kMaxSeed; // It is no newborn.
    Outline skin = outlinesOf(alone, Coloring::Type, 0.0).front();
    skin.furrow = skin.wrinkles = 0.0;
    constexpr int kCorners = 64;
    std::vector<Vec2> rim;
    for (int corner = 0; corner <= kCorners; ++corner) {
        const double turns = 1.0 * corner / kCorners;
        rim.push_back(skin.pointAt(turns) * (1.0 + (species.hunts ? toothAt(turns) : 0.0)));
    }
    const double scale = 0.92 * radius / std::ranges::max(rim, {}, &Vec2::length).length();
    const auto placeOf = [&](Vec2 point) { return centre + Vec2{point.x, -point.y} * scale; };
    std::ranges::transform(rim, rim.begin(), placeOf);
    drawing.line(rim, {skin.color}, std::clamp(0.012 * radius * skin.thickness, 0.06, 0.2));
    for (std::size_t type = 0; type < world.rules.types.size(); ++type) {
        const ParticleType& kind = world.rules.types[type];
        Drawing::Shape dots{Drawing::Kind::Discs,
                            {},
                            {kind.color},
                            std::max(0.012 * radius, radiusOf(world.rules, kind.mass) * view.dotSize * scale)};
        for (std::size_t i = 0; i < alone.particles.size(); ++i) {
            if (alone.particles.type[i] == type) {
                dots.points.push_back(placeOf(positionOf(alone.particles, i)));
            }
        }
        drawing.shapes.push_back(std::move(dots));
    }
}

/// Maps the whole history onto a stretch of a drawing.
struct TimeAxis {
    double xOf(std::uint64_t step) const {
        const std::uint64_t start = world.history.notes.start;
        return std::lerp(left, right,
                         static_cast<double>(std::clamp(step, start, world.step) - start) /
                             static_cast<double>(std::max<std::uint64_t>(world.step - start, 1)));
    }

    /// Round times below `bottom`, and the user's edits.
    void drawInto(Drawing& drawing, double top, double bottom, double pace) const {
        constexpr auto kSeconds = std::to_array<double>({5, 15, 30, 60, 120, 300, 600, 1800, 3600, 7200, 21600, 86400});
        const double least =
            static_cast<double>(world.step - world.history.notes.start) / pace / std::max(1.0, (right - left) / 5.0);
        const double seconds = least <= kSeconds.back() ? *std::ranges::lower_bound(kSeconds, least) : least;
        const auto stride = static_cast<std::uint64_t>(std::clamp(std::ceil(seconds * pace), 1.0, 1e18));
        for (std::uint64_t step = (world.history.notes.start / stride + 1) * stride; step <= world.step;
             step += stride) {
            drawing.line({{xOf(step), top}, {xOf(step), bottom}}, kFaintInk, 0.06);
            drawing.write(clockTime(step, pace), {xOf(step), bottom + kAxisHeight / 2.0}, kMutedInk, 0.5);
        }
        for (const std::uint64_t step : *world.history.edits) {
            drawing.line({{xOf(step), top}, {xOf(step), bottom}}, kEditInk, 0.06);
            drawing.disc({xOf(step), bottom}, {kEditInk.color}, 0.2);
        }
    }

    const World& world;
    double left;
    double right;
};

/// The first `most` by rank, with each followed by those that stem from it. The second is the row of that ancestor.
std::vector<std::pair<const Species*, std::optional<std::size_t>>> rowsOfTree(const World& world, std::size_t most,
                                                                              CreatureId chosen) {
    const NaturalHistory& history = world.history;
    std::map<const Species*, double> ranks;
    std::vector<const Species*> shown;
    for (const Shared<Species>& species : *history.species) {
        ranks[shown.emplace_back(&*species)] = weightOf(*species) * (species->last == 0 ? 30.0 : 1.0);
    }
    double boost = 1e30;
    for (const Species* one = findSpecies(history, chosen); one != nullptr; one = ancestorOf(history, *one)) {
        ranks[one] *= 1.0 + std::exchange(boost, boost > 1e3 ? 100.0 : 0.7 * boost);
    }
    std::ranges::stable_sort(shown, std::greater{}, [&](const Species* one) { return ranks[one]; });
    shown.resize(std::min(shown.size(), most));
    std::ranges::sort(shown, std::greater{}, &Species::family); // So an early branch passes behind no later one.

    std::multimap<const Species*, const Species*> children;
    for (const Species* one : shown) {
        const Species* ancestor = ancestorOf(history, *one);
        while (ancestor != nullptr && std::ranges::count(shown, ancestor) == 0) {
            ancestor = ancestorOf(history, *ancestor);
        }
        children.emplace(ancestor, one);
    }
    std::vector<std::pair<const Species*, std::optional<std::size_t>>> rows;
    std::vector<std::pair<const Species*, std::optional<std::size_t>>> waiting{{nullptr, std::nullopt}};
    while (!waiting.empty()) {
        const auto next = waiting.back();
        waiting.pop_back();
        const auto row = next.first != nullptr ? std::optional(rows.size()) : std::nullopt;
        if (row) {
            rows.push_back(next);
        }
        const auto [first, end] = children.equal_range(next.first);
        const std::size_t before = waiting.size();
        std::for_each(first, end, [&](const auto& child) { waiting.emplace_back(child.second, row); });
        if (row) {
            std::reverse(waiting.begin() + static_cast<std::ptrdiff_t>(before), waiting.end());
        }
    }
    return rows;
}

double mostMembersOf(const Species& species) {
    return species.counts.empty() ? 1.0 : std::ranges::max(species.counts, {}, &Headcount::members).members;
}

constexpr double kLeastWidth = 8.5; ///< For each species in the web.

/// Hunters above, and grazers below.
std::map<CreatureId, Vec2> placesInWeb(const World& world, Vec2 size, CreatureId chosen) {
    const NaturalHistory& history = world.history;
    const auto mealsOf = [](const Species& eater, CreatureId prey) {
        const auto found = std::ranges::find(eater.meals, prey, &Meals::family);
        return found != eater.meals.end() ? static_cast<double>(found->count) : 0.0;
    };
    const Species* focus = findSpecies(history, chosen);
    const auto rankOf = [&](const Species* one) {
        const double met = focus != nullptr ? mealsOf(*focus, one->family) + mealsOf(*one, chosen) : 0.0;
        return (one == focus ? 1e9 : 0.0) + (one->last == 0 ? 1e6 * (1.0 + headcountAt(*one, world.step).share) : met);
    };
    std::array<std::vector<const Species*>, 2> levels; // The hunters, and the grazers.
    for (const Shared<Species>& species : *history.species) {
        if (rankOf(&*species) > 0.0) {
            levels[species->hunts ? 0 : 1].push_back(&*species);
        }
    }
    std::map<CreatureId, Vec2> places;
    for (std::size_t level = 0; level < levels.size(); ++level) {
        std::vector<const Species*>& all = levels[level];
        std::ranges::stable_sort(all, std::greater{}, rankOf);
        all.resize(std::min(all.size(), static_cast<std::size_t>(std::max(1.0, size.x / kLeastWidth))));
        for (std::size_t index = 0; index < all.size(); ++index) { // Hunters zigzag, so that lines between them show.
            const double y = level == 0 ? 0.16 + 0.09 * static_cast<double>(index % 2) : 0.62;
            places[all[index]->family] = {size.x * (static_cast<double>(index) + 0.5) / static_cast<double>(all.size()),
                                          size.y * y};
        }
    }
    return places;
}

void addMeals(Drawing& drawing, const Species& species, const std::map<CreatureId, Vec2>& places, CreatureId chosen) {
    for (const Meals& meals : std::span(species.meals).first(species.hunts ? species.meals.size() : 0)) {
        if (const auto prey = places.find(meals.family); prey != places.end()) {
            const bool isFocal = chosen == 0 || species.family == chosen || meals.family == chosen;
            drawing.line({places.at(species.family), prey->second}, {species.color, isFocal ? 0.85 : 0.3},
                         std::min(0.9, 0.08 * std::sqrt(static_cast<double>(meals.count))));
        }
    }
}

struct Trait {
    std::string_view title;
    double Survey::* member;
    bool needsWeb;
    std::optional<Range> range;
};

constexpr auto kTraits = std::to_array<Trait>({{"Creatures", &Survey::creatures, false},
                                               {"Hunters", &Survey::hunters, true},
                                               {"Size", &Survey::size, true},
                                               {"Speed", &Survey::speed, false},
                                               {"Food", &Survey::food, true, Range{-1, 1}},
                                               {"Fear", &Survey::fear, true, Range{-1, 1}},
                                               {"Kin", &Survey::kin, true, Range{-1, 1}},
                                               {"Length", &Survey::length, true, kUnitInterval},
                                               {"Armour", &Survey::armour, true, kUnitInterval},
                                               {"Generation", &Survey::generation, false}});

} // namespace

double treeHeightFor(std::size_t species) {
    return kRowHeight * static_cast<double>(species) + kAxisHeight + 0.01;
}

Drawing treeOfLife(const World& world, const View& view, Vec2 size, CreatureId chosen) {
    constexpr double kNameWidth = 12.0;
    Drawing drawing{size};
    const double height = size.y - kAxisHeight;
    const auto rows = rowsOfTree(world, static_cast<std::size_t>(std::max(1.0, height / kRowHeight)), chosen);
    const double pitch =
        std::min(2.0 * kRowHeight, height / static_cast<double>(std::max<std::size_t>(rows.size(), 1)));
    const double radius = 0.48 * pitch;
    const TimeAxis axis{world, 0.5, std::max(1.0, size.x - kNameWidth - 2.0 * radius)};
    axis.drawInto(drawing, 0.0, height, view.stepsPerSecond);
    double most = 1.0;
    for (const auto& row : rows) {
        most = std::max(most, mostMembersOf(*row.first));
    }
    const auto yOf = [&](std::size_t row) { return (static_cast<double>(row) + 0.5) * pitch; };
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const auto [species, ancestorRow] = rows[row];
        const double y = yOf(row);
        const double begin = axis.xOf(species->first);
        const double end = axis.xOf(species->last != 0 ? species->last : world.step);
        if (species->family == chosen) {
            drawing.line({{0.0, y}, {size.x, y}}, {{}, 0.07}, pitch);
        }
        if (ancestorRow) { // An ancestor that is not shown may lie between, so it leaves no later than that one ends.
            const Species& ancestor = *rows[*ancestorRow].first;
            const double fork = ancestor.last != 0 ? std::min(begin, axis.xOf(ancestor.last)) : begin;
            drawing.line({{fork, yOf(*ancestorRow)}, {fork, y}, {begin, y}}, {species->color, 0.7}, 0.09);
        }
        Drawing::Shape ribbon{Drawing::Kind::Ribbon, {{begin, y - 0.04}, {begin, y + 0.04}}, {species->color, 0.85}};
        const auto widen = [&](double x, double members) {
            const double half = 0.04 + 0.6 * pitch * members / most;
            ribbon.points.insert(ribbon.points.end(), {{x, y - half}, {x, y + half}});
        };
        for (const Headcount& count : species->counts) {
            widen(axis.xOf(count.step), count.members);
        }
        widen(end,
              static_cast<double>(std::ranges::count(world.ecosystem.living, species->family, &Individual::family)));
        drawing.shapes.push_back(std::move(ribbon));
        drawing.line({{end, y}, {axis.right + 0.3, y}}, kFaintInk, 0.06);
        addPortrait(drawing, world, view, *species, {axis.right + 0.4 + radius, y}, radius);
        drawing.write(species->name, {axis.right + 0.8 + 2.0 * radius, y},
                      species->last == 0 ? Drawing::Ink{} : kMutedInk, 0.0, kNameWidth - 0.8);
        drawing.links.push_back({{0.0, y - pitch / 2.0}, {size.x, y + pitch / 2.0}, species->family});
    }
    return drawing;
}

Drawing whoEatsWhom(const World& world, const View& view, Vec2 size, CreatureId chosen) {
    const NaturalHistory& history = world.history;
    const std::map<CreatureId, Vec2> places = placesInWeb(world, size, chosen);
    Drawing drawing{size};
    const double radius = std::min(2.8, 0.08 * size.y);
    const double dust = 0.92 * size.y;
    for (const auto& [family, place] : places) {
        const Species& species = *findSpecies(history, family);
        if (!species.hunts) {
            drawing.line({place + Vec2{0.0, radius + 1.7}, {place.x, dust}}, {species.color, 0.5}, 0.12);
        }
        addMeals(drawing, species, places, chosen);
    }
    drawing.line({{0.0, dust}, {size.x, dust}}, kMutedInk, 0.1);
    drawing.write("Dust", {size.x / 2.0, dust + 1.0}, kMutedInk, 0.5);
    for (const auto& [family, place] : places) {
        const Species& species = *findSpecies(history, family);
        drawing.disc(place, {species.color, species.last == 0 ? 1.0 : 0.4}, radius + (family == chosen ? 0.3 : 0.12));
        addPortrait(drawing, world, view, species, place, radius);
        drawing.write(species.name, place + Vec2{0.0, (species.hunts ? -1.0 : 1.0) * (radius + 1.0)},
                      species.last == 0 ? Drawing::Ink{} : kMutedInk, 0.5, kLeastWidth);
        drawing.links.push_back({place - Vec2{radius, radius}, place + Vec2{radius, radius}, family});
    }
    return drawing;
}

Drawing genesOverTime(const World& world, const View& view, Vec2 size) {
    std::vector<Trait> traits;
    std::ranges::copy_if(kTraits, std::back_inserter(traits),
                         [&](const Trait& trait) { return !trait.needsWeb || hasFoodWeb(world.rules); });
    const std::vector<Survey>& surveys = *world.history.surveys;
    const std::size_t columns = traits.size() > 4 ? 2 : 1;
    const Vec2 cell{size.x / static_cast<double>(columns),
                    size.y / std::ceil(static_cast<double>(traits.size()) / static_cast<double>(columns))};
    Drawing drawing{size};
    for (std::size_t index = 0; index < traits.size() && !surveys.empty(); ++index) {
        const Trait& trait = traits[index];
        const std::size_t row = index / columns;
        const Vec2 corner{cell.x * static_cast<double>(index % columns), cell.y * static_cast<double>(row)};
        const TimeAxis axis{world, corner.x + 2.8, corner.x + cell.x - 1.5};
        const double top = corner.y + 1.6;
        const double bottom = corner.y + cell.y - kAxisHeight;
        const Range range =
            trait.range.value_or(Range{0.0, std::max(1e-9, std::ranges::max(surveys, {}, trait.member).*trait.member)});
        const auto yOf = [&](double value) {
            return std::lerp(bottom, top, (range.clamp(value) - range.min) / (range.max - range.min));
        };
        const auto number = [](double value) {
            return std::abs(value) >= 10.0 ? fmt::format("{:.0f}", value) : fmt::format("{:.2g}", value);
        };
        axis.drawInto(drawing, top, bottom, view.stepsPerSecond);
        drawing.line({{axis.left, yOf(0.0)}, {axis.right, yOf(0.0)}}, {{}, 0.25}, 0.06);
        drawing.write(std::string(trait.title), {axis.left, corner.y + 0.8}, {});
        drawing.write("now " + number(surveys.back().*trait.member), {axis.right, corner.y + 0.8}, kMutedInk, 1.0);
        for (const double end : {range.min, range.max}) {
            drawing.write(number(end), {axis.left - 0.4, yOf(end)}, kMutedInk, 1.0);
        }
        std::vector<Vec2> curve(surveys.size());
        std::ranges::transform(surveys, curve.begin(), [&](const Survey& survey) {
            return Vec2{axis.xOf(survey.step), yOf(survey.*trait.member)};
        });
        drawing.line(curve, {colorFromHex(0x2bb8a0)}, 0.12);
    }
    return drawing;
}

Drawing portraitOf(const World& world, const View& view, const Species& species, double size) {
    Drawing drawing{{size, size}};
    drawing.disc(drawing.size * 0.5, {species.color}, size / 2.0);
    addPortrait(drawing, world, view, species, drawing.size * 0.5, size / 2.0 - 0.12);
    return drawing;
}

} // namespace corpuscle
