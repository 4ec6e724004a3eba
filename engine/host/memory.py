"""Keeps the process's memory small."""

import ctypes
import platform


def keep_heap_small() -> None:
    """Stop glibc from giving each thread a heap, in which it would keep the memory of finished pictures."""
    if platform.libc_ver()[0] == "glibc":
        mmap_threshold, arena_max = -3, -8  # from malloc.h
        libc = ctypes.CDLL(None)
        libc.mallopt(mmap_threshold, 2**17)
        libc.mallopt(arena_max, 1)
