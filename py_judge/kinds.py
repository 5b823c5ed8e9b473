"""Kinds of value, as bits, so that "an int or a text" is `INT | TEXT`."""

from typing import Final

INT: Final = 1
FLOAT: Final = 2
TEXT: Final = 4
BOOL: Final = 8
NULL: Final = 16
LIST: Final = 32
NUMBER: Final = INT | FLOAT
ANY: Final = NUMBER | TEXT | BOOL | NULL | LIST

OF_TYPE: Final[dict[type, int]] = {
    int: INT,
    float: FLOAT,
    str: TEXT,
    bool: BOOL,
    type(None): NULL,
    list: LIST,
}

# Quick code keeps whole numbers far below the size at which they cost extra steps. These bits say
# how big an int may be, so that most sums and products need no check. With none, it is below SMALL.
SMALL: Final = 10**18
QUICK: Final = 10**100
WIDE: Final = 64
"""Below QUICK, but for the SMALL that each step may have added."""
SUMMED: Final = 128
"""A sum of wide numbers that has not been kept yet, and so cannot be added to itself."""
GROWN: Final = 256
"""A running total: below QUICK times the number of steps."""
LOOSE: Final = 512
"""A product or a sum of totals, which must be checked before it is kept."""
SIZES: Final = WIDE | SUMMED | GROWN | LOOSE

RAW: Final = 1024
"""Plain Python might hold this whole number as a float, such as 6 / 2."""

SOME_INT: Final = INT | WIDE | GROWN
SOME_NUMBER: Final = SOME_INT | FLOAT
SOMETHING: Final = ANY | WIDE | GROWN | RAW
