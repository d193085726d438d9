// A particle's light, to be summed.

in vec2 local;
flat in vec2 radiusAndLength;
flat in vec4 tint;

out vec4 light;

void main() {
    light = lightOf(tint.rgb) * (tint.a * coverage(local, radiusAndLength));
}
