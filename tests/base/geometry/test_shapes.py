import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitgen.base.geometry.rectangles import Rect
from kitgen.base.geometry.shapes import SHAPES
from kitgen.base.geometry.sizes import Size
from kitgen.kit.export.images import _Mask


@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
@given(side=st.integers(20, 80), x=st.integers(0, 99), y=st.integers(0, 99))
def test_the_safe_area_is_what_the_outline_encloses(shape, side, x, y):
    mask = _Mask(100, 100)
    shape.trace(mask, 10, 10, Size(side, side))
    well_inside, or_near = (
        shape.holds(Rect(10 + by, 10 + by, 10 + side - by, 10 + side - by), [(x, y)]) for by in (1, -1)
    )
    assert well_inside <= bool(mask.image.getpixel((x, y))) <= or_near
