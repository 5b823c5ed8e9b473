found = 0
for n in range(1, 25000):
    rest = n
    total = 0
    while rest > 0:
        d = rest % 10
        total += d * d * d
        rest = rest // 10
    if total == n:
        found += 1
print(found)
