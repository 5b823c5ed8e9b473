a = []
for i in range(20000):
    a.append(i * 13 % 97)
best = 0
for i in range(len(a) - 5):
    here = sum(a[i : i + 5])
    if here > best:
        best = here
print(best)
