// A blow to the hero: red that closes in from the edges of the view.
pass vec2 across;

#ifdef VERTEX
layout(location = 0) in vec2 corner;

void main() {
    across = corner * 2.0 - 1.0;
    gl_Position = vec4(across, 0.0, 1.0);
}
#else
uniform float hurt;
out vec4 pixel;

void main() {
    pixel = vec4(0.8, 0.03, 0.02, 1.0) * (hurt * 0.5 * smoothstep(0.3, 1.9, dot(across, across)));
}
#endif
