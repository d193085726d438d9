// Adds up the particles' light, its bloom and the trails, and maps that to the screen's range.

in vec2 uv;

uniform sampler2D direct;
uniform sampler2D bloom;
uniform sampler2D trails;
uniform vec3 weights; // Of those three.
uniform vec3 background;
uniform float isPaper;
uniform float dither;

out vec4 color;

void main() {
    vec4 halo = texture(bloom, uv) * weights.y;
    // Mixed colours make a grey halo, so most of the grey is taken out, and the faintest light with it.
    halo.rgb -= 0.65 * min(min(halo.r, halo.g), halo.b);
    halo *= halo.a / (halo.a + 0.006);
    halo /= 1.0 + 1.6 * halo.a; // A dense core's halo levels off, or it would drown the core's detail.
    vec4 light = texture(direct, uv) * weights.x + halo + texture(trails, uv) * weights.z;

    // All three channels are compressed by one factor, so that a dense core keeps its hue and only pales a little.
    float peak = max(max(light.r, light.g), max(light.b, 1e-6));
    vec3 hue = mix(light.rgb / peak, vec3(1.0), 0.4 * peak / (peak + 14.0));
    vec3 shining = sqrt(background * background + hue * (peak / (peak + 0.3)));
    vec3 printed = mix(background, INK * sqrt(light.rgb / max(light.a, 1e-6)), light.a / (light.a + 0.25));

    // Noise of one step of the screen's colours hides the bands in a faint glow.
    float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    color = vec4(mix(shining, printed, isPaper) + noise * dither, 1.0);
}
