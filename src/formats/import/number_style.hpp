#pragma once

#include "formats/import/row_reader.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace corpuscle {

/// How one table writes its numbers. "1,234" alone could be either of two, so the table as a whole decides.
class NumberStyle {
public:
    explicit NumberStyle(char delimiter) : delimiter_(delimiter) {}

    /// Learns the decimal mark from a cell that can be read in only one way. Show it cells until it is settled.
    void observe(std::string_view cell, const CellPlace& place);
    bool isSettled() const { return mark_ != '\0'; }

    /// Each throws Error if the cell is no such number, or could be two. `what` names the value in the message.
    template <class Real>
    Real readReal(std::string_view cell, const CellPlace& place, std::string_view what);
    std::uint64_t readWhole(std::string_view cell, const CellPlace& place, std::string_view what);

    /// Adds a line if a cell that could be two numbers was read with thousands.
    void addNotes(std::vector<std::string>& notes) const;

private:
    std::string plainForm(std::string_view cell, const CellPlace& place, std::string_view what);

    char delimiter_;
    char mark_ = '\0';
    std::size_t markLine_ = 0;
    std::string note_;
};

/// Whether the cell is a number in any table's style.
bool looksLikeNumber(std::string_view cell);

} // namespace corpuscle
