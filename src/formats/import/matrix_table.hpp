#pragma once

#include "formats/import/spreadsheet.hpp"
#include "formats/import/type_labels.hpp"

#include <corpuscle/rules.hpp>

#include <string>
#include <vector>

namespace corpuscle {

/// A matrix from a spreadsheet or a clipboard.
struct MatrixTable {
    Matrix matrix;
    std::vector<TypeLabel> names; ///< One for each row, or none.
    bool hasBothEdges = false;    ///< Its rows and its columns were both labelled.
    std::vector<std::string> notes;
};

/// Reads a square of numbers, with or without names along its edges, or a list of all its entries.
/// Throws Error with the line, the column and the cell. `source` must outlive the result.
MatrixTable readMatrixTable(Spreadsheet& sheet, std::string_view source);

/// Makes the table the attractions of rules with as many types. If its names are those of the types, they decide the
/// order. If none is, they become the types' names. Throws Error if only some are.
void applyMatrixTable(const MatrixTable& table, Rules& rules);

} // namespace corpuscle
