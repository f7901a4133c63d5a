; The parts of the Linux host.

%macro pad_name 0
    times NAME_BYTES-(($-names)-($-names)/NAME_BYTES*NAME_BYTES) db 0
%endmacro

; With the address of a shader's text in eax. It gives the program there.
%macro compile 0
    push rax
    push rax
    mov edi, 0x8b30             ; GL_FRAGMENT_SHADER
    mov esi, 1
    push rsp
    pop rdx
    call [glCreateShaderProgramv]
%endmacro

%macro use_shader 0
    compile
    xchg edi, eax
    call [glUseProgram]
%endmacro

%macro cover 0
    mov edi, -1
    mov esi, -1
    mov edx, 1
    mov ecx, 1
    call [glRects]
%endmacro

; Covers the window, with the milliseconds in edi as the colour.
%macro draw 0
    call [glColor3i]
    cover
%endmacro

; Sets the colour to the milliseconds in edi and the frame's number in ebx, and r13d to that number's parity.
%macro begin_frame 0
%if IS_COUNTED
    mov esi, ebx
%endif
    call [glColor3i]
%if SWAPS
    mov r13d, ebx
    and r13d, 1
%endif
%endmacro

%macro swap 0
    mov rdi, rbp
    call [SDL_GL_SwapWindow]
%endmacro

%macro play 0
    mov edi, 0
    call [SDL_PauseAudio]
%endmacro

; Draws, and reads the pixels back as sheet ebx of the samples.
%macro read_sheet 0
    imul edi, ebx, 1000
    draw
    imul eax, ebx, 2*COLUMNS*ROWS
    add eax, scratch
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
