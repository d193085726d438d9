#include "formats/import/particle_table.hpp"

#include "formats/csv_writer.hpp"
#include "formats/import/elements.hpp"
#include "formats/import/horizons.hpp"
#include "formats/import/number_style.hpp"
#include "formats/import/table_layout.hpp"
#include "formats/import/unit_systems.hpp"
#include "model/bodies.hpp"
#include "model/failure.hpp"
#include "model/needs.hpp"
#include "model/parameters.hpp"
#include "model/particle_columns.hpp"
#include "model/rounding.hpp"
#include "step/life/life_cycle.hpp"
#include "text/numbers.hpp"
#include "text/text.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <cmath>

namespace corpuscle {
namespace {

constexpr std::size_t kAbsent = std::string_view::npos;

constexpr double kMassOfType = -1.0;

/// Whether a number lies halfway between two of single precision, where rounding twice may go the wrong way.
bool isTie(double value) {
    return (std::bit_cast<std::uint64_t>(value) & 0x1fffffffU) == 0x10000000U;
}

std::string_view withoutRemark(std::string_view cell) {
    return cell.find('#') == std::string_view::npos ? cell : trimmed(cell.substr(0, cell.find(" #")));
}

/// Whether a cell is what a spreadsheet's row of sums or means is called, such as "Total" or "Sum of all:".
bool isSummaryLabel(std::string_view cell) {
    constexpr auto kWords = std::to_array<std::string_view>({"total", "totals", "subtotal", "sum", "sums", "average",
                                                             "avg", "mean", "summe", "gesamt", "somme", "suma", "soma",
                                                             "totale", "totaal", "\u03a3", "\u2211"});
    const std::string label = lowercase(cell.substr(0, 15));
    const std::string_view rest = std::string_view(label).substr(label.starts_with("grand ") ? 6 : 0);
    return std::ranges::count(kWords, rest.substr(0, rest.find_first_of(" :"))) > 0;
}

class TableReader {
public:
    TableReader(TableLayout layout, std::span<const ParticleType> types, std::string_view typeColumn)
        : layout_(std::move(layout)), types_(types), style_(rows_.delimiter()) {
        table_.source = rows_.place(0).source;
        columns_.fill(kAbsent);
        std::vector<Heading> headings(header_.size());
        std::ranges::transform(header_, headings.begin(),
                               [&](const std::string& cell) { return readHeading(cell, typeColumn); });
        for (std::size_t column = 0; column < kColumnCount; ++column) {
            chooseColumn(static_cast<Column>(column), headings);
        }
        chooseMassOfUnknownUnit();
        std::string ignored;
        for (std::size_t index = 0; index < header_.size(); ++index) {
            if (std::ranges::count(columns_, index) == 0 && !header_[index].empty()) {
                ignored += (ignored.empty() ? "" : ", ") + header_[index];
            }
        }
        if (!ignored.empty()) {
            table_.notes.push_back("these columns are not used: " + excerpt(ignored));
        }
        if (layout_.isBare) {
            table_.notes.push_back(
                fmt::format("there is no header, so the columns are taken to be {}", fmt::join(header_, ", ")));
        }
    }

    ParticleTable read(std::size_t mostRows) {
        survey(mostRows > kMaxParticles);
        std::vector<std::size_t> lines;
        const std::function isRow = [this](std::string_view line) { return claimOrNote(line); };
        while (lines.size() != layout_.count && layout_.next(isRow)) {
            if (isRepeatedHeader()) {
                continue;
            }
            if (isSummary()) {
                summaries_.push_back(rows_.place(0).line);
            } else {
                checkWidth();
                readParticle();
                lines.push_back(rows_.place(0).line);
            }
        }
        checkCount();
        checkIds(lines);
        if (layout_.elements) {
            placeByElements(*layout_.elements, lines, table_);
        }
        Particles& all = table_.particles;
        const auto isFlat = [](const ExactDepth& one) { return one == ExactDepth{}; };
        if (std::ranges::all_of(all.exactDepth, isFlat)) {
            fitDepth(Rules{}, all);
        }
        if (!summaries_.empty()) {
            table_.notes.push_back(fmt::format("the sums on line {} are passed over",
                                               excerpt(fmt::format("{}", fmt::join(summaries_, ", ")))));
        }
        if (!commentedRows_.empty()) {
            table_.notes.push_back("rows that begin like a comment are passed over: " + excerpt(commentedRows_));
        }
        style_.addNotes(table_.notes);
        if (emptyCells_ > 0) {
            table_.notes.push_back(
                fmt::format("{} empty cells are read as no velocity, or as no mass of their own", emptyCells_));
        }
        return std::move(table_);
    }

private:
    /// Our own name for a column outranks other spellings, and of two of those, neither is trusted.
    void chooseColumn(Column column, const std::vector<Heading>& headings) {
        const auto isOwn = [&](const Heading& heading) { return heading.column == column && heading.isOwnName; };
        const bool hasOwn = std::ranges::any_of(headings, isOwn);
        const bool isNeeded = hasOwn || column == kX || column == kY;
        for (std::size_t index = 0; index < headings.size(); ++index) {
            if (headings[index].column != column || headings[index].isOwnName != hasOwn ||
                (!isNeeded && column != kName && !holdsNumbers(index))) {
                continue;
            }
            if (has(column) && isNeeded) {
                CellPlace{rows_.place(0).source, layout_.headerLine, index}.refuse(
                    fmt::format("{} is the second column for {}: remove or rename one", inQuotes(header_[index]),
                                kColumnNames[column]));
            }
            if (has(column) && column != kName) {
                table_.notes.push_back(fmt::format("{} and {} could both be {}: rename one to that",
                                                   inQuotes(header_[columns_[column]]), inQuotes(header_[index]),
                                                   kColumnNames[column]));
                columns_[column] = kAbsent;
                table_.headings[column] = {};
                return;
            }
            if (!has(column)) {
                columns_[column] = index;
                table_.headings[column] = headings[index];
            }
        }
    }

