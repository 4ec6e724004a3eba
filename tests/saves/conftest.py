from tests.upkeep.conftest import no_drawing, server  # noqa: F401
