#include "render/program.hpp"

#include "platform/embedded_file.hpp"

#include <corpuscle/error.hpp>

#include <algorithm>
#include <array>
#include <string>

namespace corpuscle {

std::span<const EmbeddedFile> shaderFiles();

namespace {

using DriverLog = std::array<char, 2048>;

std::string sourceOf(std::string_view file) {
    return std::string(std::ranges::find(shaderFiles(), file, &EmbeddedFile::name)->content);
}

void attachShader(GLuint program, GLenum stage, std::string_view file) {
    const bool drawsDots = file == "dot.vert" || file == "particle.vert";
    const std::string source = kShaderHeader + sourceOf("light.glsl") + (drawsDots ? sourceOf("capsule.glsl") : "") +
                               "#line 1\n" + sourceOf(file);
    const char* text = source.c_str();
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    GLint isCompiled = 0;
    DriverLog log{};
    glGetShaderiv(shader, GL_COMPILE_STATUS, &isCompiled);
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    glAttachShader(program, shader);
    glDeleteShader(shader);
    if (isCompiled == 0) {
        throw Error("the graphics driver cannot compile " + std::string(file) + ": " + log.data());
    }
}

} // namespace

Program::Program(std::string_view vertexFile, std::string_view fragmentFile) : id_(glCreateProgram()) {
    attachShader(id_, GL_VERTEX_SHADER, vertexFile);
    attachShader(id_, GL_FRAGMENT_SHADER, fragmentFile);
    glLinkProgram(id_);
    GLint isLinked = 0;
    glGetProgramiv(id_, GL_LINK_STATUS, &isLinked);
    if (isLinked == 0) {
        DriverLog log{};
        glGetProgramInfoLog(id_, log.size(), nullptr, log.data());
        throw Error("the graphics driver cannot link " + std::string(fragmentFile) + ": " + log.data());
    }
}

void Program::setTexture(const char* name, int unit, GLuint texture) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glUniform1i(find(name), unit);
}

} // namespace corpuscle
