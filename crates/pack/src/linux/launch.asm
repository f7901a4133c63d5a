; Runs the program that follows it in the image, from a file that exists only in memory. It starts
; with the stack as Linux left it, and edi at a zero byte, which serves as an empty name.
org IMAGE
%if HAS_CALLS
    restore_calls
%endif
%if SLOT == 8
    push rdi
    push 1                      ; close on exec
    pop rsi
    mov eax, 319                ; memfd_create
    syscall
    xchg eax, edi
    xchg eax, esi               ; write
    mov esi, program
    mov edx, LENGTH
    syscall
    pop rsi
    pop rcx                     ; argc
    push rsp
    pop rdx
    lea r10, [rdx+rcx*8+8]
    mov r8d, 0x1000             ; AT_EMPTY_PATH
    mov eax, 322                ; execveat
    syscall
    push 126                    ; what a shell gives for a program that it cannot run
    pop rdi
    push 60                     ; exit
    pop rax
    syscall
%else
    mov ebx, edi
    push 1                      ; close on exec
    pop ecx
    mov eax, 356                ; memfd_create
    int 0x80
    xchg eax, ebx
    mov ecx, program
    mov edx, LENGTH
    push 4                      ; write
    pop eax
    int 0x80
    mov ecx, edi
    pop eax                     ; argc
    mov edx, esp
    lea esi, [edx+eax*4+4]
    mov edi, 0x1000             ; AT_EMPTY_PATH
    mov eax, 358                ; execveat
    int 0x80
    push 126                    ; what a shell gives for a program that it cannot run
    pop ebx
    push 1                      ; exit
    pop eax
    int 0x80
%endif
program:
CALLS equ program+CODE
CALLS_END equ program+CODE_END
