#include "formats/import/life_app_save.hpp"

#include "formats/import/import.hpp"
#include "formats/import/matrix_table.hpp"
#include "formats/import/particle_table.hpp"
#include "formats/import/zip_archive.hpp"
#include "model/portable_math.hpp"
#include "model/rounding.hpp"
#include "platform/files.hpp"
#include "recipes/population.hpp"
#include "scenes/toml_source.hpp"
#include "text/text.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>

#include <cmath>

namespace corpuscle {
namespace {

/// The side of our world. That program's is 1, which is far below the range of our sliders.
constexpr double kLifeAppSide = 1000.0;
constexpr std::size_t kLifeAppParticles = 10'000;
constexpr std::size_t kLifeAppTypes = 6;

struct LifeAppPhysics {
    bool wraps = true;
    double radius = 0.02;
    double friction = 0.85;
    double force = 1.0;
};

void applyPhysics(const LifeAppPhysics& physics, Rules& rules) {
    rules.width = rules.height = kLifeAppSide;
    rules.boundary = physics.wraps ? Boundary::Wrap : Boundary::Bounce;
    rules.dt = 0.02;
    rules.density = 0.25;
    const double range = physics.radius * kLifeAppSide;
    std::ranges::fill(rules.rMax, range);
    std::ranges::fill(rules.rMin, 0.3 * range);
    matchVelocityRule(rules, portable::pow(physics.friction, 60.0 * rules.dt), range * physics.force * rules.dt);
}

LifeAppPhysics readPhysics(std::string_view text, std::string_view source, std::vector<std::string>& notes) {
    const TomlSource toml(text, source);
    LifeAppPhysics physics;
    const auto readNumber = [&](const std::string& key, double& value, Range limits) {
        const toml::node* node = toml.root().get(key);
        if (node == nullptr) {
            notes.push_back(fmt::format("physics.toml has no {}, so it is assumed to be {}", key, value));
            return;
        }
        value = node->is_number() ? node->value_or(std::nan("")) : std::nan("");
        if (!limits.contains(value)) {
            toml.refuseNumber(key, *node, "a number " + describeLimits(limits));
        }
    };
    readNumber("radius", physics.radius, {1e-9, 1e3});
    readNumber("friction", physics.friction, kUnitInterval);
    readNumber("force", physics.force, {0.0, 1e9});
    if (const toml::node* node = toml.root().get("boundaries")) {
        const std::string name = lowercase(trimmed(node->value_or(std::string_view())));
        physics.wraps = name == "periodic";
        if (name == "clamped") {
            notes.emplace_back("particles bounce off the walls, where particle-life-app stops them");
        } else if (!physics.wraps) {
            toml.refuseValue("boundaries", *node, "periodic or clamped");
        }
    } else {
        notes.emplace_back("physics.toml has no boundaries, so they are assumed to be periodic");
    }
    for (const auto& [key, node] : toml.root()) {
        if (key != "radius" && key != "friction" && key != "force" && key != "boundaries") {
            notes.push_back(fmt::format("{} in physics.toml is not used", inQuotes(key.str())));
        }
    }
    return physics;
}

std::size_t typesNamedIn(const ParticleTable& table) {
    std::size_t types = 1;
    for (const TypeLabel& label : table.labels) {
        const auto index = labelIndex(label.text);
        if (!index || *index >= kMaxTypes) {
            label.place.refuse(
                fmt::format("color is {}, but must be a whole number from 0 to {}: the limit is {} types",
                            inQuotes(label.text), kMaxTypes - 1, kMaxTypes));
        }
        types = std::max<std::size_t>(types, *index + 1);
    }
    return types;
}

/// That program's y points down.
void scaleToWorld(Particles& particles) {
    for (std::size_t i = 0; i < particles.size(); ++i) {
        particles.x[i] = representable((particles.x[i] - 0.5) * kLifeAppSide);
        particles.y[i] = representable((0.5 - particles.y[i]) * kLifeAppSide);
        particles.vx[i] = representable(particles.vx[i] * kLifeAppSide);
        particles.vy[i] = representable(0.0 - particles.vy[i] * kLifeAppSide);
    }
}

void checkIsSave(const ZipArchive& zip, std::string_view source) {
    if (zip.has("workbook.xml") || zip.has("mimetype")) {
        throw Error(fmt::format("{}: this is an office document: save the sheet as CSV, or copy its cells", source));
    }
    if (!zip.has("particles.tsv") && !zip.has("matrix.tsv") && !zip.has("physics.toml") && !zip.has("img.png")) {
        throw Error(fmt::format("{}: the zip file is no save of particle-life-app, because it has no particles.tsv, "
                                "matrix.tsv or physics.toml",
                                source));
    }
}

} // namespace

Scene lifeAppScene(std::size_t types) {
    Scene scene = plainScene("particle-life-app world", Law::Tent, types);
    applyPhysics({}, scene.rules);
    shareCount(scene.rules, kLifeAppParticles);
    return scene;
}

WorldFile readLifeAppSave(std::string_view bytes, std::string_view source) {
    const ZipArchive zip(bytes, source);
    checkIsSave(zip, source);
    const std::string tableName = fmt::format("{}, particles.tsv", source);
    const std::string matrixName = fmt::format("{}, matrix.tsv", source);
    // Real tables shrink to about a half, so a small zip that unpacks to a huge one is no save.
    const std::size_t tableLimit = std::clamp(32 * bytes.size(), std::size_t{64} << 20U, kMaxFileBytes);

    std::vector<std::string> notes;
    std::optional<ParticleTable> table;
    if (auto text = zip.read("particles.tsv", tableLimit)) {
        table = readParticleTable(decodeText(std::move(*text)), tableName, {}, "color");
    }
    Scene scene;
    if (auto text = zip.read("matrix.tsv", kMaxSceneBytes)) {
        Spreadsheet sheet(decodeText(std::move(*text)), matrixName);
        MatrixTable matrix = readMatrixTable(sheet, matrixName);
        scene = lifeAppScene(matrix.matrix.size());
        applyMatrixTable(matrix, scene.rules);
        notes = std::move(matrix.notes);
    } else {
        scene = lifeAppScene(table ? typesNamedIn(*table) : kLifeAppTypes);
        drawMatrix(scene.rules.attraction, -1.0, 1.0, 0);
        notes.emplace_back("the save has no matrix.tsv, so the attractions are random");
    }
    if (auto text = zip.read("physics.toml", kMaxSceneBytes)) {
        const std::string name = fmt::format("{}, physics.toml", source);
        applyPhysics(readPhysics(decodeText(std::move(*text)), name, notes), scene.rules);
    } else {
        notes.emplace_back("the save has no physics.toml, so particle-life-app's defaults are assumed");
    }
    if (!table) {
        notes.push_back(fmt::format("the save has no particles.tsv, so {} particles are spawned", kLifeAppParticles));
        return worldFileOf(scene, std::move(notes));
    }
    scaleToWorld(table->particles);
    return worldFileOf(scene, std::move(*table), std::move(notes));
}

} // namespace corpuscle
