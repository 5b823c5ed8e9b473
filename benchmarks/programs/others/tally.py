counts = [0] * 10
x = 1
for _ in range(70000):
    x = (x * 75 + 74) % 65537
    counts[x % 10] += 1
print(counts[3])
