#include "render/gl.hpp"

#include <corpuscle/error.hpp>

#include <algorithm>
#include <array>
#include <string_view>

namespace corpuscle {

#ifdef __EMSCRIPTEN__
namespace {

bool hasExtension(std::string_view name) {
    const auto* names = reinterpret_cast<const char*>(glGetString(GL_EXTENSIONS));
    return names != nullptr && std::string_view(names).find(name) != std::string_view::npos;
}

std::string_view rendererName() {
    constexpr GLenum kUnmaskedRenderer = 0x9246; // Most browsers give a stock phrase for GL_RENDERER.
    const GLubyte* name = glGetString(hasExtension("WEBGL_debug_renderer_info") ? kUnmaskedRenderer : GL_RENDERER);
    return name != nullptr ? reinterpret_cast<const char*>(name) : "";
}

} // namespace

bool hasFloatTargets() {
    return hasExtension("EXT_color_buffer_float") || hasExtension("EXT_color_buffer_half_float");
}
#else
namespace {

std::string_view rendererName() {
    return reinterpret_cast<const char*>(glGetString(GL_RENDERER));
}

} // namespace

bool hasFloatTargets() {
    return true;
}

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
#endif

bool isSoftwareRenderer() {
    const std::string_view name = rendererName();
    return std::ranges::any_of(std::array{"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"},
                               [&](const char* word) { return name.find(word) != std::string_view::npos; });
}

int largestPictureSide() {
    GLint side = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &side);
    return side;
}

} // namespace corpuscle
