; Starts a C program that has `main` and no entry point of its own.
section .text$main
start_main:
    push 0                      ; argc
    mov esi, esp
    push 0                      ; argv
    mov edi, esp
    push 0                      ; envp
    mov eax, esp
    push 0                      ; the mode of `new`
    push esp
    push 0                      ; no wildcards
    push eax
    push edi
    push esi
    call [msvcrt.__getmainargs]
    push dword [edi-4]
    push dword [edi]
    push dword [esi]
    call main
    push eax
    call [msvcrt.exit]
