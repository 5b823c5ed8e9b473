a = [4, 8, 15, 16, 23, 42]
c = 0
for _ in range(30000):
    c += sum(a) + max(a) - min(a)
print(c)
