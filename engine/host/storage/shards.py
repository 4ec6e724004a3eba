"""Which servers a process serves. Each process has a database of its own, with those servers' games."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Shards:
    count: int = 1
    ids: tuple[int, ...] = (0,)  # those of this process

    def of(self, guild: int) -> int:
        """Return a server's shard, by Discord's formula."""
        return (guild >> 22) % self.count

    def owns(self, guild: int) -> bool:
        return self.of(guild) in self.ids

    @property
    def select_strays(self) -> str:
        """Return a query for the games that another process should have."""
        return f"SELECT id FROM games WHERE (guild >> 22) % {self.count} NOT IN ({', '.join(map(str, self.ids))})"
