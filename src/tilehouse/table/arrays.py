"""Names for NumPy's types."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Singles = NDArray[np.float32]
Indexes = NDArray[np.intp]
Records = NDArray[np.void]
Record = Any  # one of them, in a kernel, which reads its fields as attributes
