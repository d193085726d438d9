#include "formats/import/row_reader.hpp"

#include "text/text.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace corpuscle {

void CellPlace::refuse(std::string_view reason) const {
    throw Error(fmt::format("{}, line {}, column {}: {}", source, line, column + 1, reason));
}

bool RowReader::next() {
    while (!text_.empty()) {
        readRow();
        if (width() > 0) {
            return true;
        }
    }
    return false;
}

std::optional<std::string_view> RowReader::nextLine() const {
    std::size_t length = 0;
    while (length < text_.size() && text_[length] != '\n' && text_[length] != '\r') {
        ++length;
    }
    return text_.empty() ? std::nullopt : std::optional(text_.substr(0, length));
}

void RowReader::skipLine() {
    text_.remove_prefix(nextLine().value_or("").size());
    endLine();
}

void RowReader::endLine() {
    text_.remove_prefix(text_.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text_.size()));
    ++line_;
}

std::size_t RowReader::width() const {
    std::size_t count = cells_.size();
    while (count > 0 && cells_[count - 1].empty()) {
        --count;
    }
    return count;
}

bool RowReader::endsCell(char letter) const {
    return letter == delimiter_ || letter == '\n' || letter == '\r' || (delimiter_ == ' ' && letter == '\t');
}

void RowReader::skipBlanks() {
    while (text_.starts_with(' ') || (text_.starts_with('\t') && delimiter_ != '\t')) {
        text_.remove_prefix(1);
    }
}

void RowReader::readRow() {
    constexpr std::size_t kMostColumns = 16384; // As in a spreadsheet.
    cells_.clear();
    unescaped_.clear();
    rowLine_ = line_;
    for (bool isLast = false; !isLast;) {
        if (cells_.size() == kMostColumns) {
            place(cells_.size()).refuse(fmt::format("the limit is {} columns", kMostColumns));
        }
        cells_.push_back(readCell());
        isLast = text_.empty() || text_.front() == '\n' || text_.front() == '\r';
        text_.remove_prefix(isLast ? 0 : 1);
    }
    endLine();
}

std::string_view RowReader::readCell() {
    skipBlanks();
    if (text_.starts_with('"')) {
        return readQuotedCell();
    }
    std::size_t length = 0;
    while (length < text_.size() && !endsCell(text_[length])) {
        ++length;
    }
    const std::string_view cell = text_.substr(0, length);
    text_.remove_prefix(length);
    return trimmed(cell);
}

std::string_view RowReader::readQuotedCell() {
    const std::string_view whole = text_;
    std::size_t end = text_.find('"', 1);
    while (end != std::string_view::npos && text_.substr(end).starts_with("\"\"")) {
        end = text_.find('"', end + 2);
    }
    if (end == std::string_view::npos) {
        place(cells_.size()).refuse(fmt::format("the quote that begins {} is never closed", excerpt(whole)));
    }
    const std::string_view cell = text_.substr(1, end - 1);
    line_ += static_cast<std::size_t>(std::ranges::count(cell, '\n'));
    text_.remove_prefix(end + 1);
    if (delimiter_ != ' ') {
        skipBlanks();
    }
    if (!text_.empty() && !endsCell(text_.front())) {
        // The quotes were only part of the cell, as in a title: "Worm", first run.
        const auto rest = static_cast<std::size_t>(
            std::ranges::find_if(text_, [&](char letter) { return endsCell(letter); }) - text_.begin());
        text_.remove_prefix(rest);
        return trimmed(whole.substr(0, whole.size() - text_.size()));
    }
    if (cell.find('"') == std::string_view::npos) {
        return cell;
    }
    std::string& plain = unescaped_.emplace_back();
    for (std::size_t index = 0; index < cell.size(); index += cell[index] == '"' ? 2 : 1) {
        plain += cell[index];
    }
    return plain;
}

} // namespace corpuscle
