"""Messages between the judge and a worker: a length, then that many bytes of JSON."""

import json
import struct
from typing import Any

LENGTH = struct.Struct("!I")
MAX_REPLY_BYTES = 4_000_000


def framed(message: Any) -> bytes:
    """Dataclasses travel as their fields."""
    body = json.dumps(message, default=vars, ensure_ascii=False).encode(errors="replace")
    return LENGTH.pack(len(body)) + body
