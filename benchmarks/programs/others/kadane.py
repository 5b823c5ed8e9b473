a = []
for i in range(1000):
    a.append(i * 37 % 101 - 50)
for _ in range(60):
    best = 0
    here = 0
    for x in a:
        here = max(0, here + x)
        best = max(best, here)
print(best)
