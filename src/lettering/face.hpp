#pragma once

#include <ft2build.h>

#include <string_view>
#include FT_FREETYPE_H

namespace corpuscle {

/// A font that FreeType has opened. Its bytes must outlive it.
class Face {
public:
    explicit Face(std::string_view bytes) {
        FT_Init_FreeType(&library_);
        FT_New_Memory_Face(library_, reinterpret_cast<const FT_Byte*>(bytes.data()), static_cast<FT_Long>(bytes.size()),
                           0, &face_);
    }
    Face(const Face&) = delete;
    Face& operator=(const Face&) = delete;
    ~Face() { FT_Done_FreeType(library_); }

    /// Null if the bytes are no font.
    FT_Face get() const { return face_; }

private:
    FT_Library library_ = nullptr;
    FT_Face face_ = nullptr;
};

} // namespace corpuscle
