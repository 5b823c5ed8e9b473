for _ in range(200):
    f = 1
    for n in range(1, 200):
        f = f * n
print(f % 1000003)
