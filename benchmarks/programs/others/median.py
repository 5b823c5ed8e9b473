c = 0
for n in range(10000):
    a = sorted([n % 7, n % 11, n % 13, n % 17, n % 19])
    c += a[2]
print(c)
