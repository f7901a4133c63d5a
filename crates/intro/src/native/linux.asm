; The Linux host: a dynamic ELF file that imports only dlsym, and finds the rest with it. Its macros come from
; `linux_macros.asm` and `passes.rs`.
; MILLISECONDS is 0 if it has no end, SHEETS is 0 if it is silent, and SAMPLES is 0 unless it is a still.
bits 64
org 0x400000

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
    dq 0, $$, 0, event-$$, event-$$+64+SCRATCH_BYTES, 0
dynamic:
    dq 1, sdl-strings, 1, gl-strings ; DT_NEEDED
%if HAS_TEXT
    dq 1, cairo-strings
%endif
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
    make_textures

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
    mov esi, scratch
    mov edx, MUSIC_BYTES
    call [SDL_QueueAudio]
%endif

%if IS_STAGED == 0
    mov eax, picture
    use_shader
%if SHEETS
    read_sheet                  ; A driver may compile at the first draw, and reading waits for that.
    play
%endif
    call [SDL_GetTicks]
    xchg ebx, eax
.polled:
    call [SDL_GetTicks]
    sub eax, ebx
%if MILLISECONDS
    cmp eax, MILLISECONDS
    jae .end
%endif
    xchg edi, eax
    draw
    swap

%else
%if SAMPLES
    mov edi, 0x4000             ; GL_COLOR_BUFFER_BIT
    call [glClear]
    swap
    call [SDL_GetTicks]
    xchg r12d, eax
    compile_passes
    or ebx, -1
.sample:
    inc ebx
    begin_frame
    draw_buffers
    call [glFinish]             ; Without this, the clock would time the queueing and not the drawing.
    jmp .event
.polled:
%if MILLISECONDS
    call [SDL_GetTicks]
    sub eax, r12d
    cmp eax, MILLISECONDS
    jae .show
%endif
    cmp ebx, SAMPLES-1
    jb .sample
.show:
    draw_image
    swap

%else
    compile_passes
    mov ebx, 0
    mov eax, 0
    jmp .frame
.polled:
    inc ebx
    call [SDL_GetTicks]
    sub eax, r12d
%if MILLISECONDS
    cmp eax, MILLISECONDS
    jae .end
%endif
.frame:
    xchg edi, eax
    begin_frame
    draw_buffers
    draw_image
    swap
    test ebx, ebx
    jnz .event
%if SHEETS
    call [glFinish]             ; A driver may compile at the first draw.
    play
%endif
    call [SDL_GetTicks]
    xchg r12d, eax
%endif
%endif

.event:
    mov edi, event
    call [SDL_PollEvent]
    test eax, eax
    jz .polled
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
%if HAS_TEXT
cairo:
    db "libcairo.so.2", 0
%endif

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
    more_names
    dq 0
    more_data

picture:
    picture_text
%if SHEETS
music:
    music_text
%endif

; The rest is not in the file.
event:
scratch equ event+64
