// Adds up the particles' light, its bloom and the trails, and maps that to the screen's range.

in vec2 uv;

uniform sampler2D direct;
uniform sampler2D bloom;
uniform sampler2D trails;
uniform vec3 weights; // Of those three.
uniform vec3 background;
uniform float isPaper;
uniform float exposure;
uniform float dither;

out vec4 color;

void main() {
    vec4 light = texture(direct, uv) * weights.x + haloOf(texture(bloom, uv) * weights.y) + texture(trails, uv) * weights.z;
    light *= exposure;
    vec3 shown = isPaper > 0.5 ? printed(light, background) : shining(light, background);
    color = vec4(shown + ditherAt(gl_FragCoord.xy) * dither, 1.0);
}
