#include "gpu/gpu_driver.hpp"

#include "platform/embedded_file.hpp"
#include "platform/graphics_driver.hpp"

// The prototypes only give the functions' types. Nothing links to them.
#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>
#include <fmt/format.h>

namespace corpuscle {

std::span<const EmbeddedFile> computeShaderFiles();

struct GpuDriver::Functions {
    explicit Functions(const ComputeContext& itsContext) : context(itsContext) {}

    template <class Function>
    Function find(const char* name) const {
        const ComputeContext::Function function = context.find(name);
        return function != nullptr ? reinterpret_cast<Function>(function) : throw DeviceFailure(kNoComputeDriver);
    }

    const ComputeContext& context;

// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares a name.
#define CORPUSCLE_GL(name) decltype(&::name) name = find<decltype(&::name)>(#name)
    CORPUSCLE_GL(glBindBuffer);
    CORPUSCLE_GL(glBindBufferBase);
    CORPUSCLE_GL(glBufferData);
    CORPUSCLE_GL(glBufferSubData);
    CORPUSCLE_GL(glCreateShaderProgramv);
    CORPUSCLE_GL(glDeleteBuffers);
    CORPUSCLE_GL(glDispatchCompute);
    CORPUSCLE_GL(glFinish);
    CORPUSCLE_GL(glFlush);
    CORPUSCLE_GL(glGenBuffers);
    CORPUSCLE_GL(glGetBufferSubData);
    CORPUSCLE_GL(glGetError);
    CORPUSCLE_GL(glGetInteger64v);
    CORPUSCLE_GL(glGetProgramInfoLog);
    CORPUSCLE_GL(glGetProgramiv);
    CORPUSCLE_GL(glGetString);
    CORPUSCLE_GL(glGetUniformLocation);
    CORPUSCLE_GL(glMemoryBarrier);
    CORPUSCLE_GL(glUniform4uiv);
    CORPUSCLE_GL(glUseProgram);
#undef CORPUSCLE_GL
};

GpuDriver::GpuDriver(std::unique_ptr<ComputeContext> context, Driver driver) : context_(std::move(context)) {
    const Session session(*this);
    gl_ = std::make_unique<const Functions>(*context_);
    name_ = reinterpret_cast<const char*>(gl_->glGetString(GL_RENDERER));
    if (driver == Driver::OfGpu && isSoftwareDriver(name_)) {
        throw DeviceFailure(fmt::format("there is no graphics card to compute on, only the software driver {}, which "
                                        "is far slower than the processor",
                                        name_));
    }
    gl_->glGetInteger64v(GL_MAX_SHADER_STORAGE_BLOCK_SIZE, &largestBuffer_);
}

GpuDriver::~GpuDriver() = default;

GpuDriver::Session::Session(GpuDriver& driver) : driver_(driver), lock_(driver.mutex_) {
    if (!driver.context_->enter()) {
        throw DeviceFailure("the graphics card's context was lost");
    }
    std::erase_if(driver.buffers_, [&](const std::shared_ptr<const unsigned>& name) {
        const bool isDropped = name.use_count() == 1;
        if (isDropped) {
            driver.gl_->glDeleteBuffers(1, name.get());
        }
        return isDropped;
    });
}

GpuDriver::Session::~Session() {
    driver_.context_->leave();
}

void GpuDriver::Session::reserve(Buffer& buffer, std::size_t bytes) const {
    constexpr std::size_t kLeastBytes = 256; // One that a kernel does not read must still hold a record.
    const Functions& gl = *driver_.gl_;
    const auto largest = static_cast<std::size_t>(driver_.largestBuffer_);
    if (bytes > largest) {
        throw DeviceFailure("this world is too large for the graphics card's buffers");
    }
    if (!buffer.name) {
        GLuint name = 0;
        gl.glGenBuffers(1, &name);
        buffer.name = driver_.buffers_.emplace_back(std::make_shared<const unsigned>(name));
    }
    gl.glBindBuffer(GL_COPY_WRITE_BUFFER, *buffer.name);
    if (bytes > buffer.bytes || buffer.bytes == 0) {
        buffer.bytes = std::clamp(bytes + bytes / 8, kLeastBytes, largest);
        gl.glBufferData(GL_COPY_WRITE_BUFFER, static_cast<GLsizeiptr>(buffer.bytes), nullptr, GL_DYNAMIC_COPY);
        throwIfFailed();
    }
}

void GpuDriver::Session::uploadBytes(Buffer& buffer, std::span<const std::byte> bytes) const {
    reserve(buffer, bytes.size());
    driver_.gl_->glBufferSubData(GL_COPY_WRITE_BUFFER, 0, std::ssize(bytes), bytes.data());
    driver_.bytesCopied_ += bytes.size();
}

void GpuDriver::Session::downloadBytes(const Buffer& buffer, std::span<std::byte> bytes) const {
    driver_.gl_->glBindBuffer(GL_COPY_READ_BUFFER, *buffer.name);
    driver_.gl_->glGetBufferSubData(GL_COPY_READ_BUFFER, 0, std::ssize(bytes), bytes.data());
    driver_.bytesCopied_ += bytes.size();
    throwIfFailed();
}

void GpuDriver::Session::share(const Buffer& buffer) const {
    driver_.gl_->glBindBufferBase(GL_UNIFORM_BUFFER, 0, *buffer.name);
}

void GpuDriver::Session::run(const Kernel& kernel, std::size_t groups, const std::vector<const Buffer*>& buffers,
                             Part part) const {
    const Functions& gl = *driver_.gl_;
    GLuint& program = driver_.programs_[kernel];
    program = program != 0 ? program : compile(kernel);
    gl.glUseProgram(program);
    gl.glUniform4uiv(gl.glGetUniformLocation(program, "part"), 1, part.data());
    for (GLuint binding = 0; binding < buffers.size(); ++binding) {
        gl.glBindBufferBase(GL_SHADER_STORAGE_BUFFER, binding, *buffers[binding]->name);
    }
    gl.glDispatchCompute(static_cast<GLuint>(groups), 1, 1);
    gl.glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_BUFFER_UPDATE_BARRIER_BIT |
                       GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT);
    gl.glFlush(); // A watchdog times all that is sent together.
}

