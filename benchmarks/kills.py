"""Kill the bot again and again in mid-play, and check that nothing is lost: `python -m benchmarks.kills [KILLS]`."""

import asyncio
import json
import sys
import tempfile
from pathlib import Path

from tests import kills

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print(json.dumps(asyncio.run(kills.run(Path(folder), int(sys.argv[1]) if sys.argv[1:] else 200))))
