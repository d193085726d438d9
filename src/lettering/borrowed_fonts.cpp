#include "lettering/borrowed_fonts.hpp"

#include "lettering/face.hpp"
#include "model/failure.hpp"
#include "platform/files.hpp"

#include <algorithm>

#include FT_TRUETYPE_TABLES_H
#include FT_TRUETYPE_TAGS_H

namespace corpuscle {
namespace {

/// As an outline of one of the two kinds that Dear ImGui draws.
bool hasLetter(std::string_view bytes, char32_t letter) {
    const Face face(bytes);
    const auto hasTable = [&](FT_ULong tag) {
        FT_ULong length = 0;
        return FT_Load_Sfnt_Table(face.get(), tag, 0, nullptr, &length) == 0;
    };
    return face.get() != nullptr && (hasTable(TTAG_glyf) || hasTable(TTAG_CFF)) &&
           FT_Get_Char_Index(face.get(), letter) != 0;
}

} // namespace

bool BorrowedFonts::borrow(char32_t letter) {
    if (asked_.find(letter) != std::u32string::npos) {
        return false;
    }
    asked_ += letter;
    for (Font& font : fonts_) {
        if (hasLetter(font.bytes, letter)) {
            font.letters += letter;
            return true;
        }
    }
    for (const std::filesystem::path& file : fontsFor(letter)) {
        std::string bytes;
        if (std::ranges::count(fonts_, file, &Font::file) == 0 &&
            !failureOf([&] { bytes = readFile(file, kMaxFileBytes); }) && hasLetter(bytes, letter)) {
            fonts_.push_back({file, std::move(bytes), {letter}});
            return true;
        }
    }
    return false;
}

} // namespace corpuscle
