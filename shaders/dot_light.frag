// A particle's light, to be summed. Alpha counts the particles that cover a pixel.

in vec2 local;
flat in vec2 radiusAndLength;
flat in vec4 tint;

out vec4 light;

void main() {
    light = vec4(tint.rgb * tint.rgb, 1.0) * (tint.a * coverage(local, radiusAndLength));
}
