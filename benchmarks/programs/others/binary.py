ones = 0
for n in range(1, 6000):
    t = ""
    k = n
    while k > 0:
        t = f"{k % 2}{t}"
        k = k // 2
    ones += t.count("1")
print(ones)
