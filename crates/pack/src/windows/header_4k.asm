; The 4k decoder, woven through the header.
    signatures
    refill_state
    jmp first_model

    fields_at_24
first_model:
    begin_sum
    jmp predict

    fields_at_44
start:
    push ebx                    ; the process's block, for the importer
    mov ebx, masks
    jmp clear_state

    fields_at_56
learnt:
    end_bit
    fields_at_76
    jmp byte_done

    fields_at_80
clear_state:
    xor ebp, ebp
    jmp set_up

    fields_at_96
set_up:
    sizes_at_101
    push BASE+STREAM
    begin_bit                   ; whose second byte is small
    jmp check_state

    fields_at_120
byte_done:
%if HAS_PARTS
    next_part
%else
    times 6 nop
%endif
    end_byte
predict:
    sum_weight
%if SPREAD >> 7                 ; which takes three more bytes
    fields_at_176
    begin_hash
%else
    begin_hash
    fields_at_176
%endif
    find_slot
    add_input
    decode_bit
    learn
    jmp learnt
masks:
