#include "formats/import/particle_table.hpp"

#include "formats/csv_writer.hpp"
#include "formats/import/number_style.hpp"
#include "model/parameters.hpp"
#include "model/particle_columns.hpp"
#include "model/rounding.hpp"
#include "step/life/life_cycle.hpp"
#include "text/text.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace corpuscle {
namespace {

enum Column : std::uint8_t { kId, kType, kX, kY, kVx, kVy, kMass, kColumnCount };
constexpr std::array<std::string_view, kColumnCount> kColumnNames{"id", "type", "x", "y", "vx", "vy", "mass"};
constexpr std::size_t kAbsent = std::string_view::npos;

/// A heading without its letter case, spacing, comment sign and unit: "# V_x (m/s)" is "vx".
std::string plainHeading(std::string_view cell) {
    if (const std::size_t unit = cell.find_first_of("(["); unit > 0 && (cell.ends_with(')') || cell.ends_with(']'))) {
        cell = cell.substr(0, unit);
    }
    std::string heading = lowercase(trimmed(cell));
    std::erase_if(heading,
                  [](char letter) { return letter == ' ' || letter == '_' || letter == '#' || letter == '\n'; });
    return heading;
}

bool isParticleHeader(const RowReader& rows) {
    const auto has = [&](Column column) {
        return std::ranges::find(rows.cells(), kColumnNames[column], plainHeading) != rows.cells().end();
    };
    return has(kX) && has(kY);
}

/// A reader that stands on the header. Spaces are tried last, because a title such as "x and y" has them too.
std::optional<RowReader> findHeader(std::string_view text, std::string_view source) {
    constexpr int kMostTitleRows = 100;
    for (const char delimiter : kDelimiters) {
        RowReader rows(text, source, delimiter);
        try {
            for (int row = 0; row <= kMostTitleRows && rows.next(); ++row) {
                if (isParticleHeader(rows)) {
                    return rows;
                }
            }
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): this is not the text's delimiter.
        }
    }
    return std::nullopt;
}

class TableReader {
public:
    TableReader(RowReader header, std::string_view typeColumn) : rows_(std::move(header)), style_(rows_.delimiter()) {
        columns_.fill(kAbsent);
        const bool isComment = rows_.delimiter() == ' ' && rows_.cells().front() == "#";
        header_.assign(rows_.cells().begin() + (isComment ? 1 : 0),
                       rows_.cells().begin() + static_cast<std::ptrdiff_t>(rows_.width()));
        auto names = kColumnNames;
        names[kType] = typeColumn;
        std::string ignored;
        for (std::size_t index = 0; index < header_.size(); ++index) {
            const auto column =
                static_cast<std::size_t>(std::ranges::find(names, plainHeading(header_[index])) - names.begin());
            if (column == kColumnCount) {
                ignored += header_[index].empty() ? "" : (ignored.empty() ? "" : ", ") + header_[index];
            } else if (columns_.at(column) == kAbsent) {
                columns_.at(column) = index;
            } else {
                rows_.place(index).refuse(fmt::format("{} is the second column for {}: remove or rename one",
                                                      inQuotes(header_[index]), names.at(column)));
            }
        }
        if (!ignored.empty()) {
            table_.notes.push_back("these columns are not used: " + excerpt(ignored));
        }
    }

    ParticleTable read(std::size_t mostRows) {
        survey(mostRows > kMaxParticles);
        std::vector<std::size_t> lines;
        while (rows_.next()) {
            if (!isRepeatedHeader()) {
                checkWidth();
                table_.particles.add(readParticle());
                lines.push_back(rows_.place(0).line);
            }
        }
        checkIds(lines);
        style_.addNotes(table_.notes);
        if (emptyCells_ > 0) {
            table_.notes.push_back(
                fmt::format("{} empty cells are read as no velocity, or as the type's mass", emptyCells_));
        }
        return std::move(table_);
    }

private:
    /// Looks ahead for the decimal mark, and counts the rows if there may be too many.
    void survey(bool mustCount) {
        RowReader ahead = rows_;
        for (std::size_t count = 1; (mustCount || !style_.isSettled()) && ahead.next(); ++count) {
            if (count > kMaxParticles) {
                ahead.place(0).refuse(
                    fmt::format("the table has more rows than the limit of {} particles", kMaxParticles));
            }
            for (const Column column : {kX, kY, kVx, kVy, kMass}) {
                if (columns_[column] < ahead.cells().size()) {
                    style_.observe(ahead.cells()[columns_[column]], ahead.place(columns_[column]));
                }
            }
        }
    }

    /// As where two tables were joined.
    bool isRepeatedHeader() const {
        return rows_.width() == header_.size() && std::equal(header_.begin(), header_.end(), rows_.cells().begin());
    }

    void checkWidth() const {
        if (const std::size_t width = rows_.width(); width > header_.size()) {
            rows_.place(width - 1).refuse(fmt::format(
                "{} is past the header's {} columns{}", inQuotes(rows_.cells()[width - 1]), header_.size(),
                rows_.delimiter() == ',' ? ": put a cell in quotes if it has a comma, a decimal comma too" : ""));
        }
        for (const std::size_t index : columns_) {
            if (const std::size_t count = rows_.cells().size(); index != kAbsent && index >= count) {
                rows_.place(count - 1).refuse(fmt::format("the row ends at {}, before the column {}",
                                                          inQuotes(rows_.cells().back()), inQuotes(header_[index])));
            }
        }
    }

