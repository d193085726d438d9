// Fades the trails, and moves them with the camera.

in vec2 uv;

uniform sampler2D source;
uniform vec3 scaleAndShift; // From this picture's texture coordinates to the last one's.
uniform float weight;

out vec4 light;

void main() {
    vec2 before = (uv - 0.5) * scaleAndShift.x + scaleAndShift.yz;
    light = texture(source, before + 0.5) * (weight * step(max(abs(before.x), abs(before.y)), 0.5));
}
