; The 4k decoder, woven through the header.
    signatures
    begin_bit
    jmp first_model

    fields_at_24
first_model:
    begin_sum
    jmp predict

    fields_at_44
start:
    mov ebp, BASE+STATE
    jmp set_up

    fields_at_56
learnt:
    end_bit
    fields_at_76
    jmp byte_done

    fields_at_80
    fields_at_96
set_up:
    sizes_at_100
    mov ebx, masks
    mov cl, 8                   ; for its small byte
    jmp next_byte

    fields_at_120
byte_done:
%if HAS_PARTS
    next_part
%else
    times 6 nop
%endif
    end_byte
predict:
    hash_context
    mov eax, strict dword 0     ; the size of the debug directory
    add_input
    decode_bit
    learn
    jmp learnt
masks:
