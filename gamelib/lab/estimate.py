"""A measured number with its 95 % interval, written as French does."""

from dataclasses import dataclass
from math import hypot


@dataclass(frozen=True)
class Estimate:
    value: float
    margin: float = 0
    exact: bool = False  # Worked out, or quoted, rather than simulated.

    def __mul__(self, factor: float) -> "Estimate":
        return Estimate(self.value * factor, self.margin * abs(factor))

    def __sub__(self, other: "Estimate") -> "Estimate":
        """For independent samples."""
        return Estimate(self.value - other.value, hypot(self.margin, other.margin))

    @property
    def clear(self) -> bool:
        """Whether zero lies outside the interval."""
        return abs(self.value) > self.margin

    def __format__(self, unit: str) -> str:
        """`%` multiplies by 100, and a leading `+` shows the sign. Words after those follow the number."""
        word = "%" if unit == "%" else unit.removeprefix("+").removeprefix("%").strip()
        scaled = self * (100 if "%" in unit else 1)
        digits = 2 if 0 < abs(scaled.value) < 10 and 0 < scaled.margin < 0.1 else 1
        value = f"{scaled.value:{'+' if '+' in unit else ''}.{digits}f}"
        written = (
            f"{value}\xa0±\xa0{scaled.margin:.{digits}f}"
            if round(scaled.margin, digits)
            else value.removesuffix(".0")
        )
        return written.replace(".", ",").replace("-", "−") + (f"\xa0{word}" if word else "")
