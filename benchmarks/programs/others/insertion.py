a = []
v = 3
for _ in range(500):
    v = v * 17 % 1009
    a.append(v)
for i in range(1, len(a)):
    j = i
    while j > 0 and a[j - 1] > a[j]:
        t = a[j]
        a[j] = a[j - 1]
        a[j - 1] = t
        j -= 1
print(a[7])
