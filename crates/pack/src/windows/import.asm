; Finds the imports by the hashes of their names. It starts with the process's block on the stack, and
; edi at the end of the image.
section .text$import
find_imports:
    pop eax
    mov eax, [eax+12]           ; the loader's data
    mov eax, [eax+12]           ; its modules: this one,
    mov eax, [eax]              ; ntdll,
    mov eax, [eax]              ; and kernel32
    mov eax, [eax+24]

; With ebp at a DLL.
%macro first_export 0
    mov eax, [ebp+60]
    mov ebx, [ebp+eax+120]
    add ebx, ebp
    mov ecx, [ebx+24]
%endmacro

; Gives the address of export ecx in edx, and its name in esi.
%macro read_export 0
    mov eax, [ebx+36]
    add eax, ebp
    movzx edx, word [eax+ecx*2-2]
    mov eax, [ebx+28]
    add eax, ebp
    mov edx, [eax+edx*4]
    add edx, ebp
    mov eax, [ebx+32]
    add eax, ebp
    mov esi, [eax+ecx*4-4]
    add esi, ebp
%endmacro

%if IS_FITTED
; Every export goes into a table, where those that are wanted come last to their slots. The DLLs'
; names end the image, and each DLL's table starts at its name.
.dll:
    xchg ebp, eax
    first_export
.export:
    read_export
    xor eax, eax
.letter:
    imul eax, eax, MULTIPLIER
    lodsb
    test al, al
    jnz .letter
    shr eax, SHIFT
    mov [edi+eax*4], edx
    loop .export
%if STRIDE
    sub edi, STRIDE
    push edi
    call [kernel32.LoadLibraryA]
    test eax, eax               ; what lies before the names is no DLL's name
    jnz .dll
%endif

%else
; Each hash in a list is replaced by its function's address. Each DLL has a count, and then comes the
; name of the next.
    mov edi, hashes
    mov esi, names
.dll:
    xchg ebp, eax
    lodsb
.import:
    pushad
    first_export
.export:
    read_export
%if IS_SAFE
    push esi
%endif
    xor eax, eax
.letter:
    imul eax, eax, MULTIPLIER
    xor al, [esi]
    inc esi
    cmp byte [esi], 0
    jnz .letter
    cmp eax, [edi]
%if IS_SAFE
    pop esi
    loopne .export
    jne .missing                ; which matters only if it is called
    mov [edi], edx              ; GetProcAddress is first in the list, and then follows any forwarding
    push esi
    push ebp
    call [kernel32.GetProcAddress]
    stosd
.missing:
%else
    loopne .export
    mov [edi], edx
%endif
    popad
    scasd
    dec al
    jnz .import
%if STRIDE
    cmp [esi], al
    je .done
    push esi
%if IS_SAFE
    mov ebx, esi
%endif
.skip:
    lodsb
    test al, al
    jnz .skip
    call [kernel32.LoadLibraryA]
%if IS_SAFE
    test eax, eax
    jnz .dll
    push ebx                    ; shows the missing DLL's name
    push eax
    call [kernel32.FatalAppExitA]
%else
    jmp .dll
%endif
.done:
%endif
%endif