    bool has(Column column) const { return columns_[column] != kAbsent; }
    std::string_view cell(Column column) const { return rows_.cells()[columns_[column]]; }
    CellPlace place(Column column) const { return rows_.place(columns_[column]); }
    float real(Column column) { return style_.readReal<float>(cell(column), place(column), kColumnNames[column]); }

    float realOrZero(Column column) {
        emptyCells_ += has(column) && cell(column).empty() ? 1 : 0;
        return has(column) && !cell(column).empty() ? real(column) : 0.0F;
    }

    TypeIndex readLabel() {
        const std::string_view text = withoutFormulaGuard(cell(kType));
        const auto found = std::ranges::find(table_.labels, text, &TypeLabel::text);
        const auto index = static_cast<std::size_t>(found - table_.labels.begin());
        if (found == table_.labels.end()) {
            if (text.empty()) {
                place(kType).refuse("type is empty, but must be a type's name or an index from 0");
            }
            if (index > std::numeric_limits<TypeIndex>::max()) { // Each type may be spelled in several ways.
                place(kType).refuse(fmt::format("type {} is past the limit of {} types", inQuotes(text), kMaxTypes));
            }
            table_.labels.push_back({std::string(text), place(kType)});
        }
        return static_cast<TypeIndex>(index);
    }

    Particle readParticle() {
        const Particle particle{.id =
                                    has(kId) ? style_.readWhole(cell(kId), place(kId), "id") : table_.particles.size(),
                                .type = has(kType) ? readLabel() : TypeIndex{0},
                                .x = real(kX),
                                .y = real(kY),
                                .vx = realOrZero(kVx),
                                .vy = realOrZero(kVy),
                                .mass = realOrZero(kMass)};
        if (has(kMass) && !cell(kMass).empty() && !kPositive.contains(particle.mass)) {
            place(kMass).refuse(fmt::format("mass is {}, but must be above 0", inQuotes(cell(kMass))));
        }
        if (particle.id > kMaxSeed) { // That leaves room for the ids of all later particles.
            place(kId).refuse(fmt::format("id is {}, but the limit is {}", particle.id, kMaxSeed));
        }
        return particle;
    }

    void checkIds(const std::vector<std::size_t>& lines) const {
        const std::vector<ParticleId>& ids = table_.particles.id;
        if (std::ranges::adjacent_find(ids, std::greater_equal()) == ids.end()) {
            return;
        }
        const std::vector<std::uint32_t> order = orderById(table_.particles);
        const auto twin = std::ranges::adjacent_find(order, {}, [&](std::uint32_t index) { return ids[index]; });
        if (twin != order.end()) {
            CellPlace later = place(kId);
            later.line = std::max(lines[twin[0]], lines[twin[1]]);
            later.refuse(fmt::format("id is {} as on line {}, but each particle needs its own", ids[*twin],
                                     std::min(lines[twin[0]], lines[twin[1]])));
        }
    }

    RowReader rows_;
    NumberStyle style_;
    std::vector<std::string> header_;
    std::array<std::size_t, kColumnCount> columns_{};
    std::size_t emptyCells_ = 0;
    ParticleTable table_;
};

} // namespace

bool hasParticleHeader(std::string_view text) {
    return findHeader(text, "").has_value();
}

ParticleTable readParticleTable(std::string_view text, std::string_view source, std::string_view typeColumn) {
    std::optional<RowReader> header = findHeader(text, source);
    if (!header) {
        const std::string_view start = trimmed(text);
        throw Error(start.empty() ? fmt::format("{}: the file is empty", source)
                                  : fmt::format("{}, line 1: a table of particles needs a header with the columns x "
                                                "and y, but this begins with {}",
                                                source, inQuotes(start.substr(0, start.find_first_of("\r\n")))));
    }
    const auto lineEnds = std::max(std::ranges::count(text, '\n'), std::ranges::count(text, '\r'));
    return TableReader(std::move(*header), typeColumn).read(static_cast<std::size_t>(lineEnds));
}

std::vector<std::string> placeParticles(ParticleTable table, World& world) {
    const Rules& rules = world.rules;
    const std::vector<TypeIndex> types = resolveLabels(rules, table.labels);
    Particles& particles = world.particles = std::move(table.particles);
    clearLife(world);
    world.nextId = particles.empty() ? 0 : std::ranges::max(particles.id) + 1;
    std::size_t outside = 0;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        particles.type[i] = types.empty() ? 0 : types[particles.type[i]];
        if (particles.mass[i] == 0.0F) {
            particles.mass[i] = representableMass(rules.types[particles.type[i]].mass);
        }
        outside += std::abs(particles.x[i]) > rules.width / 2 || std::abs(particles.y[i]) > rules.height / 2 ? 1 : 0;
    }
    if (outside > 0 && (rules.boundary == Boundary::Bounce || rules.boundary == Boundary::Wrap)) {
        table.notes.push_back(fmt::format("{} of the particles lie outside the world of {} x {} around the origin, "
                                          "and the first step brings them in",
                                          outside, rules.width, rules.height));
    }
    return std::move(table.notes);
}

} // namespace corpuscle
