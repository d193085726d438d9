// Applies a brush's current.

layout(std430, binding = 0) readonly buffer Places { Place places[]; };
layout(std430, binding = 1) buffer Motions { Motion motions[]; };
layout(std430, binding = 2) readonly buffer Brush { Whirl whirl; };

void main() {
    const uint i = gl_GlobalInvocationID.x;
    if (i >= world.count) {
        return;
    }
    const vec3 at = places[i].at;
    const vec2 shown = inSpace() ? vec2(dot(whirl.right, at), dot(whirl.up, at)) - whirl.centre
                                 : shortest(at - vec3(whirl.centre, 0.0)).xy;
    const vec2 outward = shown / whirl.radius;
    if (gripAt(outward) > 0.0) {
        const vec2 flow = currentAt(whirl.kind, outward) * whirl.speed;
        motions[i].velocity += (whirl.right * flow.x + whirl.up * flow.y - motions[i].velocity) * gripAt(outward);
    }
}
