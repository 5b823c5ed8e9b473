a = []
x = 7
for _ in range(300):
    x = (x * 31 + 11) % 1009
    a.append(x)
n = len(a)
for i in range(n):
    for j in range(n - i - 1):
        if a[j] > a[j + 1]:
            t = a[j]
            a[j] = a[j + 1]
            a[j + 1] = t
print(a[0])
