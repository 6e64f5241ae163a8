"""Checks examples/anchor_env.py against the contract of PettingZoo's ParallelEnv. It needs only Python."""

import random
import sys
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "examples"))

from anchor_env import ACTION_SIZES, OBSERVATION_SIZE, AnchorEnv  # noqa: E402

FLAGS = "--mode survival --party 2 --frame-skip 6 --set survival.firstRoundBars=2 --set hero.hp=100"


class ParallelApi(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.env = AnchorEnv(*FLAGS.split(), command=["node", str(ROOT / "bin/anchor-game.cjs")])

    @classmethod
    def tearDownClass(cls):
        cls.env.close()
        cls.env.close()
        assert cls.env.game.returncode == 0

    def play(self, seed):
        env, dice, steps = self.env, random.Random(0), []
        env.reset(seed=seed)
        while env.agents:
            steps.append(env.step({agent: [dice.randrange(size) for size in ACTION_SIZES] for agent in env.agents}))
        return steps

    def test_reset_gives_observations_and_infos_for_every_agent(self):
        observations, infos = self.env.reset(seed=0, options={"ignored": 1})
        for agents in self.env.possible_agents, self.env.agents, observations, infos:
            self.assertEqual(list(agents), ["1", "2"])

    def test_a_step_gives_five_dicts_until_every_agent_is_done(self):
        steps = self.play(1)
        for step in steps:
            self.assertEqual([list(part) for part in step], [["1", "2"]] * 5)
            self.assertEqual(len(step[0]["2"]), OBSERVATION_SIZE)
            self.assertEqual(step[2]["1"], step is steps[-1])
        self.assertIn(steps[-1][4]["1"]["outcome"], ["won", "lost"])

    def test_actions_buy_things_and_start_the_next_round(self):
        seen = [infos["1"]["observation"] for *_, infos in self.play(1)]
        gold = [each["hero"]["gold"] for each in seen if each["shop"]]
        self.assertLess(min(gold), gold[0])
        self.assertGreater(seen[-1]["round"]["number"], 1)

    def test_a_seed_repeats_its_run(self):
        first, again, other = (self.play(seed)[-1][4]["1"]["hash"] for seed in (7, 7, 8))
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)

    def test_an_error_is_raised_and_loses_nothing(self):
        self.env.reset()
        with self.assertRaisesRegex(ValueError, "reset.seed"):
            self.env.reset(seed=-1)
        self.assertEqual(self.env.step({})[4]["1"]["observation"]["tick"], 7)


unittest.main()
