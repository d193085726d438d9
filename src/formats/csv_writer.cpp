#include "formats/csv_writer.hpp"

#include "model/bodies.hpp"
#include "model/particle_columns.hpp"
#include "step/precise/precise.hpp"
#include "text/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace corpuscle {
namespace {

/// An apostrophe is guarded too, so that taking one off always gives the text back.
bool needsFormulaGuard(std::string_view text) {
    return text.find_first_of("\t\r\n") == 0 || trimmed(text).find_first_of("=+-@'") == 0;
}

// Not fmt::format_to, which clang 18 and later cannot link against the fmt 9 that g++ built.
template <class RowOf>
void writeRowsById(const Particles& particles, std::string text, const TextSink& sink, RowOf rowOf) {
    constexpr std::size_t kPiece = std::size_t{1} << 16U;
    for (const std::uint32_t index : orderById(particles)) {
        text += rowOf(index);
        if (text.size() >= kPiece) {
            sink(text);
            text.clear();
        }
    }
    sink(text);
}

} // namespace

std::string csvCell(std::string_view text) {
    std::string cell = (needsFormulaGuard(text) ? "'" : "") + std::string(text);
    if (cell.find_first_of(",;\t\"\r\n") == std::string::npos && trimmed(cell) == cell) {
        return cell;
    }
    std::string escaped = "\"";
    for (const char letter : cell) {
        escaped.append(letter == '"' ? 2 : 1, letter);
    }
    return escaped + '"';
}

std::string_view withoutFormulaGuard(std::string_view cell) {
    return cell.starts_with('\'') && needsFormulaGuard(cell.substr(1)) ? cell.substr(1) : cell;
}

void writeParticleCsv(const World& world, const TextSink& sink) {
    std::vector<std::string> names(world.rules.types.size());
    std::ranges::transform(world.rules.types, names.begin(), csvCell, &ParticleType::name);
    const bool isAlive = world.rules.lifeCycle.enabled;
    const auto creatureCell = [&](Membership owner) {
        const std::vector<Individual>& living = world.ecosystem.living;
        return owner < living.size() ? fmt::format(",{}", living[owner].id) : ",";
    };
    const bool isDeep = inSpace(world.rules);
    const bool hasNames = !world.names->empty();
    const std::string header = fmt::format("id,type,{},mass{}{}\n", isDeep ? "x,y,z,vx,vy,vz" : "x,y,vx,vy",
                                           isAlive ? ",creature" : "", hasNames ? ",name" : "");
    writeRowsById(world.particles, header, sink, [&](std::size_t index) {
        const Particle p = world.particles.at(index);
        const std::string rest = (isAlive ? creatureCell(world.particles.membership(index)) : "") +
                                 (hasNames ? "," + csvCell(world.nameAt(index)) : "");
        const auto rowOf = [&](auto x, auto y, auto z, auto vx, auto vy, auto vz, auto mass) {
            return isDeep ? fmt::format("{},{},{},{},{},{},{},{},{}{}\n", p.id, names[p.type], x, y, z, vx, vy, vz,
                                        mass, rest)
                          : fmt::format("{},{},{},{},{},{},{}{}\n", p.id, names[p.type], x, y, vx, vy, mass, rest);
        };
        if (keepsAllDigits(world.rules)) {
            const auto [place, velocity, mass] = bodyAt(world.particles, index);
            return rowOf(place.x, place.y, place.z, velocity.x, velocity.y, velocity.z, mass);
        }
        return rowOf(p.x, p.y, p.z, p.vx, p.vy, p.vz, p.mass);
    });
}

void writeForceCsv(const World& world, const Forces& forces, const TextSink& sink) {
    const std::vector<Vec3> exact = keepsAllDigits(world.rules) ? PreciseSolver().forces(world) : std::vector<Vec3>();
    writeRowsById(world.particles, inSpace(world.rules) ? "id,fx,fy,fz\n" : "id,fx,fy\n", sink, [&](std::size_t index) {
        std::string row = std::to_string(world.particles.id[index]);
        for (std::size_t axis = 0; axis < axesOf(world.rules); ++axis) {
            row += exact.empty() ? fmt::format(",{}", (forces.*kForceParts[axis])[index])
                                 : fmt::format(",{}", exact[index].*kAxes[axis]);
        }
        return row + "\n";
    });
}

std::string eventsCsv(const NaturalHistory& history) {
    std::string text = "step,event,family,text\n";
    for (const Event& event : *history.events) {
        text += fmt::format("{},{},{},{}\n", event.step, nameOf(event.kind), event.family,
                            csvCell(describe(history, event)));
    }
    return text;
}

std::string speciesCsv(const NaturalHistory& history) {
    std::string text = "family,name,ancestor,first,last,hunts\n";
    for (const Shared<Species>& species : *history.species) {
        const Species* ancestor = ancestorOf(history, *species);
        text += fmt::format("{},{},{},{},{},{:d}\n", species->family, csvCell(species->name),
                            ancestor != nullptr ? std::to_string(ancestor->family) : "", species->first,
                            species->last != 0 ? std::to_string(species->last) : "", species->hunts);
    }
    return text;
}

std::string matrixClipboardText(const Matrix& matrix) {
    std::string text;
    for (std::size_t row = 0; row < matrix.size(); ++row) {
        for (std::size_t column = 0; column < matrix.size(); ++column) {
            text += fmt::format("{}{}", matrix(row, column), column + 1 < matrix.size() ? '\t' : '\n');
        }
    }
    return text;
}

std::string statsHeader(const std::vector<Measure>& measures) {
    std::string header;
    for (const Measure& measure : measures) {
        header += csvCell(measure.name) + ",";
    }
    header.back() = '\n';
    return header;
}

std::string statsRow(const std::vector<Measure>& measures) {
    std::string row;
    for (const auto& [name, value] : measures) {
        const int digits = name == "time" ? 12 : 6;
        const bool isRounded = name == "time" || name.starts_with("mean_");
        if (value) {
            row += isRounded ? fmt::format("{:.{}g}", *value, digits) : fmt::format("{}", *value);
        }
        row += ',';
    }
    row.back() = '\n';
    return row;
}

} // namespace corpuscle
