seen = []
for i in range(20000):
    x = i * i % 61
    if x not in seen:
        seen.append(x)
print(len(seen))
