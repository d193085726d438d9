#pragma once

#include <filesystem>
#include <list>
#include <string>

namespace corpuscle {

/// The system's fonts for letters that the built-in one lacks.
class BorrowedFonts {
public:
    struct Font {
        std::filesystem::path file;
        std::string bytes;
        std::u32string letters; ///< Those that are taken from it.
    };

    /// Returns whether a font was found for a letter that was not asked for before.
    bool borrow(char32_t letter);

    const std::list<Font>& fonts() const { return fonts_; }

private:
    std::list<Font> fonts_;
    std::u32string asked_;
};

} // namespace corpuscle
