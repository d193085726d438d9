// Resamples to the next size of the bloom's ladder, up or down, with a small blur.

in vec2 uv;

uniform sampler2D source;
uniform vec2 spread; // In texture coordinates.
uniform float weight;

out vec4 light;

void main() {
    vec2 across = vec2(spread.x, -spread.y);
    light = 0.25 * weight *
            (texture(source, uv + spread) + texture(source, uv - spread) + texture(source, uv + across) +
             texture(source, uv - across));
}
