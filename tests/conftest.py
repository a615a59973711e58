from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

OUTSIDE_DATA = Path(__file__).resolve().parents[2] / "shared" / "data"

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_runtest_setup(item):
    if item.get_closest_marker("outside") and not OUTSIDE_DATA.is_dir():
        pytest.skip("../shared/data is absent")


@pytest.fixture(scope="session")
def outside_data():
    return OUTSIDE_DATA
