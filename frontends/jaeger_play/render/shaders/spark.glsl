// Halos, motes, glints and flames: squares that face the eye and add their light.
#include "light.glsl"
pass vec2 across;
flat pass vec4 paint;  // Colour; the Form.

#ifdef VERTEX
uniform vec4 copies[2 * AT_ONCE];  // For each: centre and radius, then colour and Form.
uniform vec3 eye_axes[3];
layout(location = 0) in vec2 corner;

void main() {
    vec4 ball = copies[2 * gl_InstanceID];
    paint = copies[2 * gl_InstanceID + 1];
    across = corner * 2.0 - 1.0;
    float far = distance(eye, ball.xyz);
    paint.rgb *= smoothstep(0.12, 0.5, far) * (1.0 - smoothstep(4.0, 10.0, far)) * min(sqrt(exposure), 1.1);
    if (paint.a == 4.0) paint.rgb *= beam_color * beam_at(in_beam_space(ball.xyz), far * far + 0.03);
    // Drawn a little nearer than it is, so that what it shines on does not cut into it.
    float nearer = max(1.0 - min(ball.w * 1.2, 0.12) / far, 0.3);
    vec3 offset = (eye_axes[0] * across.x + eye_axes[1] * across.y) * ball.w;
    gl_Position = camera * vec4(mix(eye, ball.xyz + offset, nearer), 1.0);
}
#else
out vec4 pixel;

void main() {
    float disc = max(1.0 - length(across), 0.0), white = 0.0;
    float light = disc * disc;
    if (paint.a == 1.0) {
        light = light * max(1.0 - abs(across.x * across.y) * 45.0, 0.0) * 1.4 + light * disc * 0.6;
    } else if (paint.a == 2.0) {
        vec2 drop = vec2(across.x * (8.0 + across.y * 11.0), across.y * 2.9);
        white = 1.0 - smoothstep(0.45, 1.0, length(drop));
        light = light * 0.4 + white * 0.9;
    } else if (paint.a == 3.0) {
        // A cat's two eyes: slanting almonds with upright pupils.
        vec2 one = vec2(abs(across.x) - 0.5, across.y);
        float lids = 0.17 - one.x * one.x * 1.9 - abs(one.y - one.x * 0.3);
        float pupil = smoothstep(0.02, 0.07, abs(one.x) + one.y * one.y * 1.2);
        light = smoothstep(0.0, 0.06, lids) * pupil + light * 0.1;
    }
    pixel = vec4(paint.rgb * light + white * white * max(paint.r, paint.b) * 0.5, 0.0);
}
#endif
