#include "formats/import/import.hpp"

#include "formats/import/json_source.hpp"
#include "model/type_table.hpp"
#include "recipes/population.hpp"
#include "text/numbers.hpp"
#include "text/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace corpuscle {
namespace {

class PresetReader {
public:
    PresetReader(std::string_view text, std::string_view source) : json_(text, source) {}

    Import read() {
        checkVersion();
        import_.scene = plainScene("Sandbox Science preset", Law::Tent, countTypes());
        readMeta();
        readForces();
        readRadii();
        readColors();
        readSettings();
        noteUnknownKeys();
        return std::move(import_);
    }

private:
    Rules& rules() { return import_.scene.rules; }

    void checkVersion() const {
        json_.members("");
        if (!json_.has("v")) {
            json_.refuse("v", "is missing, so this JSON is no preset of Sandbox Science");
        }
        if (const double version = json_.number("v"); version != 1.0) {
            json_.refuse("v", fmt::format("is {}, but only version 1 of Sandbox Science's presets is read{}", version,
                                          version > 1.0 ? ", and this one is newer" : ""));
        }
    }

    std::size_t countTypes() const {
        const std::string list = json_.has("matrices") || !json_.has("colors") ? "matrices.forces" : "colors";
        const std::size_t types = json_.length(list);
        if (types < 1 || types > kMaxTypes) {
            json_.refuse(
                list, fmt::format("has {} entries, but must have from 1 to the limit of {} types", types, kMaxTypes));
        }
        if (json_.has("settings.species") && json_.number("settings.species") != static_cast<double>(types)) {
            json_.refuse("settings.species",
                         fmt::format("is {}, but {} is for {} types", json_.number("settings.species"), list, types));
        }
        return types;
    }

    void readMeta() {
        if (json_.has("meta.name")) {
            import_.scene.name = json_.text("meta.name");
        }
        if (json_.has("meta.description")) {
            import_.scene.description = json_.text("meta.description");
        }
    }

    void readMatrix(const std::string& path, Matrix& matrix, Range limits) const {
        const auto checkLength = [&](const std::string& list) {
            if (json_.length(list) != matrix.size()) {
                json_.refuse(list, fmt::format("has {} entries, but must have one for each of the {} types",
                                               json_.length(list), matrix.size()));
            }
        };
        checkLength(path);
        for (std::size_t row = 0; row < matrix.size(); ++row) {
            checkLength(fmt::format("{}[{}]", path, row));
            for (std::size_t column = 0; column < matrix.size(); ++column) {
                matrix(row, column) = json_.number(fmt::format("{}[{}][{}]", path, row, column), limits);
            }
        }
    }

    void readForces() {
        if (json_.has("matrices")) {
            readMatrix("matrices.forces", rules().attraction, kAnyNumber);
        } else {
            drawMatrix(rules().attraction, -1.0, 1.0, 0);
            import_.notes.emplace_back("the preset has no forces, so they are random");
        }
    }

    void readRadii() {
        if (!json_.has("matrices.minRadius") && !json_.has("matrices.maxRadius")) {
            drawMatrix(rules().rMin, 12.0, 24.0, 1);
            drawMatrix(rules().rMax, 32.0, 64.0, 2);
            import_.notes.emplace_back("the preset has no radii, so they are drawn from Sandbox Science's defaults: "
                                       "12 to 24, and 32 to 64");
            return;
        }
        readMatrix("matrices.minRadius", rules().rMin, kNotNegative);
        readMatrix("matrices.maxRadius", rules().rMax, kNotNegative);
        for (std::size_t row = 0; row < rules().types.size(); ++row) {
            for (std::size_t column = 0; column < rules().types.size(); ++column) {
                if (rules().rMax(row, column) < rules().rMin(row, column)) {
                    json_.refuse(fmt::format("matrices.maxRadius[{}][{}]", row, column),
                                 fmt::format("is {}, but must be at least the pair's minRadius of {}",
                                             rules().rMax(row, column), rules().rMin(row, column)));
                }
                double& range = rules().rMax(row, column); // One that equals its core leaves only the push.
                range = range > rules().rMin(row, column) ? range : range + std::max(range, 1.0) * kLeastTentRange;
            }
        }
    }

    void readColors() {
        const std::size_t colors = json_.has("colors") ? json_.length("colors") : 0;
        const std::size_t types = rules().types.size();
        for (std::size_t type = 0; type < std::min(colors, types); ++type) {
            const std::string path = fmt::format("colors[{}]", type);
            const std::optional<Color> color = parseColor(trimmed(json_.text(path)));
            if (!color) {
                json_.refuse(
                    path, fmt::format("is {}, but must be a colour such as \"#ffb84d\"", inQuotes(json_.text(path))));
            }
            rules().types[type].color = *color;
            rules().types[type].name = fmt::format("species{}", type + 1); // The usual names are those of colours.
        }
        if (colors != types) {
            import_.notes.push_back(fmt::format("the preset has {} colours for {} types, so {}", colors, types,
                                                colors < types ? "the palette fills in" : "the last are not used"));
        }
    }

    void readSettings() {
        constexpr double kUsualParticles = 64'000.0;
        std::string assumed;
        const auto setting = [&](const std::string& key, double usual, Range limits) {
            if (json_.has("settings." + key)) {
                return json_.number("settings." + key, limits);
            }
            assumed += fmt::format("{}{} = {}", assumed.empty() ? "" : ", ", key, usual);
            return usual;
        };
        const double kept = 1.0 - setting("frictionFactor", 0.3, kUnitInterval);
        const double force = setting("forceFactor", 1.0, {0.0, 1e9});
        if (json_.has("settings.numParticles")) {
            json_.whole("settings.numParticles", {0, kMaxParticles});
        }
        const double particles = setting("numParticles", kUsualParticles, kAnyNumber);
        if (!assumed.empty()) {
            import_.notes.push_back("Sandbox Science's defaults are assumed: " + assumed);
        }
        shareCount(rules(), static_cast<std::size_t>(particles));
        const double growth = std::max(0.125, std::sqrt(particles / kUsualParticles));
        rules().width = std::round(1920.0 * growth);
        rules().height = std::round(1080.0 * growth);
        rules().boundary = Boundary::Open;
        import_.scene.view.follow = true;
        rules().dt = 1.0 / 60.0;
        rules().density = 0.04;
        matchVelocityRule(rules(), kept, force * kept);
        import_.notes.push_back(fmt::format("a preset stores neither its world nor its engine, so the 2D GPU engine is "
                                            "assumed, with an open canvas of {} x {}",
                                            rules().width, rules().height));
    }

    void noteUnknownKeys() {
        constexpr auto kKnown = std::to_array<std::string_view>(
            {"v", "meta", "types", "colors", "matrices", "matrices.forces", "matrices.minRadius", "matrices.maxRadius",
             "settings", "settings.species", "settings.numParticles", "settings.frictionFactor",
             "settings.forceFactor"});
        std::string unknown;
        for (const std::string object : {"", "matrices", "settings"}) {
            for (const std::string& path : json_.has(object) ? json_.members(object) : std::vector<std::string>()) {
                if (std::ranges::find(kKnown, path) == kKnown.end()) {
                    unknown += (unknown.empty() ? "" : ", ") + path;
                }
            }
        }
        if (!unknown.empty()) {
            import_.notes.push_back("these keys are not used: " + excerpt(unknown));
        }
    }

    JsonSource json_;
    Import import_;
};

} // namespace

Import readSciencePreset(std::string_view text, std::string_view source) {
    return PresetReader(text, source).read();
}

} // namespace corpuscle
