// The 3D view, stretched over the window. Kept this bare, it takes llvmpipe's fast path.
pass vec2 across;

#ifdef VERTEX
layout(location = 0) in vec2 corner;

void main() {
    across = corner;
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}
#else
uniform sampler2D picture;
out vec4 pixel;

void main() {
    pixel = texture(picture, across);
}
#endif
