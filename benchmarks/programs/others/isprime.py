def prime(n):
    d = 2
    while d * d <= n:
        if n % d == 0:
            return False
        d += 1
    return True


c = 0
for n in range(2, 20000):
    if prime(n):
        c += 1
print(c)
