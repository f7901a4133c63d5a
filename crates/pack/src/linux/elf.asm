; An ELF header with one segment that holds the file, the image and the tables. The fields that Linux
; ignores hold code. Linux starts a program with its registers at zero, which is the coder's first state.
org BASE
    db 0x7f, "ELF", SLOT/4, 1, 1, 0
start:
    mov edi, IMAGE
    push rdi                    ; where the decoder returns to
    jmp load_stream
    dw 2                        ; an executable
%if SLOT == 8
    dw 62
    dd 1
    dq start
    dq segment-BASE
%else
    dw 3
    dd 1
    dd start
    dd segment-BASE
%endif

; From e_shoff to e_ehsize.
load_stream:
%if IS_SCAN
    mov esi, BASE+STREAM
next_byte:
    push 8
    pop rcx
    jmp next_bit
%else
    push BASE+STREAM
    jmp load_masks
%endif
unused equ load_stream+SLOT+6-$
    times unused db 0

    dw 8+6*SLOT                 ; e_phentsize
segment:                        ; which doubles as one segment and no sections
%if SLOT == 8
    dd 1, 7
    dq 0, BASE
%else
    dd 1, 0, BASE
%endif

; p_paddr.
spare:
%if IS_SCAN
    mov esi, edi
    jmp next_voter
%else
%if SLOT == 8
load_masks:
    mov ebx, masks
    jmp next_byte
%endif
%endif
padding equ spare+SLOT-$
    times padding db 0

%if SLOT == 8
    dq FILE_SIZE, MEMORY_END-BASE
%else
    dd FILE_SIZE, MEMORY_END-BASE, 7
%endif

; The decoder begins in p_align.
%if IS_SCAN
    begin_bit
    save_coder
    jmp spare
    decode_bit
    next_state
    end_bit
    end_byte
    pick_voter
    weigh_voter
    finish_weight
    cast_vote
    jmp next_voter
%else
%if SLOT == 4
load_masks:
    mov ebx, masks
%endif
    begin_bit
    db 0xba                     ; mov edx, to step over the four bytes before check_state
    refill_state
    begin_sum
    sum_weight
    begin_hash
    find_slot
    add_input
    decode_bit
    learn
    end_bit
%if HAS_PARTS
    next_part
%endif
    end_byte
masks:
%endif
