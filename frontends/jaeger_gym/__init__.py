"""Jäger for Gymnasium. Importing this registers `Jaeger-v0`."""

try:
    import gymnasium
except ModuleNotFoundError as error:
    if error.name != "gymnasium":
        raise
    raise ModuleNotFoundError(
        'jaeger_gym needs Gymnasium: run `pip install ".[gym]"` in the libjaeger checkout',
        name=error.name,
    ) from None

from jaeger_gym.arrays import ENCOUNTER_FIELDS, HEDI_FIELDS, VIEW_FIELDS
from jaeger_gym.env import JaegerEnv

__all__ = ["ENCOUNTER_FIELDS", "HEDI_FIELDS", "VIEW_FIELDS", "JaegerEnv"]

gymnasium.register("Jaeger-v0", entry_point="jaeger_gym.env:JaegerEnv")
