/* Runs the six shaders of shaders.h with no window, and prints the buffer and then the pixels.
   It declares OpenGL's functions itself, so that it needs no headers. SWITCH names a macro to define. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shaders.h"

typedef unsigned uint;

void *eglGetPlatformDisplay(uint, void *, void *), *eglCreateContext(void *, void *, void *, const int *);
uint eglInitialize(void *, int *, int *), eglBindAPI(uint), eglMakeCurrent(void *, void *, void *, void *);
uint glCreateProgram(void), glCreateShader(uint), glGetError(void);
int glGetUniformLocation(uint, const char *);
void glShaderSource(uint, int, const char **, const int *), glCompileShader(uint), glAttachShader(uint, uint),
    glLinkProgram(uint), glUseProgram(uint), glUniform1f(int, float), glBindBufferBase(uint, uint, uint),
    glGenBuffers(int, uint *), glBufferData(uint, size_t, const void *, uint),
    glGetBufferSubData(uint, size_t, size_t, void *), glGenTextures(int, uint *), glBindTexture(uint, uint),
    glTexStorage2D(uint, int, uint, int, int), glBindImageTexture(uint, uint, int, char, int, uint, uint),
    glGenFramebuffers(int, uint *), glBindFramebuffer(uint, uint), glFramebufferTexture(uint, uint, uint, int),
    glGenVertexArrays(int, uint *), glBindVertexArray(uint), glViewport(int, int, int, int), glClear(uint),
    glDispatchCompute(uint, uint, uint), glMemoryBarrier(uint), glDrawArrays(uint, int, int),
    glReadPixels(int, int, int, int, uint, uint, void *);

enum {
    SURFACELESS = 0x31DD, OPENGL = 0x30A2, MAJOR = 0x3098, MINOR = 0x30FB, NONE = 0x3038,
    VERTEX = 0x8B31, CONTROL = 0x8E88, EVALUATION = 0x8E87, GEOMETRY = 0x8DD9, FRAGMENT = 0x8B30, COMPUTE = 0x91B9,
    STORAGE_BUFFER = 0x90D2, UNIFORM_BUFFER = 0x8A11, DYNAMIC_COPY = 0x88EA, READ_WRITE = 0x88BA,
    TEXTURE_2D = 0xDE1, R32UI = 0x8236, RGBA8 = 0x8058, RGBA = 0x1908, BYTES = 0x1401,
    FRAMEBUFFER = 0x8D40, ATTACHMENT = 0x8CE0, COLOUR_BIT = 0x4000, PATCHES = 0xE, SIDE = 32
};

/* The macro goes after the #version line, as a host would put it. */
static void attach(uint program, uint stage, const char *text) {
    const char *rest = strchr(text, '\n') + 1, *parts[] = {text, "#define " SWITCH "\n", rest};
    int lengths[] = {(int)(rest - text), -1, -1};
    uint shader = glCreateShader(stage);
    glShaderSource(shader, 3, parts, lengths);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

static uint texture(uint format) {
    uint name;
    glGenTextures(1, &name);
    glBindTexture(TEXTURE_2D, name);
    glTexStorage2D(TEXTURE_2D, 1, format, SIDE, SIDE);
    return name;
}

static void buffer(uint kind, uint binding, size_t size, const void *data) {
    uint name;
    glGenBuffers(1, &name);
    glBindBufferBase(kind, binding, name);
    glBufferData(kind, size, data, DYNAMIC_COPY);
}

int main(void) {
    static const int version[] = {MAJOR, 4, MINOR, 3, NONE};
    static const float camera[20] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1.25f, 9, -.125f, 0};
    static uint sums[65];
    static unsigned char pixels[SIDE * SIDE * 4];
    void *display = eglGetPlatformDisplay(SURFACELESS, 0, 0);
    uint program, name;
    if (!eglInitialize(display, 0, 0) || !eglBindAPI(OPENGL)) return 1;
    if (!eglMakeCurrent(display, 0, 0, eglCreateContext(display, 0, 0, version))) return 2;
    buffer(UNIFORM_BUFFER, 1, sizeof camera, camera);
    buffer(STORAGE_BUFFER, 0, sizeof sums, sums);
    glBindImageTexture(0, texture(R32UI), 0, 0, 0, READ_WRITE, R32UI);

    attach(program = glCreateProgram(), COMPUTE, sums_comp);
    glLinkProgram(program);
    glUseProgram(program);
    glDispatchCompute(1, 1, 1);
    glMemoryBarrier(~0u);
    glGetBufferSubData(STORAGE_BUFFER, 0, sizeof sums, sums);

    attach(program = glCreateProgram(), VERTEX, hills_vert);
    attach(program, CONTROL, hills_tesc);
    attach(program, EVALUATION, hills_tese);
    attach(program, GEOMETRY, hills_geom);
    attach(program, FRAGMENT, hills_frag);
    glLinkProgram(program);
    glUseProgram(program);
    glUniform1f(glGetUniformLocation(program, VAR_swell), .875f);
    glGenFramebuffers(1, &name);
    glBindFramebuffer(FRAMEBUFFER, name);
    glFramebufferTexture(FRAMEBUFFER, ATTACHMENT, texture(RGBA8), 0);
    glGenVertexArrays(1, &name);
    glBindVertexArray(name);
    glViewport(0, 0, SIDE, SIDE);
    glClear(COLOUR_BIT);
    glDrawArrays(PATCHES, 0, 3);
    glReadPixels(0, 0, SIDE, SIDE, RGBA, BYTES, pixels);

    for (size_t at = 0; at < sizeof sums / sizeof *sums; at++) printf("%u ", sums[at]);
    for (size_t at = 0; at < sizeof pixels; at++) printf("%d ", pixels[at]);
    return glGetError() ? 3 : 0;
}
