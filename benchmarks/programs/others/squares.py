c = 0
for a in range(1, 300):
    for b in range(a, 300):
        if (a**2 + b**2) % 7 == 1:
            c += 1
print(c)
