; The 1k decoder, in pieces that a header strings together. scan.rs describes its model.
;
;   eax  between bits, the coder's state, which starts at zero
;   esi  between bits, the stream's next byte
;   edi  the byte being decoded, whose bits so far are its low ones; the image starts a 64 KiB page
;   ecx  how many of its bits are still to come
;
; Like the 4k decoder, it stores nothing in the file's own pages.

%if SLOT == 8
SAVED equ 2*SLOT
%else
SAVED equ 8*SLOT
%endif
; Where the votes for one are on the stack, while a voter is weighed.
VOTES equ SAVED+2*SLOT

; Must be entered at next_bit.
%macro begin_bit 0
refill:
    shl eax, 8
    lodsb
next_bit:
    cmp eax, edi
    jb refill
    push PRIOR                  ; the votes for one
%endmacro

%macro save_coder 0
    push PRIOR                  ; the votes for zero
%if SLOT == 8
    push rsi
    push rax
%else
    pushad
%endif
%endmacro

; Expects esi to start at edi.
%macro pick_voter 0
next_voter:
    dec si
    js count_votes
    movzx eax, byte [rsi]
    push rcx
%endmacro

%macro weigh_voter 0
    shr eax, cl
    sbb rbp, rbp                ; minus its vote
    xor al, [rdi]
    jnz voted
    mov al, LEAST
    push -DEPTH
    pop rcx
compare:
    movzx ebx, byte [rsi+rcx]
    xor bl, [rdi+rcx]
    sub ebx, ecx
    imul ebx, ebx               ; (unlikeness + distance) squared
    lea edx, [rbx+GAIN]
    mul edx
%endmacro

%macro finish_weight 0
    div ebx
    inc rcx
    jnz compare
%endmacro

; Must be followed by a jump to next_voter.
%macro cast_vote 0
    mov ebx, [rsp+rbp*SLOT+VOTES]
    lea ebx, [rbx+rax*DAMPING]
    mul eax
    div ebx
    not rbp
    add [rsp+rbp*SLOT+VOTES], eax
voted:
    pop rcx
%endmacro

; Leaves the bit in the carry.
%macro decode_bit 0
count_votes:
%if SLOT == 8
    pop rax
    pop rsi
%else
    popad
%endif
    pop rbx
    pop rbp
    push rax
    mul ebx
    add ebx, ebp
    div ebx
    cmp edx, ebp
    pop rbx
%endmacro

%macro next_state 0
    jnc store_bit
    sub eax, ebx
    neg eax                     ; which sets the carry again
%endmacro

%macro end_bit 0
store_bit:
    rcl byte [rdi], 1
    loop next_bit
%endmacro

; Returns after the last byte, with edi just past it.
%macro end_byte 0
    cmp edi, END-1
    inc edi
    jb next_byte
    ret
%endmacro
