def square(n):
    return n * n


def bigger(a, b):
    if a > b:
        return a
    return b


best = 0
for n in range(1, 60000):
    best = bigger(best, square(n % 1000))
print(best)
