"""Times `env` from Python. Reads {"flags", "steps"} from standard input, and prints what it measured as JSON."""

import json
import os
import random
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.dont_write_bytecode = True
sys.path.insert(0, str(ROOT / "examples"))

from anchor_env import ACTION_SIZES, AnchorEnv  # noqa: E402

STRETCH_STEPS = 600
RANDOM_STEPS = 20_000

job = json.load(sys.stdin)
env = AnchorEnv(*job["flags"], command=[job["node"], str(ROOT / "bin/anchor-game.cjs")])


def cpu_seconds():
    """Of both processes. Linux counts the game's in hundredths of a second."""
    stat = Path(f"/proc/{env.game.pid}/stat").read_text().rpartition(")")[2].split()
    return time.process_time() + (int(stat[11]) + int(stat[12])) / os.sysconf("SC_CLK_TCK")


env.request({"reset": {"seed": 1}})
marks, most_listed, cpu_before = [], 0, cpu_seconds()
for index, step in enumerate(job["steps"]):
    if index % STRETCH_STEPS == 0:
        marks.append(time.perf_counter())
    answer = env.request({"step": step})
    seen = answer["observations"]["1"]
    most_listed = max(most_listed, len(seen["enemies"]) + len(seen["shots"]))
seconds, cpu = time.perf_counter() - marks[0], cpu_seconds() - cpu_before

start = time.perf_counter()
for _ in range(RANDOM_STEPS):
    if not env.agents:
        env.reset()
    env.step({agent: [random.randrange(size) for size in ACTION_SIZES] for agent in env.agents})
random_seconds = time.perf_counter() - start
env.close()

result = {
    "hash": answer["infos"]["1"].get("hash"),
    "perSecond": len(job["steps"]) / seconds,
    "perCpuSecond": len(job["steps"]) / cpu,
    # The first stretch is the slowest only because the game's code is not compiled yet.
    "slowestPerSecond": STRETCH_STEPS / max(b - a for a, b in zip(marks[1:], marks[2:])),
    "mostListed": most_listed,
    "randomPerSecond": RANDOM_STEPS / random_seconds,
}
print(json.dumps(result))
