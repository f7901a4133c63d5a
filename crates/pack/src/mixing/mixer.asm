; The 4k decoder, in pieces that a header strings together. mixer.rs describes its model.
;
;   ebp  the coder's state, which starts at zero
;   edi  the byte being decoded, which holds a one and then its bits so far; the next byte is
;        zero, and the sum borrows the four after that
;   ebx  between bits, the current part's masks
;
; Between bits, the address of the stream's next byte is on top of the stack. Nothing is stored in the
; file's own pages, because a store near running code makes Intel's processors empty their pipeline.
;
; A part is lists of masks, each ended by the empty mask, and then the address of the next part's first
; byte. Shifting dl moves from one list's view to the next.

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
    mov word [rdi+4], 0x4780    ; 65536.0: adding to a float's bits multiplies it
    mov edx, 0x100ff            ; dl is the view, and dh the mask
%endmacro

; Stacks the address of each term of a model's weight, and leaves their sum in ebx.
%macro sum_weight 0
    mov esi, ebx
next_model:
    push SETS
    pop rcx
    mov ebx, FIRST_WEIGHT
next_set:
    mov eax, esi                ; the low byte of its mask's address names the model
    mov ah, [rdi+rcx+1-SETS]
    imul eax, eax, SPREAD
    lea eax, [rax+rcx*4]
    push rax
    add ebx, [rax]
    loop next_set
%endmacro

%macro begin_hash 0
    mov dh, [rsi]
    imul ecx, edx, 127
    push rdi
    mov al, [rdi]
%endmacro

; Leaves the address of the context's two counters in ecx.
%macro find_slot 0
hash_byte:
    xor cl, al
    imul ecx, ecx, MULTIPLIER
older_byte:
%if IS_STRIDED
    movsx eax, dl
    add edi, eax
    mov al, [rdi]
%else
    dec edi
    mov al, [rdi]
    and al, dl
%endif
    add dh, dh
    jc hash_byte
    jnz older_byte
    pop rdi
%if IS_CHECKED
    movzx eax, cx
    shr ecx, 34-TABLE_BITS
    lea ecx, [rcx*4+TABLE+2]
    cmp [rcx-2], ax
    je found
    mov [rcx-2], eax            ; which also empties the counters
found:
%else
%if TABLE == 1 << TABLE_BITS
    stc
    rcr ecx, 1
    shr ecx, 31-TABLE_BITS
%else
    shr ecx, 32-TABLE_BITS
    add ecx, TABLE
%endif
%endif
%endmacro

; Stacks the model's input, and the addresses of its counters.
%macro add_input 0
    mov al, [rcx]
    sub al, [rcx+1]
    sbb ah, ah
    cwde
    push rax
    push rcx
    inc ecx
    push rcx
    imul ebx, eax
    add [rdi+2], ebx
    lodsb
    test al, al
    jnz next_model
    shl dl, VIEW_SHIFT
    jnz next_model
%endmacro

; Leaves half the error in ecx, whose sign is the bit.
%macro decode_bit 0
    cvttss2si eax, dword [rdi+2]
    and dword [rdi+2], 0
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
    test ecx, ecx
    js count
    xchg eax, ebx
count:
    shr byte [rbx], RISE
    or byte [rbx], 256-(256 >> RISE)
    mov dl, [rax]
    shr dl, FADING
    sub [rax], dl
    pop rax
    imul eax, eax, LEARNING
    imul ecx
    mov al, SETS
next_term:
    pop rbx
    add [rbx], edx
    dec al
    jnz next_term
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
