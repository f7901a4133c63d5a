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
%if LOADS
    sub edi, STRIDE
    push edi
    call [kernel32.LoadLibraryA]
    test eax, eax               ; what lies before the names is no DLL's name
    jnz .dll
%endif
%else

; A list holds a key for each function, which hashes with its name to zero, and the DLLs' names.
%macro hash_export 0
    mov eax, [esp+28]
.letter:
    imul eax, eax, MULTIPLIER
    xor al, [esi]
    inc esi
    cmp byte [esi], 0
    jnz .letter
%endmacro

%macro load_dll 0
    push esi
.skip:
    lodsb
    test al, al
    jnz .skip
    call [kernel32.LoadLibraryA]
    test eax, eax
    jnz .dll
%endmacro

    mov edi, slots
    mov esi, list
.dll:
    xchg ebp, eax
%if IS_SAFE
; Each DLL has a count of four-byte keys. GetProcAddress is first, and then follows any forwarding.
    lodsb
    movzx ecx, al
.import:
    lodsd
    pushad
    first_export
.export:
    read_export
    mov edi, esi
    hash_export
    test eax, eax
    loopne .export
    jne .missing                ; which matters only if it is called
    pop eax
    push eax
    mov [eax], edx
    push edi
    push ebp
    xchg edi, eax
    call [kernel32.GetProcAddress]
    stosd
.missing:
    popad
    scasd
    loop .import
%if LOADS
    cmp [esi], cl
    je .done
    mov ebx, esi
    load_dll
    push ebx                    ; shows the missing DLL's name
    push eax
    call [kernel32.FatalAppExitA]
.done:
%endif

%else
; Keys have three bytes. What matches no export is the next DLL's name, and the last is no DLL's.
.import:
    scasd
    lodsd
    dec esi
    pushad
    first_export
.export:
    read_export
    hash_export
    shl eax, 8
    loopne .export
    mov [edi], edx
    popad
    jz .import
%if LOADS
    sub esi, 3
    load_dll
%endif
%endif
%endif
