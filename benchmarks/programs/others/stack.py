s = []
c = 0
for n in range(50000):
    s.insert(0, n)
    if len(s) > 9:
        c += s.pop(4)
print(c)
