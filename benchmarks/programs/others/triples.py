c = 0
for a in range(1, 90):
    for b in range(a, 90):
        for h in range(b, 90):
            if a * a + b * b == h * h:
                c += 1
print(c)
