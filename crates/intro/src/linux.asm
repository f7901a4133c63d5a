; The Linux host: a dynamic ELF file that imports only dlsym, and finds the rest with it.
; MILLISECONDS is 0 if it has no end, and SHEETS is 0 if it is silent.
bits 64
org 0x400000

NAME_BYTES equ 24

%macro pad_name 0
    times NAME_BYTES-(($-names)-($-names)/NAME_BYTES*NAME_BYTES) db 0
%endmacro

; With the address of a shader's text in eax.
%macro use_shader 0
    push rax
    push rax
    mov edi, 0x8b30             ; GL_FRAGMENT_SHADER
    mov esi, 1
    push rsp
    pop rdx
    call [glCreateShaderProgramv]
    xchg edi, eax
    call [glUseProgram]
%endmacro

; Covers the window, with the milliseconds in edi as the colour.
%macro draw 0
    call [glColor3i]
    mov edi, -1
    mov esi, -1
    mov edx, 1
    mov ecx, 1
    call [glRects]
%endmacro

; Draws, and reads the pixels back as sheet ebx of the samples.
%macro read_sheet 0
    imul edi, ebx, 1000
    draw
    imul eax, ebx, 2*COLUMNS*ROWS
    add eax, samples
    push rax
    push rax
    mov edi, 0
    mov esi, 0
    mov edx, COLUMNS
    mov ecx, ROWS
    mov r8d, 0x8227             ; GL_RG
    mov r9d, 0x1401             ; GL_UNSIGNED_BYTE
    call [glReadPixels]
%endmacro

    db 0x7f, "ELF", 2, 1, 1, 0
    dq 0
    dw 2, 62                    ; an executable for x86-64
    dd 1
    dq start, segments-$$, 0
    dd 0
    dw 64, 56, 3, 0, 0, 0
segments:
    dd 3, 0                     ; PT_INTERP
    dq interpreter-$$, interpreter, 0, strings-interpreter, 0, 0
    dd 2, 7                     ; PT_DYNAMIC
    dq dynamic-$$, dynamic, 0, symbols-dynamic, 0, 0
    dd 1, 7                     ; PT_LOAD
    dq 0, $$, 0, event-$$, event-$$+64+SHEET_ROOM, 0
dynamic:
    dq 1, sdl-strings, 1, gl-strings ; DT_NEEDED
    dq 5, strings, 6, symbols   ; DT_STRTAB and DT_SYMTAB
    dq 7, relocation, 8, 24, 9, 24 ; DT_RELA, its size, and an entry's
symbols:                        ; whose empty first entry also ends the table above
    dq 0, 0, 0
    dd 0, 0x12                  ; a global function, named by the first string
    dq 0, 0
relocation:
    dq dlsym
    dd 6, 1                     ; R_X86_64_GLOB_DAT, of symbol 1
dlsym:
    dq 0

%if SHEETS
audio_format:
    dd 44100
    dw 0x8010, 2                ; signed 16-bit, in stereo
    dq 0, 0, 0                  ; no callback, so that it plays from a queue
%endif

start:
    mov ebx, names
.name:
    mov edi, 0
    mov esi, ebx
    call [dlsym]
    mov [rbx], rax
    add ebx, NAME_BYTES
    test rax, rax
    jnz .name

    mov edi, 0
    mov esi, 0x1fff0000         ; SDL_WINDOWPOS_UNDEFINED
    mov edx, 0x1fff0000
    mov ecx, WIDTH
    mov r8d, HEIGHT
    mov r9d, 2+IS_FULL_SCREEN   ; SDL_WINDOW_OPENGL
    call [SDL_CreateWindow]
    xchg rbp, rax
%if IS_FULL_SCREEN
    mov edi, 0
    call [SDL_ShowCursor]
%endif
    mov rdi, rbp
    call [SDL_GL_CreateContext]
    mov edi, 1                  ; the exit code, if there is no display
    test rax, rax
    jz .exit

%if SHEETS
    mov eax, music
    use_shader
    mov ebx, 0
.sheet:
    read_sheet
    inc ebx
    cmp ebx, SHEETS
    jb .sheet
    mov edi, audio_format
    mov esi, 0
    call [SDL_OpenAudio]
    mov edi, 1                  ; the device that it opens
    mov esi, samples
    mov edx, MUSIC_BYTES
    call [SDL_QueueAudio]
%endif

    mov eax, picture
    use_shader
%if SHEETS
    read_sheet                  ; A driver may compile at the first draw, and reading waits for that.
    mov edi, 0
    call [SDL_PauseAudio]
%endif
    call [SDL_GetTicks]
    xchg ebx, eax
.frame:
    call [SDL_GetTicks]
    sub eax, ebx
%if MILLISECONDS
    cmp eax, MILLISECONDS
    jae .end
%endif
    xchg edi, eax
    draw
    mov rdi, rbp
    call [SDL_GL_SwapWindow]
.event:
    mov edi, event
    call [SDL_PollEvent]
    test eax, eax
    jz .frame
    mov edi, event
    cmp dword [rdi], 0x100      ; SDL_QUIT
    je .end
    cmp dword [rdi], 0x300      ; SDL_KEYDOWN
    jne .event
    cmp byte [rdi+20], 27       ; Escape
    jne .event
.end:
    call [SDL_Quit]             ; which puts the screen's mode back
    mov edi, 0
.exit:
    mov eax, 231                ; exit_group
    syscall

interpreter:
    db "/lib64/ld-linux-x86-64.so.2", 0
strings:
    db "dlsym", 0
sdl:
    db "libSDL2-2.0.so.0", 0
gl:
    db "libGL.so.1", 0

; Each name is replaced by its function's address, up to the first that is none.
names:
SDL_CreateWindow: db "SDL_CreateWindow"
    pad_name
%if IS_FULL_SCREEN
SDL_ShowCursor: db "SDL_ShowCursor"
    pad_name
%endif
SDL_GL_CreateContext: db "SDL_GL_CreateContext"
    pad_name
SDL_GL_SwapWindow: db "SDL_GL_SwapWindow"
    pad_name
SDL_GetTicks: db "SDL_GetTicks"
    pad_name
SDL_PollEvent: db "SDL_PollEvent"
    pad_name
SDL_Quit: db "SDL_Quit"
    pad_name
glCreateShaderProgramv: db "glCreateShaderProgramv"
    pad_name
glUseProgram: db "glUseProgram"
    pad_name
glColor3i: db "glColor3i"
    pad_name
glRects: db "glRects"
    pad_name
%if SHEETS
glReadPixels: db "glReadPixels"
    pad_name
SDL_OpenAudio: db "SDL_OpenAudio"
    pad_name
SDL_QueueAudio: db "SDL_QueueAudio"
    pad_name
SDL_PauseAudio: db "SDL_PauseAudio"
    pad_name
%endif
    dq 0

picture:
    picture_text
%if SHEETS
music:
    music_text
%endif

; The rest is not in the file.
event:
samples equ event+64
