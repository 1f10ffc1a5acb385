/* What code built for MSVC names and MinGW's runtime lacks. */

/* Marks a program that uses floating point. It is never read. */
int _fltused;

/* A panic's type descriptor points here, but unwinding matches it by name. */
const void *const type_info_vftable __asm__("??_7type_info@@6B@") = 0;

/* Touches each page of a new stack frame of RAX bytes in turn, since Windows grows a stack by one guard page at a time.
   It keeps every register. Zig's runtime has it too, but would also replace the system's `memcpy`. */
__asm__(".text\n"
        ".globl __chkstk, ___chkstk_ms\n"
        "__chkstk:\n"
        "___chkstk_ms:\n"
        "    push %rax\n"
        "    push %rcx\n"
        "    lea 24(%rsp), %rcx\n"
        "1:  cmp $4096, %rax\n"
        "    jbe 2f\n"
        "    sub $4096, %rcx\n"
        "    sub $4096, %rax\n"
        "    testb $0, (%rcx)\n"
        "    jmp 1b\n"
        "2:  sub %rax, %rcx\n"
        "    testb $0, (%rcx)\n"
        "    pop %rcx\n"
        "    pop %rax\n"
        "    ret\n");
