"""Games that last: storage, seats, clocks, undo and the outbox."""
