from tests.cogs.conftest import server  # noqa: F401
