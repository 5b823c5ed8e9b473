# Blocks add decimals exactly, where Python's floats drift, so only the tens are printed.
import math

total = 0
for _ in range(30000):
    total = total + 0.35 * 3
    if total > 99.5:
        total = total - 99.5
print(math.floor(total / 10))
