// The light of a particle that is drawn as a point.

in vec2 local; // Its centre, in the target.
flat in vec2 radiusAndLength;
flat in vec4 tint;

out vec4 light;

void main() {
    light = lightOf(tint.rgb) * (tint.a * coverage(gl_FragCoord.xy - local, vec2(radiusAndLength.x, 0.0)));
}
