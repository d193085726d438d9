#include "gpu/gpu.hpp"

#include "gpu/context.hpp"
#include "gpu/schedule.hpp"
#include "model/rounding.hpp"
#include "model/type_table.hpp"
#include "platform/embedded_file.hpp"

#include <corpuscle/cancellation.hpp>

#include <fmt/format.h>

#include <map>

namespace corpuscle {

std::span<const EmbeddedFile> computeShaderFiles();

namespace {

/// In the order of the shader's bindings.
enum Binding : std::uint8_t { kPositions, kCharges, kOwners, kTerms, kGenes, kTasks, kRuns, kForces, kBindings };

/// At most some two thousand million pairs, which the slowest cards sum well within a second.
constexpr std::size_t kMostTasksAtOnce = 2048;

static_assert(PairTable::kMaxTerms == 4 && kFree + 1U == 0, "The shader relies on both.");

GLuint compileKernel(const std::string& switches) {
    const std::string source = fmt::format("#version 430 core\n#define BLOCK {}\n{}{}", Schedule::kBlock, switches,
                                           computeShaderFiles().front().content);
    const char* text = source.c_str();
    const GLuint program = CORPUSCLE_GL(glCreateShaderProgramv)(GL_COMPUTE_SHADER, 1, &text);
    GLint isLinked = 0;
    CORPUSCLE_GL(glGetProgramiv)(program, GL_LINK_STATUS, &isLinked);
    if (isLinked == 0) {
        std::array<char, 2048> log{};
        CORPUSCLE_GL(glGetProgramInfoLog)(program, log.size(), nullptr, log.data());
        throw DeviceFailure(fmt::format("the graphics driver cannot compile the solver: {}", log.data()));
    }
    return program;
}

void throwIfFailed() {
    if (const GLenum error = CORPUSCLE_GL(glGetError)(); error != GL_NO_ERROR) {
        throw DeviceFailure(error == GL_OUT_OF_MEMORY
                                ? "the graphics card has too little memory for this world"
                                : fmt::format("the graphics card failed, with OpenGL's error {:#x}", error));
    }
}

/// Its buffers and programs go with its context.
class Gpu final : public ForceDevice {
public:
    explicit Gpu(Driver driver) : context_(driver) {
        const ComputeContext::Current current(context_);
        CORPUSCLE_GL(glGetInteger64v)(GL_MAX_SHADER_STORAGE_BLOCK_SIZE, &largestBuffer_);
        CORPUSCLE_GL(glGenBuffers)(kBindings, buffers_.data());
    }

    std::string name() const override { return context_.name(); }

    void addPairLaw(const Rules& rules, const PairTable& table, const CellGrid* grid, const Particles& particles,
                    Forces& forces) override {
        const ComputeContext::Current current(context_);
        const std::size_t types = table.types();
        std::vector<float> terms(types * types * PairTable::kMaxTerms);
        for (std::size_t i = 0; i < terms.size(); ++i) {
            const std::size_t pair = i / PairTable::kMaxTerms;
            terms[i] = table.felt(pair % types, i % PairTable::kMaxTerms)[pair / types];
        }
        upload(kTerms, {std::as_bytes(std::span(terms))});
        upload(kCharges, {std::as_bytes(std::span(particles.type))});
        std::string switches = rules.law == Law::Tent ? "#define TENT\n" : "";
        switches += rules.boundary == Boundary::Wrap ? "#define WRAPS\n" : "";
        if (table.hasCreatures()) {
            switches += "#define CREATURES\n";
            upload(kOwners, {std::as_bytes(std::span(particles.creature))});
            upload(kGenes, {std::as_bytes(table.allGeneticParts())});
        }
        const double softening = rules.law == Law::Tent ? PairTable::kLeastSoftening : table.softening();
        useKernel(switches, {softening * softening, table.rivalry(), rules.width, rules.height});
        sum(grid, particles, forces, static_cast<GLuint>(types), static_cast<GLuint>(table.attractionTerm()));
    }