void GpuDriver::Session::finish() const {
    driver_.gl_->glFinish();
    throwIfFailed();
}

unsigned GpuDriver::Session::compile(const Kernel& kernel) const {
    const Functions& gl = *driver_.gl_;
    std::string source = fmt::format("#version 430 core\n#define GROUP {}\n{}", kGroup, kernel.switches);
    for (const std::string_view file : kernel.files) {
        source += std::ranges::find(computeShaderFiles(), file, &EmbeddedFile::name)->content;
    }
    const char* text = source.c_str();
    const GLuint program = gl.glCreateShaderProgramv(GL_COMPUTE_SHADER, 1, &text);
    GLint isLinked = 0;
    gl.glGetProgramiv(program, GL_LINK_STATUS, &isLinked);
    if (isLinked == 0) {
        std::array<char, 2048> log{};
        gl.glGetProgramInfoLog(program, log.size(), nullptr, log.data());
        throw DeviceFailure(fmt::format("the graphics driver cannot compile {}: {}", kernel.files.back(), log.data()));
    }
    return program;
}

void GpuDriver::Session::throwIfFailed() const {
    if (const GLenum error = driver_.gl_->glGetError(); error != GL_NO_ERROR) {
        throw DeviceFailure(error == GL_OUT_OF_MEMORY
                                ? "the graphics card has too little memory for this world"
                                : fmt::format("the graphics card failed, with OpenGL's error {:#x}", error));
    }
}

std::shared_ptr<Device> openGpu(std::unique_ptr<ComputeContext> context, Driver driver) {
    return std::make_shared<GpuDriver>(std::move(context), driver);
}

} // namespace corpuscle
