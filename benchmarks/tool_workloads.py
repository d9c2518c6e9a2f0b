"""A workload for each public call of records, words, pictures, bots, the arena and the adapters.

In each lambda, ``s`` is the `Sample`. This module must also run on the last release.
"""

from collections.abc import Callable
from copy import replace
from functools import cache, partial
from importlib import import_module
from typing import Any

from benchmarks.call_workloads import build_property_workloads, with_view
from benchmarks.samples import BUILT_IN, Sample, Workload
from cardrules import Game, Rules, arena, encoding, records, render, words
from cardrules.adapters import openspiel, pettingzoo
from cardrules.bots import ExpertBot, HeuristicBot, ISMCTSBot, RandomBot

_ONE_SIZE: dict[str, Any] = {"scenarios": BUILT_IN, "scales": (1,), "sample_count": 1}
_SLOW: dict[str, Any] = {"scenarios": BUILT_IN, "sample_count": 1}

_get_narrator = cache(words.Narrator)
_get_encoding = cache(encoding.Encoding)


def _with_view_and(
    get_tool: Callable[[Any], object], call: Callable[[Sample, Any, Any], object]
) -> Workload:
    """Return a workload whose `call` gets the sample, the tool for its rules, and a new view."""
    return Workload(
        lambda s, pair: call(s, *pair),
        lambda s: (get_tool(s.rules), s.create_view()),
        is_stateful=True,
    )


def _with_narrator(call: Callable[[Sample, Any], object]) -> Workload:
    return Workload(call, lambda s: _get_narrator(s.rules))


def _get_card_id(sample: Sample) -> str:
    return sample.rules.deck_list(0)[sample.index]


def _with_constructor(get_value: Callable[[Sample], Any]) -> Workload:
    """Return a workload that constructs a copy of the value that `get_value` returns."""
    return Workload(lambda _, value: replace(value), get_value, **_ONE_SIZE)


_TEXT_WORKLOADS = {
    "Record.__init__": _with_constructor(lambda s: records.read(records.write(s.game))),
    "ViewRecord.__init__": _with_constructor(
        lambda s: records.read_view(records.write_view(s.game, 0))
    ),
    "records.write": Workload(lambda s, _: records.write(s.game)),
    "records.write_view": Workload(
        lambda s, _: records.write_view(s.game, 0), scenarios=BUILT_IN, sample_count=2
    ),
    "records.read": Workload(
        lambda s, text: records.read(text, cards=s.custom_cards),
        lambda s: records.write(s.game),
        sample_count=2,
    ),
    "records.read_all": Workload(
        lambda _, text: list(records.read_all(text)),
        lambda s: "\n".join([records.write(Game(s.rules, 0))] * s.scale),
        **_SLOW,
    ),
    "records.read_view": Workload(
        lambda s, text: records.read_view(text, cards=s.custom_cards),
        lambda s: records.write_view(s.game, 0),
        scenarios=BUILT_IN,
        sample_count=2,
    ),
    "IncompleteError.__init__": Workload(
        lambda s, _: records.IncompleteError("text", {}, s.rules, s.events), **_ONE_SIZE
    ),
    "render.card": Workload(lambda s, _: render.card(s.rules.cards[_get_card_id(s)])),
    "render.sheets": Workload(lambda s, _: render.sheets(s.rules, 0), sample_count=1),
    "render.svg": with_view(lambda _, view: render.svg(view)),
    "render.text": with_view(lambda _, view: render.text(view)),
    "words.catalogue": Workload(lambda *_: words.catalogue("it"), **_ONE_SIZE),
    "Narrator.__init__": Workload(lambda s, _: words.Narrator(s.rules, "it")),
    "Narrator.find": _with_narrator(lambda s, narrator: narrator.find(_get_card_id(s))),
    "Narrator.help": _with_narrator(lambda _, narrator: narrator.help()),
    "Narrator.name": _with_narrator(lambda s, narrator: narrator.name(_get_card_id(s))),
    "Narrator.say, events": _with_narrator(lambda s, narrator: [*map(narrator.say, s.events)]),
    "Narrator.say, move": _with_view_and(
        _get_narrator, lambda s, narrator, view: narrator.say(s.move, view)
    ),
    "Narrator.story": _with_view_and(
        _get_narrator, lambda s, narrator, view: narrator.story(s.events, view)
    ),
    "Narrator.read_move": Workload(
        lambda s, pair: _get_narrator(s.rules).read_move(*pair),
        lambda s: (_get_narrator(s.rules).say(s.move, s.create_view()), s.create_view()),
        is_stateful=True,
    ),
}


