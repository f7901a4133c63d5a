; The 4k decoder, in pieces that a header strings together. mixer.rs describes its model.
;
;   ebp  the coder's state, which starts at zero
;   edi  the byte being decoded, which holds a one and then its bits so far; the sum borrows the
;        four bytes after it
;   ebx  between bits, the current part's masks
;
; Between bits, the address of the stream's next byte is on top of the stack. Nothing is stored in the
; file's own pages, because a store near running code makes Intel's processors empty their pipeline.
;
; A part is lists of masks, each ended by the empty mask, and then the address of the next part's first
; byte. Shifting dh moves from one list's view to the next.

%macro begin_bit 0
next_byte:
    inc byte [rdi]
next_bit:
    pop rsi
    xchg eax, ebp
%endmacro

; Must be entered at check_state.
%macro refill_state 0
refill:
    shl eax, 8
    lodsb
check_state:
    cmp eax, edi
    jb refill
    xchg eax, ebp
    push rsi
%endmacro

%macro begin_sum 0
    push rbx                    ; below edi, so it also marks the end of the slots
    mov word [rdi+3], 0x4780    ; 65536.0: adding to a float's bits multiplies it
    mov edx, 0x1ff00            ; dh is the view, and dl the mask
%endmacro

%macro hash_context 0
    mov esi, ebx
next_model:
    mov dl, [rsi]
    imul ecx, edx, SPREAD       ; the address of this model's two weights
    push rcx
    bswap ecx
    mov ebx, edi
    mov al, [rbx]
hash_byte:
    xor cl, al
    imul ecx, ecx, MULTIPLIER
older_byte:
%if IS_STRIDED
    movsx eax, dh
    add ebx, eax
    mov al, [rbx]
%else
    dec ebx
    mov al, [rbx]
    and al, dh
%endif
    add dl, dl
    jc hash_byte
    jnz older_byte
    push TABLE
%endmacro

; Stacks each model's weight, input and slot. A slot is two counters and then the hash.
%macro add_input 0
    pop rbx
    shld ebx, ecx, TABLE_BITS
    shl ebx, 4
%if EVICTS
    cmp [rbx+8], ecx
    je found
    mov [rbx+8], ecx
    and dword [rbx], 0
    and dword [rbx+4], 0
found:
%else
probe:
    add ebx, 16
    xor eax, eax
    cmpxchg [rbx+8], ecx        ; claims an empty slot
    cmp [rbx+8], ecx
    jne probe
%endif
    pop rcx
    mov eax, [rbx+4]
    test [rbx], eax
    jnz weigh
    add ecx, 4                  ; a context that has seen only one bit has its own weight
weigh:
    sub eax, [rbx]
    rcr eax, 1
    push rcx
    push rax
    push rbx
    push rdx
    mov edx, FIRST_WEIGHT
    add edx, [rcx]
    imul edx
    add [rdi+1], edx
    pop rdx
    lodsb
    test al, al
    jnz next_model
    shl dh, VIEW_SHIFT
    jnz next_model
%endmacro

; Leaves half the error in ecx, whose sign is the bit.
%macro decode_bit 0
    cvttss2si eax, dword [rdi+1]
    and dword [rdi+1], 0
    lea ecx, [rax+rdx+1]        ; edx is now 65536
    div ecx
    xchg ecx, eax               ; the chance of a one
    mov eax, ebp
    mul ecx
    sub ebp, edx
    add eax, ecx
    cmovb ebp, edx
    rcr ecx, 1
%endmacro

%macro learn 0
    pop rbx
next_slot:
    pop rax
    imul ecx
    sar edx, SLOWNESS
    pop rax
    add [rax], edx
    mov eax, ecx
    cdq
    xor eax, edx
    add eax, RATE
    lea ebx, [rbx+rdx*4+4]      ; the counter of the bit that came
    mov edx, [rbx]
    not edx
    mul edx
    add [rbx], edx
    xor bl, 4
    mov eax, [rbx]
    shr eax, FADING
    sub [rbx], eax
    pop rbx
    cmp ebx, edi
    ja next_slot
%endmacro

%macro end_bit 0
    add ecx, ecx
    rcl byte [rdi], 1
    jnc next_bit
    inc edi
%endmacro

%macro next_part 0
    lodsd
    cmp eax, edi
    cmove ebx, esi
%endmacro

; Returns after the last byte, with edi just past it.
%macro end_byte 0
    cmp edi, END
    jne next_byte
    pop rsi
    ret
%endmacro