    void addGravity(const Rules& rules, const Particles& particles, Forces& forces) override {
        const ComputeContext::Current current(context_);
        upload(kCharges, {std::as_bytes(std::span(particles.mass))});
        useKernel("#define GRAVITY\n", {rules.softening * rules.softening, rules.g});
        sum(nullptr, particles, forces, 0, 0);
    }

private:
    /// The parts follow each other. A buffer only ever grows.
    void upload(Binding binding, std::initializer_list<std::span<const std::byte>> parts) {
        GLint64 size = sizeof(GLuint); // The shader reads types a word at a time.
        for (const auto part : parts) {
            size += std::ssize(part);
        }
        if (size > largestBuffer_) {
            throw DeviceFailure("this world is too large for the graphics card's buffers");
        }
        CORPUSCLE_GL(glBindBufferBase)(GL_SHADER_STORAGE_BUFFER, binding, buffers_[binding]);
        if (size > sizes_[binding]) {
            sizes_[binding] = std::min(size + size / 8, largestBuffer_);
            CORPUSCLE_GL(glBufferData)(GL_SHADER_STORAGE_BUFFER, sizes_[binding], nullptr, GL_DYNAMIC_DRAW);
            throwIfFailed();
        }
        GLintptr offset = 0;
        for (const auto part : parts) {
            CORPUSCLE_GL(glBufferSubData)(GL_SHADER_STORAGE_BUFFER, offset, std::ssize(part), part.data());
            offset += std::ssize(part);
        }
    }

    void useKernel(const std::string& switches, const std::array<double, 4>& numbers) {
        GLuint& kernel = kernels_[switches];
        kernel = kernel != 0 ? kernel : compileKernel(switches);
        CORPUSCLE_GL(glUseProgram)(kernel);
        CORPUSCLE_GL(glUniform4f)(1, representable(numbers[0]), representable(numbers[1]), representable(numbers[2]),
                                  representable(numbers[3]));
    }

    void sum(const CellGrid* grid, const Particles& particles, Forces& forces, GLuint types, GLuint attractionTerm) {
        const auto count = static_cast<GLuint>(particles.size());
        upload(kPositions, {std::as_bytes(std::span(particles.x)), std::as_bytes(std::span(particles.y))});
        upload(kForces, {std::as_bytes(std::span(forces.x)), std::as_bytes(std::span(forces.y))});
        for (GLuint begin = 0; begin < count; begin += grid != nullptr ? count : Schedule::kMostSources) {
            grid != nullptr ? schedule_.planNeighbours(*grid) : schedule_.planSlice(count, begin);
            upload(kRuns, {std::as_bytes(std::span(schedule_.runs()))});
            for (const Schedule::Round& tasks : schedule_.rounds()) {
                cancellationPoint();
                upload(kTasks, {std::as_bytes(std::span(tasks))});
                for (std::size_t first = 0; first < tasks.size(); first += kMostTasksAtOnce) {
                    CORPUSCLE_GL(glUniform4ui)(0, count, types, static_cast<GLuint>(first), attractionTerm);
                    CORPUSCLE_GL(glDispatchCompute)(
                        static_cast<GLuint>(std::min(kMostTasksAtOnce, tasks.size() - first)), 1, 1);
                    CORPUSCLE_GL(glFlush)();
                }
                CORPUSCLE_GL(glMemoryBarrier)(GL_SHADER_STORAGE_BARRIER_BIT | GL_BUFFER_UPDATE_BARRIER_BIT);
            }
        }
        const auto bytes = static_cast<GLsizeiptr>(count * sizeof(float));
        CORPUSCLE_GL(glBindBuffer)(GL_SHADER_STORAGE_BUFFER, buffers_[kForces]);
        CORPUSCLE_GL(glGetBufferSubData)(GL_SHADER_STORAGE_BUFFER, 0, bytes, forces.x.data());
        CORPUSCLE_GL(glGetBufferSubData)(GL_SHADER_STORAGE_BUFFER, bytes, bytes, forces.y.data());
        throwIfFailed();
    }

    ComputeContext context_;
    GLint64 largestBuffer_ = 0;
    std::array<GLuint, kBindings> buffers_{};
    std::array<GLint64, kBindings> sizes_{};
    std::map<std::string, GLuint> kernels_; ///< By their switches.
    Schedule schedule_;
};

} // namespace

std::shared_ptr<ForceDevice> openGpu(Driver driver) {
    return std::make_shared<Gpu>(driver);
}

} // namespace corpuscle
