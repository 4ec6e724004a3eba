"""The logic of one table, with no I/O: seats, pace, orders, clocks, undo and votes."""
