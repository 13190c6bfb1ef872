import pytest


@pytest.fixture(autouse=True)
def _every_test_is_clean(clean_environment):
    pass
