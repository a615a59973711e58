"""PettingZoo environments for the games at a table. They need the `rl` extra."""

try:
    from tilehouse.rl.american import american_env
    from tilehouse.rl.env import TableEnv
    from tilehouse.rl.hongkong import hongkong_env
except ModuleNotFoundError as error:
    if str(error.name).partition(".")[0] not in ("gymnasium", "pettingzoo"):
        raise
    message = 'The environments need the extra tilehouse[rl]. In a clone: pip install ".[rl]"'
    raise ModuleNotFoundError(message, name=error.name) from None

__all__ = ["TableEnv", "american_env", "hongkong_env"]
