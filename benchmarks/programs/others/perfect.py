c = 0
for n in range(2, 700):
    t = 0
    for d in range(1, n):
        if n % d == 0:
            t += d
    if t > n:
        c += 1
print(c)
