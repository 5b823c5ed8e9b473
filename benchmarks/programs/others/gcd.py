def gcd(a, b):
    while b != 0:
        r = a % b
        a = b
        b = r
    return a


total = 0
for x in range(1, 200):
    for y in range(1, 200):
        total += gcd(x, y)
print(total)
