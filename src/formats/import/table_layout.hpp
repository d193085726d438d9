#pragma once

#include "formats/import/elements.hpp"
#include "formats/import/row_reader.hpp"

#include <corpuscle/rules.hpp>

#include <functional>

namespace corpuscle {

inline bool isComment(std::string_view text) {
    return text.starts_with('#') || text.starts_with('%') || text.starts_with("//");
}

/// Where the rows of a table of particles are in a text, and what their columns are called.
struct TableLayout {
    RowReader rows; ///< It stands before the first.
    std::vector<std::string> header;
    std::size_t headerLine = 1;
    bool isBare = false;              ///< The text has no header, so this one is assumed.
    std::optional<std::size_t> count; ///< The number of rows, if the text states it.
    std::optional<Elements> elements; ///< If the rows are orbits. The header then has them in the places of x to vz.

    /// Moves `rows` to the next particle, past rules, markers, and comments other than those that `isRow` claims.
    bool next(const std::function<bool(std::string_view line)>& isRow = {});
};

/// By a header with the columns x and y, or by the count with which a file of Princeton's course begins.
std::optional<TableLayout> findLayout(std::string_view text, std::string_view source);

/// For a text that is known to be particles. Throws Error if their columns cannot be told.
TableLayout assumeLayout(std::string_view text, std::string_view source);

} // namespace corpuscle
