#include "formats/import/tables.hpp"

#include "formats/import/import.hpp"
#include "formats/import/life_app_save.hpp"
#include "formats/import/matrix_table.hpp"
#include "formats/import/particle_table.hpp"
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
    return scene;
}

bool isLabelledMatrix(std::string_view text) {
    try {
        Spreadsheet sheet(text, "");
        return readMatrixTable(sheet, "").hasBothEdges;
    } catch (const Error&) {
        return false;
    }
}

Document openMatrix(MatrixTable table, const Document* current) {
    const std::size_t types = table.matrix.size();
    if (current != nullptr && current->world.rules.types.size() == types && current->world.rules.law != Law::None) {
        Document document{current->origin, current->view, current->world, std::move(table.notes)};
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
    table.notes.push_back(fmt::format("{}, so particle-life-app's default world is assumed",
                                      current == nullptr ? "a matrix holds only attractions"
                                                         : "the matrix does not fit the open world's types or law"));
    return documentOf(scene, std::move(table.notes));
}

} // namespace

Document openParticleTable(std::string_view text, std::string_view source, const Document* current) {
    constexpr std::size_t kLongestMatrix = 64'000;
    if (text.size() < kLongestMatrix && isLabelledMatrix(text)) {
        return openNumbers(text, source, current);
    }
    ParticleTable table = readParticleTable(text, source);
    if (current != nullptr) {
        const World& open = current->world;
        Document document{current->origin, current->view, {.rules = open.rules, .seed = open.seed, .step = open.step}};
        document.notes = placeParticles(std::move(table), document.world);
        return document;
    }
    const Scene scene = sceneAround(table);
    return documentOf(scene, std::move(table),
                      {"a table holds only particles, so the colony recipe drew the rules: to use your own, open a "
                       "scene first, or name it with --from TABLE"});
}

Document openNumbers(std::string_view text, std::string_view source, const Document* current) {
    Spreadsheet sheet(text, source);
    const SheetRow list = sheet.list();
    const bool isMostlyNumbers =
        2 * static_cast<std::size_t>(std::ranges::count_if(list, &SheetCell::isNumber)) > list.size();
    if (isMostlyNumbers && (list.size() == kHunarModelNumbers || list.size() == kStructuresSettingsNumbers)) {
        Import import = list.size() == kHunarModelNumbers ? readHunarModel(sheet) : readStructuresSettings(sheet);
        return documentOf(import.scene, std::move(import.notes));
    }
    return openMatrix(readMatrixTable(sheet, source), current);
}

} // namespace corpuscle
