; The Windows host. Its macros come from `windows_macros.asm`, `song.asm` and `passes.rs`.
; MILLISECONDS is 0 if it has no end, SHEETS is 0 if it has no tune to draw, and SAMPLES is 0 unless it is a still.

section .text$host
host:
%if SONG_BYTES
    render_song
%endif
%if IS_BARE == 0
    push 1                      ; Without this, the clock may move in steps of 16 ms.
    call [winmm.timeBeginPeriod]
    call [user32.SetProcessDPIAware] ; Without this, Windows enlarges the window on a scaled display.
%endif
%if IS_FULL_SCREEN
    push 4                      ; CDS_FULLSCREEN, which ends with the process
    push formats
    call [user32.ChangeDisplaySettingsA]
    push 0
    call [user32.ShowCursor]
%endif
    push 0
    push 0
    push 0
    push 0
    push HEIGHT
    push WIDTH
    push 0
    push 0
    push 0x90000000             ; WS_POPUP and WS_VISIBLE
    push 0
    push class
    push 0
    call [user32.CreateWindowExA]
    push eax
    call [user32.GetDC]
    xchg ebp, eax
    push formats
    push formats
    push ebp
    call [gdi32.ChoosePixelFormat]
    push eax
    push ebp
    call [gdi32.SetPixelFormat]
    push ebp
    call [opengl32.wglCreateContext]
    push eax
    push ebp
    call [opengl32.wglMakeCurrent]
    make_textures

%if SHEETS
    push music
    use_shader
    mov edi, scratch
    mov esi, wav_header
    push 44
    pop ecx
    rep movsb
    xchg eax, ecx
.sheet:
    read_sheet
    add edi, 2*COLUMNS*ROWS
    add eax, 1000
    cmp eax, 1000*SHEETS
    jb .sheet
%endif

%if IS_STAGED == 0
    push picture
    use_shader
%if SHEETS
    read_sheet                  ; A driver may compile at the first draw, and reading waits for that.
%endif
    play
    read_clock
    xchg esi, eax
.frame:
    read_clock
    sub eax, esi
%if MILLISECONDS
    cmp eax, MILLISECONDS
    jae .end
%endif
    draw
    swap
    poll
    jz .frame

%else
%if SAMPLES
    push 0x4000                 ; GL_COLOR_BUFFER_BIT
    call [opengl32.glClear]
    swap
    read_clock
    xchg esi, eax
    compile_passes
    or ebx, -1
.sample:
    inc ebx
    begin_frame
    draw_buffers
    call [opengl32.glFinish]    ; Without this, the clock would time the queueing and not the drawing.
.shown:
    poll
    jnz .end
%if MILLISECONDS
    read_clock
    sub eax, esi
    cmp eax, MILLISECONDS
    jae .show
%endif
    cmp ebx, SAMPLES-1
    jb .sample
.show:
    draw_image
    swap
    jmp .shown

%else
    compile_passes
    xor ebx, ebx
    xor eax, eax
.frame:
    begin_frame
    draw_buffers
    draw_image
    swap
    test ebx, ebx
    jnz .begun
%if SHEETS+SONG_BYTES
    call [opengl32.glFinish]    ; A driver may compile at the first draw.
%endif
    play
    read_clock
    xchg esi, eax
.begun:
    inc ebx
    poll
    jnz .end
    read_clock
    sub eax, esi
%if MILLISECONDS
    cmp eax, MILLISECONDS
    jb .frame
%else
    jmp .frame
%endif
%endif
%endif
.end:
    push 0
    call [kernel32.ExitProcess]

section .data$formats
; A PIXELFORMATDESCRIPTOR, in the part of a DEVMODE that is not read.
formats:
    dd 0, 0x21                  ; PFD_DOUBLEBUFFER and PFD_SUPPORT_OPENGL
    times 28 db 0
%if IS_FULL_SCREEN
    dd 124, 0x180000            ; its size, and that it gives a width and a height
    times 64 db 0
    dd WIDTH, HEIGHT
%endif

%if SHEETS
section .data$wav
wav_header:
    db "RIFF"
    dd MUSIC_BYTES+36
    db "WAVEfmt "
    dd 16
    dw 1, 2                     ; PCM, in stereo
    dd 44100, 4*44100
    dw 4, 16
    db "data"
    dd MUSIC_BYTES

section .data$music
music:
    music_text
%endif

section .data$picture
picture:
    picture_text

section .data$class
class:
    db "edit", 0

section .data$create
create_program:
    db "glCreateShaderProgramv", 0

section .data$use
use_program:
    db "glUseProgram", 0

%if SONG_BYTES
song_data
%endif

more_data
