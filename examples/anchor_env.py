"""Anchor as a PettingZoo parallel environment, over `anchor-game env`.

    python3 examples/anchor_env.py --mode survival --party 2    # one run of random actions

Only the two spaces need `pip install pettingzoo`. Without it, observations are lists and not arrays.
"""

import json
import random
import subprocess
import sys
from pathlib import Path

try:
    import numpy
    from gymnasium import spaces
    from pettingzoo import ParallelEnv
except ImportError:
    numpy, spaces, ParallelEnv = None, None, object

CHECKOUT = Path(__file__).resolve().parent.parent / "scripts" / "anchor.cjs"
COMMAND = ["node", str(CHECKOUT)] if CHECKOUT.exists() else ["anchor-game"]

PRESSES = [[], ["strike"], ["shoot"], ["slam"], ["dash"], ["anchor"]]
# An action is five whole numbers, each under its size here: left or right, up or down, a press, jump, a purchase.
ACTION_SIZES = [3, 3, len(PRESSES), 2, 10]
NEAREST = 5
OBSERVATION_SIZE = 8 + 2 * NEAREST * 3


def features(seen):
    """The numbers that a learner gets. The whole observation is in its info, so take from that what yours needs."""
    hero, beat = seen["hero"], seen["beat"]
    x, y = hero["x"], hero["y"]
    values = [x / 1000, y / 1000, hero["hp"] / hero["maxHp"], hero["canSlam"], hero["canDash"]]
    values += [beat["isNow"], beat["nextInMs"] / 1000, seen["shop"] is not None]
    for things in seen["enemies"], seen["shots"]:
        nearest = sorted(things, key=lambda each: abs(each["x"] - x) + abs(each["y"] - y))[:NEAREST]
        for each in nearest:
            values += [(each["x"] - x) / 1000, (each["y"] - y) / 1000, -1 if each.get("strength") == "weak" else 1]
        values += [0, 0, 0] * (NEAREST - len(nearest))
    return numpy.array(values, numpy.float32) if numpy else values


def controls(action, shop):
    """An action as the game takes it."""
    move_x, move_y, press, jump, purchase = map(int, action)
    given = {"moveX": move_x - 1, "moveY": move_y - 1, "presses": PRESSES[press], "jump": jump == 1}
    if shop:
        choices = [{"type": "upgrade", "attribute": each["attribute"]} for each in shop["upgrades"]]
        choices += [{"type": "buy", "ability": each["ability"]} for each in shop["offers"]]
        given["choice"] = choices[purchase - 1] if 0 < purchase <= len(choices) else {"type": "ready"}
    return given


class AnchorEnv(ParallelEnv):
    metadata = {"name": "anchor_v0", "render_modes": []}
    render_mode = None

    def __init__(self, *flags, command=COMMAND):
        """`flags` are those of `anchor-game env`, such as "--mode", "survival"."""
        self.game = subprocess.Popen([*command, "env", *map(str, flags)], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.seen = self.request({"reset": {}})["observations"]
        self.possible_agents, self.agents = list(self.seen), []
        if spaces:
            self.observation_spaces = {a: spaces.Box(-100, 100, (OBSERVATION_SIZE,)) for a in self.possible_agents}
            self.action_spaces = {a: spaces.MultiDiscrete(ACTION_SIZES) for a in self.possible_agents}

    def observation_space(self, agent):
        return self.observation_spaces[agent]

    def action_space(self, agent):
        return self.action_spaces[agent]

    def reset(self, seed=None, options=None):
        observations, _, _, _, infos = self.unpack(self.request({"reset": {"seed": seed}}))
        return observations, infos

    def step(self, actions):
        inputs = {agent: controls(action, self.seen[agent]["shop"]) for agent, action in actions.items()}
        return self.unpack(self.request({"step": inputs}))

    def close(self):
        if self.game.returncode is None:
            self.game.communicate()

    def request(self, request):
        self.game.stdin.write(json.dumps(request).encode() + b"\n")
        self.game.stdin.flush()
        line = self.game.stdout.readline()
        if not line:
            raise RuntimeError(f"anchor-game env ended with status {self.game.wait()}")
        answer = json.loads(line)
        if "error" in answer:
            raise ValueError(answer["error"])
        return answer

    def unpack(self, answer):
        self.seen, terminations, truncations = answer["observations"], answer["terminations"], answer["truncations"]
        self.agents = [agent for agent in self.seen if not (terminations[agent] or truncations[agent])]
        observations = {agent: features(seen) for agent, seen in self.seen.items()}
        infos = {agent: {**info, "observation": self.seen[agent]} for agent, info in answer["infos"].items()}
        return observations, answer["rewards"], terminations, truncations, infos


if __name__ == "__main__":
    env = AnchorEnv(*sys.argv[1:])
    env.reset(seed=1)
    steps, total = 0, 0
    while env.agents:
        actions = {agent: [random.randrange(size) for size in ACTION_SIZES] for agent in env.agents}
        _, rewards, _, _, infos = env.step(actions)
        steps, total = steps + 1, total + rewards["1"]
    print(f"{infos['1'].get('outcome') or infos['1']['fault']} after {steps} steps, with a reward of {total:.2f}")
    env.close()
