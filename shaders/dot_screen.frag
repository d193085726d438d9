// A particle drawn straight on the screen, which keeps the brighter of the two, or on paper the darker.

in vec2 local;
flat in vec2 radiusAndLength;
flat in vec4 tint;

uniform vec3 background;
uniform float isPaper;
uniform float exposure;

out vec4 color;

void main() {
    float cover = brightening(exposure) * sqrt(tint.a) * coverage(local, radiusAndLength);
    color = vec4(mix(background, tint.rgb * mix(1.0, kInk, isPaper), cover), 1.0);
}
