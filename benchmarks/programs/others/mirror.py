c = 0
for n in range(40000):
    t = f"{n}"
    if t == t[::-1]:
        c += 1
print(c)
