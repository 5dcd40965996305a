import pytest


@pytest.fixture(autouse=True)
def _with_pages_in_common(common_cache):
    """Most of a short log's covers, forms and charts are the same from test to test."""
