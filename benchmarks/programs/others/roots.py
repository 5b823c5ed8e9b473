import math

c = 0
for n in range(1, 40000):
    c += math.floor(math.sqrt(n))
print(c)
