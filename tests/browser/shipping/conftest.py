import pytest


@pytest.fixture
def page(new_page):
    """Small and still, since these tests are not about drawing and that is most of their time."""
    return new_page(viewport={"width": 720, "height": 480}, reduced_motion="reduce")