    /// Such as "mass_slug", whose unit would otherwise cost the table its masses.
    void chooseMassOfUnknownUnit() {
        const auto isMass = [](const std::string& cell) {
            return lowercase(cell).starts_with("mass") || readHeading(cell).column == kMass;
        };
        const auto found = std::ranges::find_if(header_, isMass);
        const auto index = static_cast<std::size_t>(found - header_.begin());
        if (!has(kMass) && std::ranges::count_if(header_, isMass) == 1 && found->find_first_of(" _/") == 4 &&
            holdsNumbers(index)) {
            columns_[kMass] = index;
            table_.headings[kMass] = {.column = kMass, .unitText = found->substr(5)};
        }
    }

    /// Whether a line that begins like a comment is a particle. If it only has the form of one, it gets a note.
    bool claimOrNote(std::string_view line) {
        const std::size_t signs = std::min(line.find_first_not_of("#%/ "), line.size());
        RowReader row(line.substr(signs), "", rows_.delimiter());
        const auto isNumber = [&](Column column) {
            return columns_[column] < row.width() && looksLikeNumber(row.cells()[columns_[column]]);
        };
        const std::string_view first = trimmed(line.substr(0, line.find(rows_.delimiter(), signs)));
        if (columns_[kType] == 0 && (std::ranges::count(types_, first, &ParticleType::name) > 0 || parseColor(first))) {
            return true;
        }
        if (failureOf([&] { row.next(); }) || !isNumber(kX) || !isNumber(kY)) {
            return false;
        }
        const bool beginsWithName = std::ranges::count(std::span(columns_).first(kName), 0) == 0;
        if (beginsWithName && signs == 1 && line[0] == '#' && line[1] >= '0' && line[1] <= '9') {
            return true;
        }
        commentedRows_ += fmt::format("{}{}", commentedRows_.empty() ? "" : ", ", first);
        return false;
    }

    /// Whether the row sums up the table: by its label, or by numbers that are the sums of those above.
    bool isSummary() {
        const auto isLabel = [&](std::size_t index) {
            return index < rows_.width() && isSummaryLabel(rows_.cells()[index]);
        };
        if (isLabel(columns_[kName]) || (columns_[kType] != 0 && isLabel(0))) {
            return true;
        }
        std::size_t matches = 0; // Other than 0.
        bool matchesMass = false;
        bool isPlaced = false;
        for (const Column column : kNumberColumns) {
            if (columns_[column] >= rows_.width() || cell(column).empty()) {
                continue;
            }
            const auto value =
                style_.readReal<double>(withoutRemark(cell(column)), place(column), kColumnNames[column]);
            if (std::abs(value - sums_[column]) > 0.005 * std::abs(value) + 1e-9 * sizes_[column]) {
                return false;
            }
            matches += value != 0.0 ? 1 : 0;
            matchesMass = matchesMass || (column == kMass && value != 0.0);
            isPlaced = isPlaced || column == kX || column == kY;
        }
        const bool isTelling = matches >= 3 && matchesMass && table_.particles.size() > 1;
        return matches > 0 && (isTelling || (!isPlaced && !layout_.elements) ||
                               (isLabel(columns_[kType]) && table_.particles.size() > 1));
    }

