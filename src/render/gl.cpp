#include "render/gl.hpp"

#include <corpuscle/error.hpp>

#ifdef __EMSCRIPTEN__
#include <emscripten/html5.h>
#endif

#include <algorithm>
#include <array>
#include <string_view>

namespace corpuscle {

#ifdef __EMSCRIPTEN__
namespace {

/// False if the browser does not have it.
bool enableExtension(const char* name) {
    return emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(), name) != 0;
}

std::string_view rendererName() {
    constexpr GLenum kUnmaskedRenderer = 0x9246; // Most browsers give a stock phrase for GL_RENDERER.
    const GLubyte* name = glGetString(enableExtension("WEBGL_debug_renderer_info") ? kUnmaskedRenderer : GL_RENDERER);
    return name != nullptr ? reinterpret_cast<const char*>(name) : "";
}

} // namespace

bool hasFloatTargets() {
    return enableExtension("EXT_color_buffer_float") || enableExtension("EXT_color_buffer_half_float");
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

bool isInstancingSlow() {
    return rendererName().find("SwiftShader") != std::string_view::npos;
}

int largestPictureSide() {
    GLint side = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &side);
    return side;
}

} // namespace corpuscle
