"""Python runs this as moto_server starts. Without it, each request costs moto about twice the processor time."""

import functools
import gc

import group_rules  # Repairs moto as it is imported.
from moto import backends
from moto.core import responses

# moto lists its own folder, and the methods of a class, anew for each request.
modules = frozenset(backends.list_of_moto_modules())
backends.list_of_moto_modules = lambda: modules
responses.method_names_from_class = functools.cache(responses.method_names_from_class)

# Each full collection walks the API models, which never become garbage.
gc.set_threshold(100_000)
