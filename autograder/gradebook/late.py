"""The late policy."""

from pydantic import BaseModel, ConfigDict


class LatePolicy(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)
