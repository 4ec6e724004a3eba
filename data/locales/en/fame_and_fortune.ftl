# What Fame and Fortune adds: its names, and the sentences that only its rules need.
