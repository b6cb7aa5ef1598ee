// A halo, a mote or a glint: a square that faces the eye and adds its light.
#include "light.glsl"
uniform vec4 ball;   // Centre, radius.
uniform vec4 paint;  // Colour, rayed.
pass vec2 across;
pass float fade;

#ifdef VERTEX
uniform vec3 eye_axes[3];
layout(location = 0) in vec2 corner;

void main() {
    across = corner * 2.0 - 1.0;
    float far = distance(eye, ball.xyz);
    fade = smoothstep(0.12, 0.5, far) * (1.0 - smoothstep(4.0, 10.0, far));
    // Drawn a little nearer than it is, so that what it shines on does not cut into it.
    float nearer = max(1.0 - min(ball.w * 1.2, 0.12) / far, 0.3);
    vec3 offset = (eye_axes[0] * across.x + eye_axes[1] * across.y) * ball.w;
    gl_Position = camera * vec4(mix(eye, ball.xyz + offset, nearer), 1.0);
}
#else
out vec4 pixel;

void main() {
    float disc = max(1.0 - length(across), 0.0);
    float rays = disc * max(1.0 - abs(across.x * across.y) * 45.0, 0.0) * 1.4;
    float light = mix(disc * disc, rays * disc + disc * disc * disc * 0.6, paint.a);
    pixel = vec4(paint.rgb * light * fade * min(sqrt(exposure), 1.1), 0.0);
}
#endif
