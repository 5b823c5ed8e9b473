for _ in range(100):
    a = 0
    b = 1
    for _ in range(1000):
        c = a + b
        a = b
        b = c
print(a % 1000)
