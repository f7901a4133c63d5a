; Undoes calls.rs on the opcodes from CALLS up to CALLS_END. It changes only eax, edx and esi.
%macro restore_calls 0
    mov esi, CALLS
next_opcode:
    lodsb
    cmp al, 0xe8
    jne restored
    lodsd
%if IS_NEAR
    movsx edx, ax
    cmp eax, edx
    jne restored
    sub eax, esi
    cwde
    mov [rsi-4], eax
%else
    sub [rsi-4], esi
%endif
restored:
    cmp esi, CALLS_END
    jb next_opcode
%endmacro
