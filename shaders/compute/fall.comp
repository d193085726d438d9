// Gives gravity its part of a step under the flat law, which takes it before a type's first pass.

layout(std430, binding = 0) buffer Motions { Motion motions[]; };
layout(std430, binding = 1) readonly buffer Accelerations { vec4 accelerations[]; };

void main() {
    const uint i = gl_GlobalInvocationID.x;
    if (i < world.count) {
        motions[i].velocity += accelerations[i].xyz * world.dt;
    }
}
