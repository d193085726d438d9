#include "render/gl.hpp"

#include <corpuscle/error.hpp>

#include <algorithm>
#include <array>
#include <string_view>

namespace corpuscle {

void loadGl(GlFunction (*findFunction)(const char*)) {
#if __has_include(<glad/gl.h>)
    gladLoadGL(findFunction);
#else
    gladLoadGLLoader(reinterpret_cast<GLADloadproc>(findFunction));
#endif
    if (GLAD_GL_VERSION_3_3 == 0) {
        throw Error("the window needs OpenGL 3.3, which this graphics driver does not have");
    }
}

bool isSoftwareRenderer() {
    const std::string_view name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    return std::ranges::any_of(std::array{"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"},
                               [&](const char* word) { return name.find(word) != std::string_view::npos; });
}

int largestPictureSide() {
    GLint side = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &side);
    return side;
}

} // namespace corpuscle
