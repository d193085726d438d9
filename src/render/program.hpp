#pragma once

#include "render/gl.hpp"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <string_view>

namespace corpuscle {

/// A pair of the files under shaders/, compiled and linked.
class Program {
public:
    /// Throws Error with the driver's message.
    Program(std::string_view vertexFile, std::string_view fragmentFile);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program() { glDeleteProgram(id_); }

    void use() const { glUseProgram(id_); }

    /// These act on the program in use.
    void set(const char* name, float value) const { glUniform1f(find(name), value); }
    void set(const char* name, glm::vec2 value) const { glUniform2f(find(name), value.x, value.y); }
    void set(const char* name, glm::vec3 value) const { glUniform3f(find(name), value.x, value.y, value.z); }
    void setTexture(const char* name, int unit, GLuint texture) const;

private:
    GLint find(const char* name) const { return glGetUniformLocation(id_, name); }

    GLuint id_;
};

} // namespace corpuscle