def _build_bot_workloads(
    cls: type, methods: str, options: dict[str, Any], **bot_options: int
) -> dict[str, Workload]:
    workloads = {f"{cls.__name__}.__init__": Workload(lambda *_: cls(seed=0), **_ONE_SIZE)}
    for name in methods.split():
        workloads[f"{cls.__name__}.{name}"] = Workload(
            lambda _, call: call(),
            lambda s, name=name: partial(
                getattr(cls(seed=0, **bot_options), name), s.create_view()
            ),
            is_stateful=True,
            **options,
        )
    return workloads


def _play_heuristic_game(sample: Sample, _: None) -> None:
    game, bots = Game(sample.rules, sample.index), [HeuristicBot(seed=0), HeuristicBot(seed=1)]
    while game.to_act:
        seat = game.to_act[0]
        game.apply(seat, bots[seat].choose(game.view(seat)))


def _play_match(rules: Rules[Any, Any], scale: int) -> Any:
    return arena.match(rules, [RandomBot, RandomBot], games=2 * scale, seed=0)


def _play_tournament(rules: Rules[Any, Any], scale: int) -> Any:
    return arena.tournament(rules, {"a": RandomBot, "b": RandomBot}, games=2 * scale, seed=0)


@cache
def _get_match_json(sample: Sample) -> Any:
    return _play_match(sample.rules, sample.scale).to_json()


@cache
def _get_standings_json(sample: Sample) -> Any:
    return _play_tournament(sample.rules, sample.scale).to_json()


def _load_result(sample: Sample) -> Any:
    return arena.Result.from_json(_get_match_json(sample))


def _load_standings(sample: Sample) -> Any:
    return arena.Standings.from_json(_get_standings_json(sample))


def _with_result(call: Callable[[Any], object], load: Any = _load_result) -> Workload:
    return Workload(lambda _, result: call(result), load, is_stateful=True, **_SLOW)


_RESULT_PROPERTIES = (
    "draws endings errors forfeits game_scores games interval lengths longest_seconds "
    "mean_seconds score seat_scores starting_seat_score wins"
)

_STATISTICS: dict[str, Callable[[Sample], Any]] = {
    "CardStats": lambda s: next(iter(_load_result(s).card_stats().values())),
    "Estimate": lambda s: _STATISTICS["CardStats"](s).drawn,
    "Rating": lambda s: _load_standings(s).ratings["a"],
    "Result": _load_result,
    "Standings": _load_standings,
}

