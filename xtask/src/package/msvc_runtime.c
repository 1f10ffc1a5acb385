/* The two symbols that code built for MSVC names and MinGW's runtime lacks. Neither is ever read. */

/* Marks a program that uses floating point. */
int _fltused;

/* A panic's type descriptor points here, but unwinding matches it by name. */
const void *const type_info_vftable __asm__("??_7type_info@@6B@") = 0;
