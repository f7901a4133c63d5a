; A 32-bit ELF program that has the system's xzcat unpack the .lzma file after it, and then becomes the
; result, which may be a 64-bit program. Linux starts it with its registers at zero.
;
; The segment's header lies inside the file's, from offset 4, and each comment there gives a field's two
; meanings. The segment only asks to be readable, which for such a program means executable too.
bits 32
org 0x10000
    db 0x7f, "ELF"
    dd 1                        ; 32 bits; a segment to load
    dd 0, $$                    ; unused; its offset and address
    dw 2, 3                     ; an x86 executable; unused
    dd start                    ; unused; its size in the file
    dd start                    ; the entry point; its size in memory
    dd 4                        ; where the segment's header is; readable

; This runs twice. With ecx at 1 it makes xzcat's output, and then with ecx at 0 its input.
start:
    inc ecx                     ; close on exec
make_file:
    mov ax, 356                 ; memfd_create
    mov ebx, esp                ; any name will do
    int 0x80
    mov ebp, start              ; which doubles as e_phentsize and e_phnum
    push eax
    jecxz redirect
    mov al, 2                   ; fork
    int 0x80
    test eax, eax
    jnz parent
redirect:
    pop ebx
    mov al, 63                  ; dup2
    int 0x80
    dec ecx
    jz make_file

    lea ecx, [ebp+stream-start]
    mov dx, LENGTH
    mov al, 181                 ; pwrite, which leaves the file's position at the start
    int 0x80
    lea ebx, [ebp+path-start]
    cdq                         ; no environment, and so no XZ_OPT
    push edx
    push ebx
    mov ecx, esp
    push 11                     ; execve
    pop eax
    int 0x80

; If there is no xzcat the child comes here too, with nothing to wait for or to run.
parent:
    xchg eax, ebx
    push 7                      ; waitpid, which waits before it finds that ecx is no address
    pop eax
    int 0x80
    pop ebx
    pop eax                     ; argc
    mov edx, esp
    lea esi, [edx+eax*4+4]
    lea ecx, [ebp-1]            ; an empty name
    mov di, 0x1000              ; AT_EMPTY_PATH
    mov eax, 358                ; execveat
    int 0x80
    mov bl, 126                 ; what a shell gives for a program that it cannot run
    push 1                      ; exit
    pop eax
    int 0x80

path:
    db "/usr/bin/xzcat"
%if FIRST_BYTE != 0
    db 0
%endif
stream:
