#include "formats/import/tables.hpp"

#include "formats/import/import.hpp"
#include "formats/import/life_app_save.hpp"
#include "formats/import/matrix_table.hpp"
#include "formats/import/orbit_fit.hpp"
#include "formats/import/particle_table.hpp"
#include "formats/import/table_warnings.hpp"
#include "model/failure.hpp"
#include "model/parameters.hpp"
#include "text/text.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace corpuscle {
namespace {

/// The names of the types that a table calls for. If it numbers them, they are empty.
std::vector<std::string> typeNamesFor(const ParticleTable& table) {
    const auto isIndex = [](const TypeLabel& label) { return labelIndex(label.text).value_or(kMaxTypes) < kMaxTypes; };
    const bool areNumbered = std::ranges::all_of(table.labels, isIndex);
    std::vector<std::string> names(areNumbered ? 1 : 0);
    for (const TypeLabel& label : table.labels) {
        if (areNumbered) {
            names.resize(std::max<std::size_t>(names.size(), labelIndex(label.text).value_or(0) + 1));
        } else if (std::ranges::find(names, lowercase(trimmed(label.text)),
                                     [](const std::string& name) { return lowercase(trimmed(name)); }) == names.end()) {
            names.push_back(label.text);
        }
        if (names.size() > kMaxTypes) {
            label.place.refuse(fmt::format("type {} is past the limit of {} types", inQuotes(label.text), kMaxTypes));
        }
    }
    return names;
}

/// The default recipe, with the table's types and room for its particles.
Scene sceneAround(const ParticleTable& table) {
    const std::vector<std::string> names = typeNamesFor(table);
    Recipe recipe = usualRecipe(RecipeKind::Colony);
    recipe.types = names.size();
    recipe.dimensions = table.particles.z.empty() ? 2 : 3;
    recipe.particles = std::max<std::size_t>(table.particles.size(), 1);
    Scene scene = makeScene(recipe, kImportSeed);
    scene.name = "table of particles";
    for (std::size_t type = 0; type < names.size() && !names[type].empty(); ++type) {
        scene.rules.types[type].name = names[type];
    }
    const auto makeRoom = [](double& size, const std::vector<float>& positions) {
        for (const float position : positions) {
            size = std::max(size, kPositive.clamp(std::ceil(2.0 * std::abs(position))));
        }
    };
    makeRoom(scene.rules.width, table.particles.x);
    makeRoom(scene.rules.height, table.particles.y);
    makeRoom(scene.rules.depth, table.particles.z);
    return scene;
}

/// Plain rows for an array as Python, numpy, JSON or MATLAB prints it. Empty if the text is no such thing.
std::optional<std::string> rowsOfBrackets(std::string_view text) {
    text = trimmed(text);
    const std::size_t open = text.find('[');
    const std::size_t close = text.rfind(']');
    if (open == std::string_view::npos || close == std::string_view::npos || close < open) {
        return std::nullopt;
    }
    const std::string_view before = trimmed(text.substr(0, open));
    const std::string_view after = text.substr(close + 1);
    const bool isCode = before.empty() || before.ends_with('(') || before.ends_with('=') || before.ends_with(':');
    if (!isCode || (after.find_first_not_of(");, ") != std::string_view::npos && !after.starts_with(", dtype"))) {
        return std::nullopt;
    }
    text = text.substr(open, close - open);
    const bool hasRowsInBrackets = text.find(']') != std::string_view::npos; // Then a line break only wraps a row.
    const bool isList = text.find(',') != std::string_view::npos && text.find(';') == std::string_view::npos;
    std::string rows;
    for (; !text.empty(); text.remove_prefix(1)) {
        if (text.starts_with("np.float") && text.find('(') != std::string_view::npos) {
            text.remove_prefix(text.find('('));
        }
        const char letter = text.front();
        const bool endsRow = letter == ']' || letter == ';' || (letter == '\n' && !hasRowsInBrackets && !isList);
        rows += endsRow ? "\n"
                        : std::string(1, std::string_view("[(),\r\n\t").find(letter) == std::string_view::npos ? letter
                                                                                                               : ' ');
    }
    return rows;
}

/// Whether a table with types has masses that no pond has: none, or very unequal ones, or ones with a unit.
bool hasMassesOfTheSky(const ParticleTable& table) {
    if (!table.has(kMass) || table.particles.empty()) {
        return false;
    }
    const auto [lightest, heaviest] = std::ranges::minmax(table.particles.mass);
    return table.needsGravityAlone || table.headings[kMass].unit || heaviest > 1e15F ||
           (lightest > 0.0F && heaviest > 100.0F * lightest);
}

/// The open world, with the table's particles in place of its own.
WorldFile documentWith(ParticleTable table, const WorldFile& current) {
    const World& open = current.world;
    WorldFile document{current.origin, current.view, {.rules = open.rules, .seed = open.seed, .step = open.step}};
    document.notes = placeParticles(std::move(table), document.world);
    return document;
}

bool isLabelledMatrix(std::string_view text) {
    try {
        Spreadsheet sheet(text, "");
        return readMatrixTable(sheet, "").hasBothEdges;
    } catch (const Error&) {
        return false;
    }
}

WorldFile openMatrix(MatrixTable table, const WorldFile* current) {
    const std::size_t types = table.matrix.size();
    if (current != nullptr && current->world.rules.types.size() == types && current->world.rules.law != Law::None) {
        WorldFile document{current->origin, current->view, current->world, 0, std::move(table.notes)};
        applyMatrixTable(table, document.world.rules);
        document.notes.emplace_back("the matrix is now the world's attractions");
        if (document.world.rules.asymmetry != 1.0) {
            document.notes.push_back(
                fmt::format("asymmetry is {}: at 1, the matrix acts as it is written", document.world.rules.asymmetry));
        }
        return document;
    }
    Scene scene = lifeAppScene(types);
    scene.name = "matrix";
    scene.rules.attraction = table.matrix;
    for (std::size_t type = 0; type < table.names.size(); ++type) {
        scene.rules.types[type].name = table.names[type].text;
    }
    if (types > 1 && types <= kFlatColumns.size() && std::ranges::max(table.matrix) > 100.0) {
        table.notes.emplace_back("this is taken for a matrix: if its rows are particles, add a header such as "
                                 "x,y,vx,vy,mass, or name it with --from");
    }
    table.notes.push_back(fmt::format("{}, so particle-life-app's default world is assumed",
                                      current == nullptr ? "a matrix holds only attractions"
                                                         : "the matrix does not fit the open world's types or law"));
    return worldFileOf(scene, std::move(table.notes));
}

} // namespace

