total = 0
for base in range(2, 6000):
    r = 1
    b = base
    e = 1000
    while e > 0:
        if e % 2 == 1:
            r = r * b % 10007
        b = b * b % 10007
        e = e // 2
    total += r
print(total)
