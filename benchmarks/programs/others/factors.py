most = 0
for n in range(2, 4000):
    parts = []
    d = 2
    left = n
    while d * d <= left:
        if left % d == 0:
            parts.append(d)
            left //= d
        else:
            d += 1
    if len(parts) > most:
        most = len(parts)
print(most)