WorldFile openParticleTable(std::string_view text, std::string_view source, const WorldFile* current,
                            Settings settings) {
    constexpr std::size_t kLongestMatrix = 64'000;
    if (text.size() < kLongestMatrix && isLabelledMatrix(text)) {
        return changedBy(settings, openNumbers(text, source, current));
    }
    ParticleTable table = readParticleTable(
        text, source, current != nullptr ? std::span(current->world.rules.types) : std::span<const ParticleType>());
    const bool areBodies = table.hasForeignMasses();
    const bool isOfSky = hasMassesOfTheSky(table);
    const bool isInOrbits =
        current != nullptr && current->origin.recipe && current->origin.recipe->kind == RecipeKind::Orbits;
    const bool isInPond = current == nullptr || current->world.rules.law != Law::None;
    if (table.isOfPlanets() || (areBodies && (isInOrbits || (isOfSky && isInPond)))) {
        return openAsOrbits(std::move(table), settings);
    }

    WorldFile document;
    if (current == nullptr) {
        // One of our own tables may have any g, and must open even if that cannot be told.
        if (isOfSky && !failureOf([&] { document = openAsOrbits(table, settings); })) {
            return document;
        }
        if (table.needsGravityAlone) {
            return openAsOrbits(std::move(table), settings);
        }
        const Scene scene = sceneAround(table);
        document =
            worldFileOf(scene, std::move(table),
                        {"a table holds only particles, so the colony recipe drew the rules: to use your own, open a "
                         "scene first, or name it with --from TABLE"});
    } else if (const auto cause = failureOf([&] { document = documentWith(std::move(table), *current); })) {
        if (!areBodies) {
            throw Error(*cause);
        }
        return openAsOrbits(text, source, settings);
    }
    document = changedBy(settings, std::move(document));
    warnOfSettings(document.world, areBodies, document.notes);
    return document;
}

WorldFile openNumbers(std::string_view text, std::string_view source, const WorldFile* current) {
    Spreadsheet sheet(rowsOfBrackets(text).value_or(std::string(text)), source);
    const SheetRow list = sheet.list();
    const bool isMostlyNumbers =
        2 * static_cast<std::size_t>(std::ranges::count_if(list, &SheetCell::isNumber)) > list.size();
    if (isMostlyNumbers && (list.size() == kHunarModelNumbers || list.size() == kStructuresSettingsNumbers)) {
        Import import = list.size() == kHunarModelNumbers ? readHunarModel(sheet) : readStructuresSettings(sheet);
        return worldFileOf(import.scene, std::move(import.notes));
    }
    return openMatrix(readMatrixTable(sheet, source), current);
}

} // namespace corpuscle
