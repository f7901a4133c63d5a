; The parts of the Windows host. Repeating a few instructions packs smaller than calling them, hence macros.

; With the address of a shader's text on the stack. It gives the program in eax.
%macro compile 0
    push esp
    push 1
    push 0x8b30                 ; GL_FRAGMENT_SHADER
    push create_program
    call [opengl32.wglGetProcAddress]
    call eax
%endmacro

; With the program on the stack.
%macro use 0
    push use_program
    call [opengl32.wglGetProcAddress]
    call eax
%endmacro

%macro use_shader 0
    compile
    push eax
    use
%endmacro

%macro cover 0
    push 1
    push 1
    push -1
    push -1
    call [opengl32.glRects]
%endmacro

; Covers the window, with the milliseconds in eax as the colour.
%macro draw 0
    push eax
    push eax
    push eax
    call [opengl32.glColor3i]
    cover
%endmacro

; Sets the colour to the milliseconds in eax and the frame's number in ebx, and edi to that number's parity.
%macro begin_frame 0
    push eax
%if IS_COUNTED
    push ebx
%else
    push eax
%endif
    push eax
    call [opengl32.glColor3i]
%if SWAPS
    mov edi, ebx
    and edi, 1
%endif
%endmacro

%macro play 0
%if SHEETS
    push 5                      ; SND_ASYNC and SND_MEMORY
    push scratch
    call [winmm.sndPlaySoundA]
%endif
%if SONG_BYTES
    play_song
%endif
%endmacro

%macro swap 0
    push ebp
    call [gdi32.SwapBuffers]
%endmacro

; Leaves the zero flag clear if Escape is down.
%macro poll 0
    push 1                      ; PM_REMOVE. Without this, Windows would call the window hung
    push 0
    push 0
    push 0
    push 0
    call [user32.PeekMessageA]
    push 27                     ; Escape
    call [user32.GetAsyncKeyState]
    test ax, ax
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