_BOT_WORKLOADS = {
    **_build_bot_workloads(RandomBot, "choose", {}),
    **_build_bot_workloads(HeuristicBot, "choose", {"sample_count": 3}),
    **_build_bot_workloads(ISMCTSBot, "analyze choose", _SLOW, iterations=40),
    **_build_bot_workloads(ExpertBot, "analyze choose policy", _SLOW, level=2),
    **_build_bot_workloads(ExpertBot, "evaluate", {"scenarios": BUILT_IN}),
    "ExpertBot.evaluate, waiting seat": Workload(
        lambda _, pair: pair[0].evaluate(pair[1]),
        lambda s: (ExpertBot(seed=s.index), s.game.view(1 - s.seat)),
        scenarios=BUILT_IN,
    ),
    "HeuristicBot.choose, whole game": Workload(
        _play_heuristic_game, **_ONE_SIZE | {"sample_count": 3}
    ),
    "arena.match": Workload(lambda s, _: _play_match(s.rules, s.scale), **_SLOW),
    "arena.tournament": Workload(lambda s, _: _play_tournament(s.rules, s.scale), **_SLOW),
    "BotError.__init__": Workload(lambda *_: arena.BotError("text", "bot", 0, ""), **_ONE_SIZE),
    **{f"{name}.__init__": _with_constructor(get) for name, get in _STATISTICS.items()},
    **{f"{name}.__str__": _with_result(str, get) for name, get in _STATISTICS.items()},
    "Result.card_stats": _with_result(lambda result: result.card_stats()),
    "Result.from_json": Workload(lambda s, _: _load_result(s), _get_match_json, **_SLOW),
    "Result.game": _with_result(lambda result: result.game(0)),
    "Result.to_dict": _with_result(lambda result: result.to_dict()),
    "Result.to_json": _with_result(lambda result: result.to_json()),
    **build_property_workloads("Result", _RESULT_PROPERTIES, _load_result, **_SLOW),
    "SequentialTest.__init__": Workload(lambda *_: arena.SequentialTest(), **_ONE_SIZE),
    "SequentialTest.__call__": _with_result(arena.SequentialTest()),
    "SequentialTest.verdict": _with_result(arena.SequentialTest().verdict),
    "Standings.from_json": Workload(lambda s, _: _load_standings(s), _get_standings_json, **_SLOW),
    "Standings.to_dict": _with_result(lambda standings: standings.to_dict(), _load_standings),
    "Standings.to_json": _with_result(lambda standings: standings.to_json(), _load_standings),
    **build_property_workloads(
        "Standings", "ratings results", _load_standings, is_stateful=True, **_SLOW
    ),
}


def _create_vector_env(sample: Sample) -> Any:
    env = encoding.VectorEnv(sample.rules, 8 * sample.scale, seed=0)
    env.reset()
    return env


def _prepare_vector_step(sample: Sample) -> Any:
    env = _create_vector_env(sample)
    return partial(env.step, [mask.index(True) for mask in env.last_step.action_masks.tolist()])


def _create_env(factory: Any, sample: Sample) -> Any:
    env = factory(sample.rules)
    env.reset(seed=sample.index)
    return env


_create_aec_env = partial(_create_env, pettingzoo.AECEnv)
_create_parallel_env = partial(_create_env, pettingzoo.ParallelEnv)


def _play_aec_game(_: Sample, env: Any) -> None:
    env.reset(seed=0)
    for _agent in env.agent_iter(40):
        observation, _reward, is_over, *_rest = env.last()
        env.step(None if is_over else observation["action_mask"].argmax())


def _play_parallel_game(_: Sample, env: Any) -> None:
    observations = env.reset(seed=0)[0]
    for _step in range(40):
        if env.agents:
            actions = {agent: observations[agent]["action_mask"].argmax() for agent in env.agents}
            observations = env.step(actions)[0]


def _play_gymnasium_game(sample: Sample, _: None) -> None:
    env = import_module("cardrules.adapters.gymnasium").make_env(sample.rules)
    env.reset(seed=0)
    while not env.step(env.unwrapped.action_masks().argmax())[2]:
        pass


def _play_openspiel_state(sample: Sample, game: Any) -> Any:
    """Return the state after the deal and `4 * sample.scale` decisions, with their tensors."""
    state, decision_count = game.new_initial_state(), 0
    while not state.is_terminal() and (state.is_chance_node() or decision_count < 4 * sample.scale):
        if not state.is_chance_node():
            state.observation_tensor()
            decision_count += 1
        state.apply_action(state.legal_actions()[0])
    return state


def _load_openspiel_game(sample: Sample) -> Any:
    return openspiel.load(sample.rules)


def _build_env_workloads(cls: type) -> dict[str, Workload]:
    """Return the workloads of the methods that both PettingZoo environments have."""
    create_env = partial(_create_env, partial(cls, render_mode="ansi"))
    calls: dict[str, Callable[[Sample, Any], object]] = {
        "__init__": lambda s, _: cls(s.rules),
        "action_space": lambda _, env: env.action_space(env.agents[0]),
        "close": lambda _, env: env.close(),
        "encoding": lambda _, env: env.encoding,
        "game": lambda _, env: env.game,
        "observation_space": lambda _, env: env.observation_space(env.agents[0]),
        "render": lambda _, env: env.render(),
        "reset": lambda _, env: env.reset(seed=0),
        "state": lambda _, env: env.state(),
    }
    return {
        f"{cls.__name__}.{name}": Workload(call, create_env, **_ONE_SIZE)
        for name, call in calls.items()
    }