    /// Whether one of the first rows has a number there. A column of words under "m" is no mass.
    bool holdsNumbers(std::size_t index) const {
        TableLayout ahead = layout_;
        for (int row = 0; row < 20 && ahead.next(); ++row) {
            if (index < ahead.rows.cells().size() && looksLikeNumber(withoutRemark(ahead.rows.cells()[index]))) {
                return true;
            }
        }
        return false;
    }

    /// Looks ahead for the decimal mark, and counts the rows if there may be too many.
    void survey(bool mustCount) {
        TableLayout layout = layout_;
        const RowReader& ahead = layout.rows;
        for (std::size_t count = 1;
             (mustCount || !style_.isSettled()) && count <= layout.count.value_or(count) && layout.next(); ++count) {
            if (count > kMaxParticles) {
                ahead.place(0).refuse(
                    fmt::format("the table has more rows than the limit of {} particles", kMaxParticles));
            }
            for (const Column column : kNumberColumns) {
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
        if (const std::size_t width = rows_.width();
            width > header_.size() && !isComment(rows_.cells()[header_.size()])) {
            rows_.place(width - 1).refuse(fmt::format(
                "{} is past the header's {} columns{}", inQuotes(rows_.cells()[width - 1]), header_.size(),
                rows_.delimiter() == ',' ? ": put a cell in quotes if it has a comma, a decimal comma too" : ""));
        }
        for (const std::size_t index : std::span(columns_).first(kName)) {
            if (const std::size_t count = rows_.cells().size();
                index != kAbsent && index >= count && !layout_.elements) {
                rows_.place(count - 1).refuse(fmt::format("the row ends at {}, before the column {}",
                                                          inQuotes(rows_.cells().back()), inQuotes(header_[index])));
            }
        }
    }

    bool has(Column column) const { return columns_[column] != kAbsent; }
    std::string_view cell(Column column) const { return rows_.cells()[columns_[column]]; }
    CellPlace place(Column column) const { return rows_.place(columns_[column]); }
    /// Puts the number into the last particle, in both precisions.
    void readNumber(Column column, std::vector<float>& rounded, double& exact) {
        const bool isOptional = (column != kX && column != kY) || layout_.elements;
        if (isOptional && (columns_[column] >= rows_.cells().size() || cell(column).empty())) {
            emptyCells_ += has(column) && !layout_.elements ? 1 : 0;
            exact = column == kMass ? kMassOfType : 0.0;
            rounded.back() = representable(exact);
            return;
        }
        const std::string_view text = withoutRemark(cell(column));
        const auto single = [&] { return style_.readReal<float>(text, place(column), kColumnNames[column]); };
        exact = style_.readReal<double>(text, place(column), kColumnNames[column]);
        sums_[column] += exact;
        sizes_[column] += std::abs(exact);
        const bool fits = kAnyNumber.contains(exact);
        rounded.back() = fits && isTie(exact) ? single() : representable(exact);
        if (!fits && !table_.needsPrecision) {
            table_.needsPrecision = failureOf(single);
        }
        if (column == kMass && exact != 0.0 && exact < kSmallestPositive) {
            place(kMass).refuse(fmt::format("mass is {}, but must be above {}, or 0 for a test particle",
                                            inQuotes(cell(kMass)), exact < 0.0 ? "0" : "1.2e-38"));
        }
        if (column == kMass && exact == 0.0 && !table_.needsGravityAlone) {
            table_.needsGravityAlone = failureOf([&] {
                place(kMass).refuse(fmt::format("mass is {}, but must be above 0 unless interaction.law is none",
                                                inQuotes(cell(kMass))));
            });
        }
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

    void readParticle() {
        Particles& all = table_.particles;
        const ParticleId id = has(kId) ? style_.readWhole(cell(kId), place(kId), "id") : all.size();
        if (id > kMaxSeed) { // That leaves room for the ids of all later particles.
            place(kId).refuse(fmt::format("id is {}, but the limit is {}", id, kMaxSeed));
        }
        all.add({.id = id, .type = has(kType) ? readLabel() : TypeIndex{0}});
        all.exact.resize(all.size());
        ExactValues& exact = all.exact.back();
        readNumber(kX, all.x, exact.x);
        readNumber(kY, all.y, exact.y);
        readNumber(kVx, all.vx, exact.vx);
        readNumber(kVy, all.vy, exact.vy);
        readNumber(kMass, all.mass, exact.mass);
        if (has(kZ) || has(kVz) || layout_.elements) {
            all.z.resize(all.size());
            all.vz.resize(all.size());
            all.exactDepth.resize(all.size());
            readNumber(kZ, all.z, all.exactDepth.back().z);
            readNumber(kVz, all.vz, all.exactDepth.back().vz);
        }
        if (has(kName) && all.size() <= kMaxPreciseBodies) {
            const std::string_view name = columns_[kName] < rows_.width() ? withoutFormulaGuard(cell(kName)) : "";
            // Princeton's files name a picture of each body.
            const bool isPicture =
                layout_.isBare && (name.ends_with(".gif") || name.ends_with(".png") || name.ends_with(".jpg"));
            table_.names.emplace_back(isPicture ? name.substr(0, name.rfind('.')) : name);
        }
    }

    void checkCount() {
        const std::size_t found = table_.particles.size();
        const auto goesOn = [&] {
            return layout_.next() && rows_.width() >= 2 && looksLikeNumber(rows_.cells()[0]) &&
                   looksLikeNumber(rows_.cells()[1]);
        };
        bool hasMore = false; // The words after the rows need not be a table.
        if (layout_.count && (found < *layout_.count || (!failureOf([&] { hasMore = goesOn(); }) && hasMore))) {
            rows_.place(0).refuse(fmt::format("the file begins with a count of {} bodies, but has {}", *layout_.count,
                                              hasMore ? "more" : std::to_string(found)));
        }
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

    TableLayout layout_;
    const RowReader& rows_ = layout_.rows;
    const std::vector<std::string>& header_ = layout_.header;
    std::span<const ParticleType> types_;
    NumberStyle style_;
    std::array<double, kColumnCount> sums_{};  ///< Of the rows so far.
    std::array<double, kColumnCount> sizes_{}; ///< The same without their signs.
    std::vector<std::size_t> summaries_;       ///< Their lines.
    std::string commentedRows_;
    std::array<std::size_t, kColumnCount> columns_{};
    std::size_t emptyCells_ = 0;
    ParticleTable table_;
};

} // namespace

bool hasParticleHeader(std::string_view text) {
    return isFromHorizons(text) || findLayout(text, "").has_value();
}

ParticleTable readParticleTable(std::string_view text, std::string_view source, std::span<const ParticleType> types,
                                std::string_view typeColumn) {
    if (isFromHorizons(text)) {
        const auto [rows, note] = tableOfHorizons(text, source);
        ParticleTable table = readParticleTable(rows, source);
        table.notes.push_back(note);
        return table;
    }
    std::optional<TableLayout> layout = findLayout(text, source);
    const auto lineEnds = std::max(std::ranges::count(text, '\n'), std::ranges::count(text, '\r'));
    return TableReader(layout ? std::move(*layout) : assumeLayout(text, source), types, typeColumn)
        .read(static_cast<std::size_t>(lineEnds));
}

Shared<BodyNames> ownNames(std::span<const std::string> rows, const World& world) {
    Shared<BodyNames> shared;
    BodyNames& names = shared.edit();
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (!trimmed(rows[row]).empty() && rows[row] != world.rules.types[world.particles.type[row]].name) {
            names[world.particles.id[row]] = rows[row];
        }
    }
    return shared;
}

std::vector<std::string> placeParticles(ParticleTable table, World& world) {
    Rules& rules = world.rules;
    convertUnits(table, rules.g);
    if (!table.particles.z.empty() && !inSpace(rules)) {
        if (const Need* need = unmetNeed(Feature::Space, rules)) {
            throw Error(fmt::format("{}: the table has a z, but {}: take that column out, or set {}", table.source,
                                    need->reason, need->remedy));
        }
        const auto [lowest, highest] = std::ranges::minmax(table.particles.z);
        rules.depth = kPositive.clamp(std::max({std::min(rules.width, rules.height), -2.1 * lowest, 2.1 * highest}));
        table.notes.push_back(
            fmt::format("the table has a z, so the world is now in space, with a depth of {:.4g}", rules.depth));
    }
    if (table.needsPrecision && !keepsAllDigits(rules)) {
        throw Error(*table.needsPrecision + ": use larger units, or set solver.method to precise");
    }
    if (table.needsGravityAlone && rules.law != Law::None) {
        throw Error(*table.needsGravityAlone);
    }
    const std::vector<TypeIndex> types = resolveLabels(rules, table.labels);
    Particles& particles = world.particles = std::move(table.particles);
    clearLife(world);
    world.nextId = particles.empty() ? 0 : std::ranges::max(particles.id) + 1;

    for (std::size_t i = 0; i < particles.size(); ++i) {
        particles.type[i] = types.empty() ? 0 : types[particles.type[i]];
        if (particles.mass[i] < 0.0F) {
            particles.exact[i].mass = rules.types[particles.type[i]].mass;
            particles.mass[i] = representableMass(particles.exact[i].mass);
        }
    }
    world.names = ownNames(table.names, world);
    return std::move(table.notes);
}

} // namespace corpuscle
