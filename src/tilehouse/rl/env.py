"""Either game's table, behind PettingZoo's interface for turns."""

import operator
import secrets
from collections.abc import Callable
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from tilehouse.errors import IllegalActionError, InvalidInputError, quoted
from tilehouse.rl.encoder import Encoder, Tiles
from tilehouse.table.levels import Level
from tilehouse.table.moves import Decline
from tilehouse.table.playing import Table
from tilehouse.tiles import format_hand

# The rules let a player amend an exposure, or challenge wrongly, for ever.
MOST_STEPS = 2_000

Observation = dict[str, Any]


class TableEnv(AECEnv[str, Observation, Any]):
    """An episode is one deal at `table`. `layout` says where each part of an observation lies."""

    def __init__(
        self, new_table: Callable[..., Table[Any, Any]], encoder: Encoder, render_mode: str | None
    ) -> None:
        if render_mode not in (None, "ansi"):
            message = f'render_mode is "ansi" or None, not {quoted(render_mode)}.'
            raise InvalidInputError("bad_options", message)
        self._new_table, self._encoder, self.render_mode = new_table, encoder, render_mode
        self.metadata = {"name": encoder.name, "render_modes": ["ansi"], "is_parallelizable": False}
        self._seed, self._deals = secrets.token_hex(16), 0
        self.reset()

        self.layout: dict[str, slice] = {}
        size, actions = 0, len(encoder.steps)
        for name, part in encoder.parts(self._view, ()).items():
            self.layout[name] = slice(size, size := size + part.size)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 255, (size,), np.uint8),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.agents
        }

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed decides this deal, and those of later resets that give none."""
        if seed is not None:
            self._seed, self._deals = str(seed), 0
        self._deal()
        while not self.table.waiting:  # eight flowers can win before anyone has a choice
            self._deal()
        self._steps = 0
        self._picked: Tiles = ()
        seats = range(len(self.table.view(None).players))
        self.possible_agents = [f"player_{seat}" for seat in seats]
        self.agents = [*self.possible_agents]
        self._scores = [0] * len(seats)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._ask()

    def observe(self, agent: str) -> Observation:
        if agent not in self.possible_agents:
            message = f"The agents are {', '.join(self.possible_agents)}, not {quoted(agent)}."
            raise InvalidInputError("no_such_seat", message)
        seat = self.possible_agents.index(agent)
        mask = np.zeros(len(self._encoder.steps), np.int8)
        if seat == self._view.seat:
            mask[[*self.legal_actions()]] = 1
            parts = self._encoder.parts(self._view, self._picked)
        else:
            parts = self._encoder.parts(self.table.view(seat), ())
        return {"observation": np.concatenate([*parts.values()], axis=None), "action_mask": mask}

    def legal_actions(self) -> dict[int, Any]:
        """By number, the engine's action for each that the selected agent may take."""
        return {} if self._is_over else self._encoder.legal(self._view, self._picked)

    def number_of(self, action: Any) -> int:
        """For one of the engine's actions. For a pass it is the next step, so ask until it goes."""
        try:
            return self._encoder.number(self._view, self._picked, action)
        except (KeyError, TypeError):
            message = f"{quoted(action)} is not an action of this game."
            raise InvalidInputError("not_an_action", message) from None

    def suggest(self, level: Level = "strong") -> int:
        """What a built-in bot would do for the selected agent."""
        if level not in self._suggested:  # so that it keeps to one pass, tile after tile
            self._suggested[level] = self.table.suggest(self._view.seat, level)
        return self.number_of(self._suggested[level])

    def step(self, action: Any) -> None:
        """An action that is masked raises `IllegalActionError`, and changes nothing."""
        if not self.agents:
            raise IllegalActionError("game_over", "This deal is over. Call reset() for another.")
        if self._is_over:
            self._was_dead_step(action)
            return
        whole, self._picked = self._encoder.taken(self._view, self._picked, self._checked(action))
        self._cumulative_rewards[self.agent_selection] = 0
        self._steps += 1
        if whole:
            self.table.act(self._view.seat, whole)
            self._ask()
        before, self._scores = self._scores, [player.score for player in self._view.players]
        self.rewards = dict(zip(self.agents, map(operator.sub, self._scores, before), strict=True))
        self._accumulate_rewards()
        if self._is_over:
            ended = self.truncations if self.table.waiting else self.terminations
            ended.update(dict.fromkeys(self.agents, True))

    def render(self) -> str | None:
        """With every rack face up."""
        if self.render_mode is None:
            return None
        live = self._view.live_discard
        lines = [f"{self._view.wall.left} in the wall" + (f", {live.tile} live" if live else "")]
        for seat, agent in enumerate(self.possible_agents):
            view = self.table.view(seat)
            sets = "".join(f" [{format_hand(it)}]" for it in self._encoder.sets(view.players[seat]))
            thrown = format_hand(it.tile for it in view.discards if it.seat == seat)
            lines.append(f"{agent}: {format_hand(view.rack)}{sets} | {thrown}".rstrip())
        return "\n".join(lines)

    def close(self) -> None:
        """It holds nothing to release, but PettingZoo wants this of whatever renders."""

    @property
    def _is_over(self) -> bool:
        return self._view.prompt is None or self._steps >= MOST_STEPS

    def _deal(self) -> None:
        seed = f"{self._seed}/{self._deals}" if self._deals else self._seed
        self.table, self._deals = self._new_table(seed=seed), self._deals + 1

    def _ask(self) -> None:
        """Select the next agent with a choice, declining for any who can do nothing else."""
        while True:
            self._view = self.table.view(seat := next(iter(self.table.waiting), 0))
            if self._view.actions != (Decline(),):
                break
            self.table.act(seat, Decline())
        self.agent_selection = self.possible_agents[seat]
        self._suggested: dict[Level, Any] = {}

    def _checked(self, action: Any) -> Any:
        legal, steps = self.legal_actions(), self._encoder.steps
        try:
            number = range(len(steps)).index(operator.index(action))
        except (TypeError, ValueError):
            message = f"An action is a number from 0 to {len(steps) - 1}, not {quoted(action)}."
            raise InvalidInputError("not_an_action", message) from None
        if number not in legal:
            message = (
                f"Action {number} ({steps[number].kind}) is masked. "
                f"{self.agent_selection} may take {', '.join(map(str, sorted(legal)))}."
            )
            raise IllegalActionError("masked_action", message, number=number)
        return legal[number]
