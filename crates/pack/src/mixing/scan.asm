; The 1k decoder, in pieces that a header strings together. scan.rs describes its model.
;
;   esi  the coder's state, at the top of what is left of the stream
;   edi  the byte being decoded, whose bits so far are its low ones; the image starts a 64 KiB page
;   ecx  how many of its bits are still to come

%macro begin_bit 0
refill:
    dec esi
next_bit:
    cmp [rsi], edi
    jb refill
    push rsi
    push PRIOR                  ; the votes for one
    push PRIOR                  ; and for zero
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
    div ebx
    inc rcx
    jnz compare
%endmacro

; Must be followed by a jump to next_voter.
%macro cast_vote 0
    mov ebx, [rsp+rbp*SLOT+2*SLOT]
    lea ebx, [rbx+rax*DAMPING]
    mul eax
    div ebx
    not rbp
    add [rsp+rbp*SLOT+2*SLOT], eax
voted:
    pop rcx
%endmacro

; Leaves the bit in the carry.
%macro decode_bit 0
count_votes:
    pop rbx
    pop rbp
    pop rsi
    mov eax, [rsi]
    mul ebx
    add ebx, ebp
    div ebx
    cmp edx, ebp
%endmacro

%macro next_state 0
    jnc store_bit
    sub eax, [rsi]
    neg eax                     ; which sets the carry again
%endmacro

; Returns after the last byte, with edi just past it.
%macro end_bit 0
store_bit:
    mov [rsi], eax
    rcl byte [rdi], 1
    loop next_bit
    cmp edi, END-1
    inc edi
    jb next_byte
    ret
%endmacro
