"""Runs a packed program in the Unicorn emulator, and prints what its decoder left behind.

    python3 unpacking.py FILE [--to-end]

It stops where the decoder hands over, and saves the unpacked bytes as image.bin. With --to-end, a
Windows program that has no imports then runs until it returns.
"""

import json
import struct
import sys
from pathlib import Path

import unicorn
from unicorn import x86_const as x86

PAGE = 4096
STACK = 0x7000_0000
STACK_BYTES = 1 << 20
RETURN = STACK
IMPORT_ENTRY_BYTES = 20

file = Path(sys.argv[1]).read_bytes()
is_windows = file.startswith(b"MZ")
is_64_bit = not is_windows and file[4] == 2


def field(offset: int, form: str = "I") -> int:
    return struct.unpack_from("<" + form, file, offset)[0]


def whole_pages(size: int) -> int:
    return -(-size // PAGE) * PAGE


if is_windows:
    optional = field(60) + 24
    base, size = field(optional + 28), field(optional + 56)
    entry = base + field(optional + 16)
elif is_64_bit:
    segment = field(32, "Q")
    base, size, entry = field(segment + 16, "Q"), field(segment + 40, "Q"), field(24, "Q")
else:
    segment = field(28)
    base, size, entry = field(segment + 8), field(segment + 20), field(24)

cpu = unicorn.Uc(unicorn.UC_ARCH_X86, unicorn.UC_MODE_64 if is_64_bit else unicorn.UC_MODE_32)
cpu.mem_map(base, whole_pages(size))
cpu.mem_write(base, file)
cpu.mem_map(STACK, STACK_BYTES)
top = STACK + STACK_BYTES - 16
cpu.mem_write(top, struct.pack("<I", RETURN))
cpu.reg_write(x86.UC_X86_REG_RSP if is_64_bit else x86.UC_X86_REG_ESP, top)
if is_windows:
    # Linux clears the registers, but Windows promises nothing of them.
    for name in ["EAX", "EBX", "ECX", "EDX", "ESI", "EDI", "EBP"]:
        cpu.reg_write(getattr(x86, "UC_X86_REG_" + name), 0xDEADBEEF)

stores = []
file_end = base + whole_pages(len(file))
cpu.hook_add(unicorn.UC_HOOK_MEM_WRITE, lambda *store: stores.append(store[2]), begin=base, end=file_end - 1)
handover = cpu.hook_add(unicorn.UC_HOOK_CODE, lambda *_: cpu.emu_stop(), begin=file_end, end=base + size)
cpu.emu_start(entry, RETURN)
start = cpu.reg_read(x86.UC_X86_REG_RIP if is_64_bit else x86.UC_X86_REG_EIP)
Path("image.bin").write_bytes(cpu.mem_read(start, cpu.reg_read(x86.UC_X86_REG_EDI) - start))
report = {"stores_into_file": len(stores)}

if "--to-end" in sys.argv:
    cpu.hook_del(handover)
    cpu.emu_start(start, RETURN)
    report["result"] = cpu.reg_read(x86.UC_X86_REG_EAX)
if is_windows:
    directories = optional + 96
    report["directories"] = field(optional + 92)
    report["import_entry"] = list(cpu.mem_read(base + field(directories + 8), IMPORT_ENTRY_BYTES))
    report["debug_size"] = field(directories + 6 * 8 + 4)
print(json.dumps(report))
