#include "render/particle_batch.hpp"

#include "model/type_table.hpp"
#include "step/life/dust.hpp"

#include <bit>
#include <utility>

namespace corpuscle {
namespace {

/// In pixels. A point vanishes when its centre leaves the picture, which would show on a larger one.
constexpr double kLargestPoint = 2.5;

/// What the life cycle can make of a radius.
constexpr double kMostSwelling = 2.0;

bool showsClumps(const World& world, const DotStyle& style) {
    return style.coloring == Coloring::Creature && world.ecosystem.living.empty();
}

/// Numbers that are not negative have the order of their bits, which the compiler can vectorise.
float heaviestOf(const std::vector<float>& masses) {
    std::int32_t bits = 0;
    for (const float mass : masses) {
        bits = std::max(bits, std::bit_cast<std::int32_t>(mass));
    }
    return std::bit_cast<float>(bits);
}

} // namespace

ParticleBatch::ParticleBatch() {
    glGenVertexArrays(1, &vertexArray_);
    glGenBuffers(kInputs, buffers_.data());
    glGenTextures(1, &looks_);
}

ParticleBatch::~ParticleBatch() {
    glDeleteTextures(1, &looks_);
    glDeleteBuffers(kInputs, buffers_.data());
    glDeleteVertexArrays(1, &vertexArray_);
}

template <class Value>
void ParticleBatch::upload(Input input, const std::vector<Value>& values) {
    if (isUploaded_[input]) {
        return;
    }
    isUploaded_[input] = true;
    glBindBuffer(GL_ARRAY_BUFFER, buffers_[input]);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(values.size() * sizeof(Value)), values.data(),
                 GL_STREAM_DRAW);
    if constexpr (std::is_integral_v<Value>) {
        glVertexAttribIPointer(input, 1, sizeof(Value) == 1 ? GL_UNSIGNED_BYTE : GL_UNSIGNED_INT, 0, nullptr);
    } else if constexpr (std::is_same_v<Value, Color>) {
        glVertexAttribPointer(input, 3, GL_UNSIGNED_BYTE, GL_TRUE, 0, nullptr);
    } else {
        glVertexAttribPointer(input, 1, GL_FLOAT, GL_FALSE, 0, nullptr);
    }
}

void ParticleBatch::borrow(const ParticleBuffers& buffers) {
    const auto point = [&](Input input, GLuint buffer, std::size_t word) {
        const auto* offset = reinterpret_cast<const void*>(word * sizeof(float)); // NOLINT(performance-no-int-to-ptr)
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        input == kType ? glVertexAttribIPointer(input, 1, GL_UNSIGNED_BYTE, ParticleBuffers::kStride, offset)
                       : glVertexAttribPointer(input, 1, GL_FLOAT, GL_FALSE, ParticleBuffers::kStride, offset);
        isUploaded_[input] = true;
    };
    point(kX, buffers.places, 0);
    point(kY, buffers.places, 1);
    point(kType, buffers.places, 3);
    point(kVx, buffers.motions, 0);
    point(kVy, buffers.motions, 1);
    point(kMass, buffers.motions, 3);
}

void ParticleBatch::show(const Shot& shot, const DotStyle& style) {
    const Particles& particles = shot.world->particles;
    const bool isNewWorld = shot.world != world_;
    const bool hasNewLooks = isNewWorld || style.coloring != style_.coloring || style.isPaper != style_.isPaper;
    if (std::exchange(isBorrowed_, shot.buffers.has_value()) || isNewWorld) {
        isUploaded_.reset();
    }
    if (isNewWorld) {
        heaviest_ = heaviestOf(particles.mass);
    }
    isUploaded_[kClumpColor] = isUploaded_[kClumpColor] && shot.census == census_;
    world_ = shot.world;
    census_ = shot.census;
    camera_ = shot.camera;
    style_ = style;
    largestRadius_ = largestRadiusBySample(*world_, camera_, style);

    glBindVertexArray(vertexArray_);
    if (shot.buffers) {
        borrow(*shot.buffers);
    }
    upload(kX, particles.x);
    upload(kY, particles.y);
    upload(kMass, particles.mass);
    upload(kType, particles.type);
    if (style.lag > 0.0 || style.streakTime > 0.0 || style.coloring == Coloring::Speed || !particles.creature.empty()) {
        upload(kVx, particles.vx);
        upload(kVy, particles.vy);
    }
    if (!particles.creature.empty()) {
        upload(kOwner, particles.creature);
    }
    if (hasNewLooks) {
        uploadLooks(Colorer(*world_, style));
    }
    if (showsClumps(*world_, style) && !isUploaded_[kClumpColor]) { // Only the processor knows the clumps.
        const Colorer colorer(*world_, style);
        std::vector<Color> colors(particles.size());
        for (std::size_t i = 0; i < colors.size(); ++i) {
            colors[i] = colorer.colorOf(i);
        }
        upload(kClumpColor, colors);
    }
    style_.clumpOf = {}; // It refers to the shot.
}

void ParticleBatch::uploadLooks(const Colorer& colorer) {
    const LookTable table(*world_, colorer, style_);
    typicalSpeed_ = colorer.typicalSpeed();
    glBindTexture(GL_TEXTURE_2D, looks_);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, LookTable::kRowTexels,
                 static_cast<GLsizei>(table.texels.size() / LookTable::kRowTexels), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 table.texels.data());
}

void ParticleBatch::setUniforms(const Program& program) const {
    const Rules& rules = world_->rules;
    const Markers markers(camera_, style_, heaviest_);
    const auto [stale, fresh] = DustMotion(rules).speeds();
    const int plain = style_.coloring == Coloring::Speed ? 1 : 0;
    program.set("pictureSize", glm::vec2(camera_.pixels.x, camera_.pixels.y));
    program.set("centreAndScale", glm::vec3(camera_.centre.x, camera_.centre.y, camera_.pixelsPerLength()));
    program.set("times", glm::vec2(style_.lag, style_.streakTime));
    program.set("marker", glm::vec2(markers.largest, markers.heaviest));
    program.set("markerLaw", glm::vec2(Markers::kLeastShare, Markers::kPower));
    program.set("highlight", glm::vec2(style_.highlight ? *style_.highlight : -1, kDimShine));
    program.set("coloring", glm::vec2(showsClumps(*world_, style_) ? 2 : plain, typicalSpeed_));
    program.set("dustSpeeds", glm::vec2(stale, fresh));
    program.set("counts", glm::vec3(rules.types.size(), std::tuple_size_v<Colorer::Ramp>, LookTable::kDustLooks));
    program.setTexture("looks", 0, looks_);
}

void ParticleBatch::bindInputs(bool arePerInstance) const {
    for (GLuint input = 0; input < kInputs; ++input) {
        isUploaded_[input] ? glEnableVertexAttribArray(input) : glDisableVertexAttribArray(input);
        glVertexAttribDivisor(input, arePerInstance ? 1 : 0);
    }
}

void ParticleBatch::drawLight(glm::ivec2 targetSize, bool withStreaks) const {
    const Rules& rules = world_->rules;
    const double scale = camera_.pixelsPerLength();
    const double unitRadius = radiusOf(rules, 1.0) * style_.size * scale;
    const double widest = std::min(largestRadius_, std::max(unitRadius * std::sqrt(heaviest_),
                                                            Markers(camera_, style_, heaviest_).largest)) *
                          (isUploaded_[kOwner] ? kMostSwelling : 1.0);
    const Vec2 period = rules.boundary == Boundary::Wrap ? Vec2{rules.width, rules.height} * scale : Vec2{};
    const auto tilesAlong = [&](double pixels, double length) {
        return length > 0.0
                   ? static_cast<int>(std::min<double>((pixels + 2.0 * widest + 4.0) / length + 1.0, kMostImages))
                   : 1;
    };
    const int columns = tilesAlong(camera_.pixels.x, period.x);
    const int tiles = columns * tilesAlong(camera_.pixels.y, period.y);
    const auto count = static_cast<GLsizei>(world_->particles.size());

    glBindVertexArray(vertexArray_);
    glVertexAttrib1f(kVx, 0.0F);
    glVertexAttrib1f(kVy, 0.0F);
    glVertexAttribI4ui(kOwner, kFree, 0, 0, 0);
#ifdef GL_PROGRAM_POINT_SIZE // WebGL always has it on.
    glEnable(GL_PROGRAM_POINT_SIZE);
#endif
    for (const bool isPoint : {true, false}) {
        if (isPoint ? withStreaks : !withStreaks && widest <= kLargestPoint) {
            continue;
        }
        bindInputs(!isPoint);
        const Program& program = isPoint ? points_ : discs_;
        program.use();
        setUniforms(program);
        program.set("targetScale", static_cast<float>(targetSize.y / camera_.pixels.y));
        program.set("streakShare", withStreaks ? 1.0F : 0.0F);
        program.set("trailWidth", static_cast<float>(style_.trailWidth));
        program.set("isPoint", isPoint ? 1.0F : 0.0F);
        program.set("radii", glm::vec3(unitRadius, largestRadius_, withStreaks ? -1.0 : kLargestPoint));
        program.set("period", glm::vec2(period.x, period.y));
        for (int tile = 0; tile < tiles; ++tile) {
            program.set("tile", glm::vec2(glm::ivec2(tile % columns, tile / columns)));
            isPoint ? glDrawArrays(GL_POINTS, 0, count) : glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
        }
    }
}

} // namespace corpuscle
