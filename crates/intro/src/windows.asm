; The Windows host. Repeating a few instructions packs smaller than calling them, hence the macros.
; MILLISECONDS is 0 if it has no end, and SHEETS is 0 if it is silent.

; With the address of a shader's text on the stack.
%macro use_shader 0
    push esp
    push 1
    push 0x8b30                 ; GL_FRAGMENT_SHADER
    push create_program
    call [opengl32.wglGetProcAddress]
    call eax
    push eax
    push use_program
    call [opengl32.wglGetProcAddress]
    call eax
%endmacro

; Covers the window, with the milliseconds in eax as the colour.
%macro draw 0
    push eax
    push eax
    push eax
    call [opengl32.glColor3i]
    push 1
    push 1
    push -1
    push -1
    call [opengl32.glRects]
%endmacro

; Draws, and reads a sheet's worth of pixels back to edi.
%macro read_sheet 0
    pushad
    push edi
    push 0x1401                 ; GL_UNSIGNED_BYTE
    push 0x8227                 ; GL_RG
    push ROWS
    push COLUMNS
    push 0
    push 0
    draw
    call [opengl32.glReadPixels]
    popad
%endmacro

; Gives milliseconds in eax.
%macro read_clock 0
%if IS_BARE
    call [kernel32.GetTickCount]
%else
    call [winmm.timeGetTime]
%endif
%endmacro

section .text$host
host:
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

    push picture
    use_shader
%if SHEETS
    read_sheet                  ; A driver may compile at the first draw, and reading waits for that.
    push 5                      ; SND_ASYNC and SND_MEMORY
    push scratch
    call [winmm.sndPlaySoundA]
%endif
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
    push ebp
    call [gdi32.SwapBuffers]
    push 1                      ; PM_REMOVE. Without this, Windows would call the window hung
    push 0
    push 0
    push 0
    push 0
    call [user32.PeekMessageA]
    push 27                     ; Escape
    call [user32.GetAsyncKeyState]
    test ax, ax
    jz .frame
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