def _get_section(sample: Sample) -> Any:
    return next(iter(_get_encoding(sample.rules).observation_sections.values()))


_with_encoding = partial(_with_view_and, _get_encoding)
_NEW = {**_SLOW, "is_new": True}

_LEARNING_WORKLOADS = {
    "Encoding.__init__": Workload(lambda s, _: encoding.Encoding(s.rules).observation_size),
    "Encoding.action": _with_encoding(lambda s, encoder, view: encoder.action(view, s.move)),
    "Encoding.action_mask": _with_encoding(lambda _, encoder, view: encoder.action_mask(view)),
    "Encoding.action_name": _with_encoding(lambda s, encoder, _: encoder.action_name(s.index)),
    "Encoding.legal_actions": _with_encoding(lambda _, encoder, view: encoder.legal_actions(view)),
    "Encoding.move": Workload(
        lambda _, call: call(),
        lambda s: partial(
            _get_encoding(s.rules).move,
            s.create_view(),
            _get_encoding(s.rules).action(s.create_view(), s.move),
        ),
        is_stateful=True,
    ),
    "Encoding.observation": _with_encoding(lambda _, encoder, view: encoder.observation(view)),
    **build_property_workloads(
        "Encoding",
        "action_count action_sections observation_sections observation_size",
        lambda s: _get_encoding(s.rules),
        **_ONE_SIZE,
    ),
    "Section.__init__": _with_constructor(_get_section),
    **build_property_workloads("Section", "shape span", _get_section, **_ONE_SIZE),
    "VectorEnv.__init__": Workload(lambda s, _: _create_vector_env(s), **_NEW),
    "VectorEnv.get_game": Workload(lambda _, env: env.get_game(0), _create_vector_env, **_NEW),
    "VectorEnv.reset": Workload(lambda _, env: env.reset(0), _create_vector_env, **_NEW),
    "VectorEnv.step": Workload(lambda _, step: step(), _prepare_vector_step, True, **_NEW),
    **build_property_workloads(
        "VectorEnv", "encoding last_step num_envs", _create_vector_env, **_NEW
    ),
    "gymnasium.make_env, whole game": Workload(_play_gymnasium_game, is_new=True, **_ONE_SIZE),
    "openspiel.load": Workload(lambda s, _: _load_openspiel_game(s), **_ONE_SIZE),
    "openspiel.load, decisions": Workload(
        _play_openspiel_state, _load_openspiel_game, True, **_SLOW
    ),
    "openspiel.view_of": Workload(
        lambda _, state: openspiel.view_of(state, 0),
        lambda s: _play_openspiel_state(s, _load_openspiel_game(s)),
        **_SLOW,
    ),
    "openspiel.as_policy": Workload(
        lambda _, state: openspiel.as_policy(
            state.get_game(), RandomBot(seed=0)
        ).action_probabilities(state),
        lambda s: _play_openspiel_state(s, _load_openspiel_game(s)),
        **_ONE_SIZE,
    ),
    "pettingzoo.env": Workload(lambda s, _: pettingzoo.env(s.rules), **_ONE_SIZE),
    "pettingzoo.parallel_env": Workload(lambda s, _: pettingzoo.parallel_env(s.rules), **_ONE_SIZE),
    "AECEnv.step, 40 steps": Workload(_play_aec_game, _create_aec_env, **_ONE_SIZE),
    "AECEnv.observe": Workload(
        lambda _, env: env.observe(env.agent_selection), _create_aec_env, **_ONE_SIZE
    ),
    "ParallelEnv.step, 40 steps": Workload(_play_parallel_game, _create_parallel_env, **_ONE_SIZE),
    **build_property_workloads("ParallelEnv", "wait", _create_parallel_env, **_ONE_SIZE),
    **_build_env_workloads(pettingzoo.AECEnv),
    **_build_env_workloads(pettingzoo.ParallelEnv),
}

TOOL_WORKLOADS = _TEXT_WORKLOADS | _BOT_WORKLOADS | _LEARNING_WORKLOADS
