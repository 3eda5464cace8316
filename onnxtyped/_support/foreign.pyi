"""The classes of the extras that our signatures name.

mypy reads all that a package imports, used or not, and matplotlib and pandas-stubs together would
take it longer than everything else. So it alone gets stand-ins.
"""

from typing import Final

MYPY: Final = False

if MYPY:
    from onnxtyped._support.stand_ins import DataFrame as DataFrame
    from onnxtyped._support.stand_ins import Figure as Figure
else:
    from matplotlib.figure import Figure as Figure
    from pandas import DataFrame as DataFrame
