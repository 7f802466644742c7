"""The Ray that stages run on: the caller's, the one at RAY_ADDRESS, or an embedded one that stays on loopback."""

import functools
import logging
import os
import secrets
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

QUIET = {
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # on Linux too: the node's address is 127.0.0.1
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_USAGE_STATS_REPORT_URL": "disabled:",
    "RAY_AUTH_MODE": "token",
    "RAY_ENABLE_UV_RUN_RUNTIME_ENV": "0",
    "RAY_TRAIN_HEALTH_CHECK_INTERVAL_S": "0.2",
    "RAY_BACKEND_LOG_LEVEL": "fatal",  # its C++ core writes harmless errors straight to the terminal
    "GLOO_SOCKET_IFNAME": "lo",
}

_sessions: list[ExitStack] = []


@contextmanager
def session() -> Iterator[None]:
    """Ends the Ray that `connect` starts inside it. A study with nothing left to do never starts one."""
    with ExitStack() as stack:
        _sessions.append(stack)
        stack.callback(_sessions.pop)
        yield


def connect() -> None:
    if "ray" in sys.modules and sys.modules["ray"].is_initialized():
        return
    stack = _sessions[0]
    address = os.environ.get("RAY_ADDRESS", "local")
    if address == "local":
        stack.enter_context(
            environment(QUIET | {"RAY_AUTH_TOKEN_PATH": str(Path(private_home().name, "token"))})
        )
    import ray  # reads the environment

    stack.callback(ray.shutdown)
    if address == "local":
        ray._private.ray_constants.ENABLE_RAY_CLUSTER = False  # in case the caller imported Ray before
        home = str(Path.home())
        with environment({"HOME": private_home().name}), muted_stderr():
            ray.init(
                "local",
                include_dashboard=False,
                object_store_memory=256 << 20,  # stages pass files, not objects
                runtime_env={"env_vars": {"HOME": home}},  # workers need the user's caches and credentials
                logging_level=logging.ERROR,
                log_to_driver=False,
            )
    else:
        ray.init(address, logging_level=logging.ERROR, log_to_driver=False)


@functools.cache
def private_home() -> tempfile.TemporaryDirectory[str]:
    """One for the whole process, since Ray reads its token only once."""
    home = tempfile.TemporaryDirectory(prefix="chronolens-ray-")
    # Nothing else stops Ray's head from probing the clouds' metadata addresses.
    Path(home.name, "ray_bootstrap_config.yaml").write_text("{}")
    Path(home.name, "token").write_text(secrets.token_hex(32))
    return home


@contextmanager
def environment(values: Mapping[str, str]) -> Iterator[None]:
    before = {name: os.environ.get(name) for name in values}
    os.environ.update(values)
    try:
        yield
    finally:
        for name, value in before.items():
            if value is None:
                os.environ.pop(name, None)
            else:
                os.environ[name] = value


@contextmanager
def muted_stderr() -> Iterator[None]:
    """Ray's C++ core announces its log level there, past Python's logging."""
    sys.stderr.flush()
    original = os.dup(2)
    try:
        with Path(os.devnull).open("w") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(original, 2)
        os.close(original)


def largest_node() -> dict[str, float]:
    """The resources of the node with most GPUs, or else most CPUs."""
    import ray

    nodes: list[dict[str, float]] = [node["Resources"] for node in ray.nodes() if node["Alive"]]
    return max(nodes, key=lambda resources: (resources.get("GPU", 0), resources.get("CPU", 0)))


def hush(library: str) -> None:
    """Ray's libraries set up their own loggers when imported."""
    logging.getLogger(library).setLevel(logging.CRITICAL)
