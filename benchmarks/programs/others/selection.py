a = []
for i in range(500):
    a.append(i * 7919 % 1013)
for i in range(len(a)):
    best = i
    for j in range(i + 1, len(a)):
        if a[j] < a[best]:
            best = j
    t = a[i]
    a[i] = a[best]
    a[best] = t
print(a[250])
